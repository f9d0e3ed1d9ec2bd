#include <algorithm>
#include <vector>

#include "core/words/strings.hpp"
#include "problems/common/cell_answer.hpp"
#include "problems/last_rook/parts.hpp"
#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {
namespace {

/// With 20 queries a game, going through the rooks beats building any table.
class RookJudge final : public Judge {
 public:
  explicit RookJudge(const Grid& grid) : size_(grid.size()), rooks_(rooks_of(grid)) {}

  Reply reply(const Query& query) override {
    const Rect rect = rect_of(query);
    return static_cast<int>(
        std::ranges::count_if(rooks_, [rect](Cell rook) { return rect.contains(rook); }));
  }

  std::optional<Fault> check(const Answer& answer) const override {
    const std::optional<Cell> cell = named_cell(size_, answer);
    if (!cell) return check_form(size_, answer);
    for (const Cell rook : rooks_) {
      if (rook == *cell) return Fault{{"cell.taken", {rook}}, {Mark::rings(Tone::fault, {rook})}};
      if (rook.row != cell->row && rook.col != cell->col) continue;
      return Fault{{"cell.attacked", {*cell, rook}},
                   {Mark::arrow(Tone::fault, rook, *cell), Mark::rings(Tone::fault, {rook})}};
    }
    return std::nullopt;
  }

 private:
  Size size_;
  std::vector<Cell> rooks_;
};

}  // namespace

std::optional<Fault> check_form(Size size, const Answer& answer) {
  const std::optional<Cell> cell = read_cell(answer);
  if (!cell) return Fault{{"cell.malformed", {Text::verbatim(excerpt(join(answer, " ")))}}};
  if (const auto rule = outside(size, *cell)) return Fault{*rule};
  return std::nullopt;
}

std::unique_ptr<Judge> make_judge(const Grid& grid) { return std::make_unique<RookJudge>(grid); }

}  // namespace gridprobe::last_rook
