#include "core/stress/tally.hpp"

#include <algorithm>
#include <cstdint>

namespace gridprobe {

void Tally::add(std::size_t index, const Run& run) {
  for (const Game& game : run.games) {
    const int n = game.size.rows;
    auto row = std::ranges::lower_bound(rows_, n, {}, &Row::n);
    if (row == rows_.end() || row->n != n) {
      row = rows_.insert(row, {n, problem_->rules->query_limit(game.size), game.queries(), index});
    }
    ++row->games;
    if (game.queries() > row->queries || (game.queries() == row->queries && index < row->index)) {
      row->queries = game.queries();
      row->index = index;
    }
  }
}

const Tally::Row& Tally::most_queries() const {
  return *std::max_element(rows_.rbegin(), rows_.rend(),
                           [](const Row& a, const Row& b) { return a.queries < b.queries; });
}

const Tally::Row& Tally::nearest_to_limit() const {
  return *std::max_element(rows_.rbegin(), rows_.rend(), [](const Row& a, const Row& b) {
    return std::int64_t{a.queries} * b.limit < std::int64_t{b.queries} * a.limit;
  });
}

}  // namespace gridprobe
