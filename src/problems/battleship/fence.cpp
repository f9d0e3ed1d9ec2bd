#include "problems/battleship/fence.hpp"

#include <cstdlib>
#include <limits>
#include <utility>

namespace gridprobe::battleship {
namespace {

/// The cells of `loop` from position `from` up to, but without, position `to`.
Loop arc(const Loop& loop, std::size_t from, std::size_t to) {
  Loop cells;
  for (std::size_t i = from; i != to; i = (i + 1) % loop.size()) cells.push_back(loop[i]);
  return cells;
}

}  // namespace

Walker::Walker(const Cut& cut, Cell start, Cell goal)
    : along_(cut.horizontal ? &Cell::col : &Cell::row),
      across_(cut.horizontal ? &Cell::row : &Cell::col),
      sum_of_lines_(cut.band.first.*across_ + cut.band.last.*across_),
      goal_(goal),
      trail_{start} {}

Cell Walker::ahead(int steps) const {
  Cell cell = at();
  cell.*along_ += steps;
  return cell;
}

Cell Walker::beside(int steps) const {
  Cell cell = ahead(steps);
  cell.*across_ = sum_of_lines_ - cell.*across_;
  return cell;
}

void Walker::go(Cell cell) {
  while (at().*along_ < cell.*along_) trail_.push_back(ahead(1));
  if (at() != cell) trail_.push_back(cell);
}

Fence::Fence(Probe& probe) : probe_(&probe), search_(probe), loop_(outline(search_.frame())) {}

Walker Fence::begin_cut() {
  cut_ = search_.begin_cut(2, loop_);
  start_ = find_post(true);
  goal_ = find_post(false);
  return {cut_, loop_[start_], loop_[goal_]};
}

void Fence::end_cut(const Walker& walker) {
  const std::vector<Cell>& trail = walker.trail();
  Loop first = arc(loop_, start_, goal_);
  for (std::size_t i = trail.size() - 1; i > 0; --i) first.push_back(trail[i]);
  Loop second = arc(loop_, goal_, start_);
  for (std::size_t i = 0; i + 1 < trail.size(); ++i) second.push_back(trail[i]);
  // Clockwise from the left side lies the top half, but from the top side the right half.
  if (!cut_.horizontal) std::swap(first, second);

  const Count count = probe_->count(first);
  search_.choose_half(count);
  loop_ = std::move(count.odd() ? first : second);
}

Rect Fence::finish() {
  search_.begin_finish(loop_);
  return search_.frame();
}

/// The position of the innermost known cell of the loop at one end of the cut.
std::size_t Fence::find_post(bool near_side) const {
  int Cell::* const along = cut_.horizontal ? &Cell::col : &Cell::row;
  const int twice_middle = cut_.band.first.*along + cut_.band.last.*along;
  std::size_t post = 0;
  int nearest = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < loop_.size(); ++i) {
    if (!cut_.band.contains(loop_[i]) || !probe_->knows(loop_[i])) continue;
    const int offset = (2 * loop_[i].*along) - twice_middle;
    if ((offset < 0) != near_side || std::abs(offset) >= nearest) continue;
    nearest = std::abs(offset);
    post = i;
  }
  return post;
}

}  // namespace gridprobe::battleship
