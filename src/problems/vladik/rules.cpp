#include <vector>

#include "problems/vladik/maze.hpp"
#include "problems/vladik/parts.hpp"

namespace gridprobe::vladik {
namespace {

class MazeJudge final : public Judge {
 public:
  explicit MazeJudge(const Grid& grid) : grid_(&grid) {}

  Reply opening() const override { return opening_of(*grid_); }

  Reply reply(const Query& query) override {
    const Way button = button_of(query);
    const Way way = turned(button, grid_->numbers[pair_of(button)] != 0);
    const Cell to = landing(*grid_, at_, way);
    at_ = to == grave ? step(at_, way) : to;
    ++presses_;
    return reply_at(to);
  }

  std::optional<Outcome> outcome() const override {
    if ((*grid_)[at_] == safe) return std::nullopt;
    if ((*grid_)[at_] == finish) {
      return Outcome{Verdict::accepted, {"end.won", {presses_, press_limit(grid_->size())}}};
    }
    return Outcome{
        Verdict::wrong_answer, {"end.died", {presses_, at_}}, {Mark::rings(Tone::fault, {at_})}};
  }

 private:
  const Grid* grid_;
  Cell at_ = start;
  int presses_ = 0;
};

class MazeRules final : public Rules {
 public:
  int query_limit(Size size) const override { return press_limit(size); }
  int reply_length(Size /*size*/, int /*number*/) const override { return 2; }

  std::optional<Text> broken_rule(Size /*size*/, const Query& /*query*/) const override {
    return std::nullopt;
  }

  std::unique_ptr<Judge> judge(const Grid& grid) const override {
    return std::make_unique<MazeJudge>(grid);
  }

  std::optional<Fault> validate(const Grid& grid) const override {
    if (grid[start] != safe) return Fault{"grid.start", {Mark::rings(Tone::fault, {start})}};
    const std::vector<Cell> ends = cells_with(grid, finish);
    if (ends.empty()) return Fault{"grid.no_finish", {Mark::box(Tone::fault, grid.cells())}};
    const Marks rings{Mark::rings(Tone::fault, ends)};
    if (ends.size() > 1) return Fault{{"grid.finishes", {ends.size()}}, rings};
    if (!Routes(grid).connects(start)) return Fault{{"grid.no_route", {ends.front()}}, rings};
    return std::nullopt;
  }
};

}  // namespace

const Rules& rules() {
  static const MazeRules instance;
  return instance;
}

}  // namespace gridprobe::vladik
