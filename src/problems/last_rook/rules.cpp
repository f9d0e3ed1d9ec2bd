#include <utility>
#include <vector>

#include "problems/last_rook/parts.hpp"
#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {
namespace {

Fault attack(const char* key, Cell first, Cell second) {
  return {{key, {first, second}},
          {Mark::line(Tone::fault, first, second), Mark::rings(Tone::fault, {first, second})}};
}

class RookRules final : public Rules {
 public:
  int query_limit(Size /*size*/) const override { return 20; }

  std::optional<Fault> validate(const Grid& grid) const override {
    const std::vector<Cell> rooks = rooks_of(grid);
    std::vector<int> row_in_column(grid.cols() + 1);
    Cell previous;
    for (const Cell rook : rooks) {
      if (previous.row == rook.row) return attack("grid.same_row", previous, rook);
      if (const int row = std::exchange(row_in_column[rook.col], rook.row); row != 0) {
        return attack("grid.same_column", {row, rook.col}, rook);
      }
      previous = rook;
    }
    if (std::ssize(rooks) == grid.rows() - 1) return std::nullopt;
    return Fault{{"grid.count", {rooks.size(), grid.rows() - 1}},
                 {Mark::box(Tone::fault, grid.cells())}};
  }

  std::optional<Text> broken_rule(Size size, const Query& query) const override {
    const Rect rect = rect_of(query);
    for (const Cell corner : {rect.first, rect.last}) {
      if (auto rule = outside(size, corner)) return rule;
    }
    if (rect.rows() < 1) return Text("rule.rows", {rect.first.row, rect.last.row});
    if (rect.cols() < 1) return Text("rule.columns", {rect.first.col, rect.last.col});
    return std::nullopt;
  }

  std::optional<Fault> malformed(Size size, const Answer& answer) const override {
    return check_form(size, answer);
  }

  std::unique_ptr<Judge> judge(const Grid& grid) const override { return make_judge(grid); }
};

}  // namespace

const Rules& rules() {
  static const RookRules instance;
  return instance;
}

}  // namespace gridprobe::last_rook
