#include <utility>
#include <vector>

#include "problems/common/cell_answer.hpp"
#include "problems/last_rook/parts.hpp"
#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {
namespace {

/// Narrows `live`, which holds the free line, by a count along the whole length of `lines`.
Range narrowed(Range live, Range lines, int rooks) {
  if (rooks < length(lines)) return {live.clamp(lines.min), live.clamp(lines.max)};
  if (lines.contains(live.min)) return {live.clamp(lines.max + 1), live.max};
  if (lines.contains(live.max)) return {live.min, live.clamp(lines.min - 1)};
  return live;
}

/// A rectangle that must hold the answer.
Rect live_box(Size size, std::span<const Exchange> so_far) {
  Range rows{1, size.rows};
  Range cols{1, size.cols};
  for (const Exchange& exchange : so_far) {
    if (!exchange.reply) continue;
    const Rect rect = rect_of(exchange.query);
    if (rect.cols() == size.cols) rows = narrowed(rows, rows_of(rect), *exchange.reply);
    if (rect.rows() == size.rows) cols = narrowed(cols, cols_of(rect), *exchange.reply);
  }
  return {{rows.min, cols.min}, {rows.max, cols.max}};
}

class RookTutor final : public Tutor {
 public:
  std::unique_ptr<Knowledge> knowledge(Sheet& sheet) const override {
    return make_knowledge(sheet);
  }

  Marks sketch(Size size, std::span<const Exchange> so_far) const override {
    return {Mark::box(Tone::region, live_box(size, so_far))};
  }

  Marks draw(Size size, const Exchange& exchange) const override {
    const Tone tone = exchange.reply ? Tone::query : Tone::fault;
    return {Mark::box(tone, size.around(rect_of(exchange.query), 0))};
  }

  Rect focus(Size size, std::span<const Exchange> so_far) const override {
    constexpr int margin = 3;
    return size.around(live_box(size, so_far), margin);
  }

  /// The last rook, and the two lines that it attacks.
  Marks draw(Size size, const Answer& answer) const override {
    const std::optional<Cell> cell = named_cell(size, answer);
    if (!cell) return {};
    return {Mark::line(Tone::answer, {cell->row, 1}, {cell->row, size.cols}),
            Mark::line(Tone::answer, {1, cell->col}, {size.rows, cell->col}),
            Mark::rings(Tone::answer, {*cell})};
  }

  Text describe(const Query& query, Reply reply) const override {
    const auto [first, last] = rect_of(query);
    return {"reply.count", {reply, first, last}};
  }

  Marks witness(const Grid& grid, const Query& query) const override {
    std::vector<Cell> counted;
    for (const Cell cell : rect_of(query)) {
      if (grid[cell] != 0) counted.push_back(cell);
    }
    return {Mark::rings(Tone::progress, std::move(counted))};
  }

  Query query_from(std::span<const Cell> picked) const override {
    return query_about(Rect::spanning(picked[0], picked[1]));
  }

  Rect picks_for(const Query& query) const override { return rect_of(query); }

  Result<Answer> answer_from(const Grid& marked) const override {
    const std::vector<Cell> cells = rooks_of(marked);
    if (cells.size() != 1) return failure("draw.one_cell");
    return answer_at(cells.front());
  }

  Grid marks_for(Size size, const Answer& answer) const override {
    return mark_named_cell(size, answer);
  }
};

}  // namespace

const Tutor& tutor() {
  static const RookTutor instance;
  return instance;
}

}  // namespace gridprobe::last_rook
