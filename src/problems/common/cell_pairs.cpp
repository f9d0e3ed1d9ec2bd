#include "problems/common/cell_pairs.hpp"

#include <algorithm>

#include "core/problem.hpp"

namespace gridprobe {

std::optional<Text> broken_pair_rule(Size size, const Query& query, int least_moves) {
  const Cell from = query.cell(0);
  const Cell to = query.cell(1);
  for (const Cell cell : {from, to}) {
    if (auto rule = outside(size, cell)) return rule;
  }
  if (Rect{from, to}.empty()) return Text("rule.backwards", {from, to});
  if (const int moves = moves_between(from, to); moves < least_moves) {
    return Text("rule.too_close", {from, to, moves, least_moves});
  }
  return std::nullopt;
}

Marks draw_pair(Size size, const Exchange& exchange) {
  const Cell from = size.nearest(exchange.query.cell(0));
  const Cell to = size.nearest(exchange.query.cell(1));
  Tone tone = Tone::fault;
  if (exchange.reply) tone = (*exchange.reply)[0] != 0 ? Tone::query : Tone::negative;
  return {Mark::box(tone, Rect::spanning(from, to)), Mark::rings(tone, {from, to})};
}

Query pair_query(Cell first, Cell second) {
  return Query::about(std::min(first, second), std::max(first, second));
}

}  // namespace gridprobe
