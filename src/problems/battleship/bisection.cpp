#include "problems/battleship/bisection.hpp"

#include <cstddef>
#include <utility>

namespace gridprobe::battleship {
namespace {

Cut halve(Rect frame, int width) {
  Cut cut{frame.rows() >= frame.cols(), frame, frame, frame, {}};
  int Cell::* const axis = cut.horizontal ? &Cell::row : &Cell::col;
  const int first = (frame.first.*axis + frame.last.*axis + 1 - width) / 2;
  const int last = first + width - 1;
  cut.band.first.*axis = cut.second_half.first.*axis = first;
  cut.band.last.*axis = cut.first_half.last.*axis = last;
  cut.name = Text(cut.horizontal ? "cut.rows" : "cut.columns", {first, last});
  if (width == 1) cut.name = Text(cut.horizontal ? "cut.row" : "cut.column", {first});
  return cut;
}

/// The cells where a loop turns, and the first of them again.
std::vector<Cell> turning_points(const Loop& loop) {
  std::vector<Cell> points;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Cell before = loop[(i + loop.size() - 1) % loop.size()];
    const Cell after = loop[(i + 1) % loop.size()];
    if (before.row != after.row && before.col != after.col) points.push_back(loop[i]);
  }
  points.push_back(points.front());
  return points;
}

}  // namespace

Cut Bisection::begin_cut(int width, const Loop& fence) {
  cut_ = halve(frame_, width);
  const Rect band = cut_.band.intersection(probe_->size().cells());
  Marks marks = frame_marks(fence);
  marks.push_back(width == 1 ? Mark::line(Tone::guide, band.first, band.last)
                             : Mark::box(Tone::guide, band));
  probe_->begin_phase({"phase.cut", {++cuts_, cut_.name, evidence_}}, std::move(marks));
  return cut_;
}

void Bisection::choose_half(Count count) {
  frame_ = count.odd() ? cut_.first_half : cut_.second_half;
  const Text first = cut_.horizontal ? "half.top" : "half.left";
  const Text second = cut_.horizontal ? "half.bottom" : "half.right";
  evidence_ = Text(count.odd() ? "count.odd" : "count.even",
                   {first, second, count.corners, count.turns, count.pairs, count.total()});
}

void Bisection::begin_finish(const Loop& fence) {
  probe_->begin_phase({"phase.finish", {evidence_}}, frame_marks(fence));
}

Marks Bisection::frame_marks(const Loop& fence) const {
  Marks marks{Mark::box(Tone::region, frame_.intersection(probe_->size().cells()))};
  if (!fence.empty()) marks.push_back(Mark::path(Tone::progress, turning_points(fence)));
  return marks;
}

}  // namespace gridprobe::battleship
