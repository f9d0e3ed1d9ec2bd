#pragma once

#include <cstddef>
#include <vector>

#include "problems/battleship/bisection.hpp"
#include "problems/battleship/loop.hpp"
#include "problems/battleship/probe.hpp"

namespace gridprobe::battleship {

/// Lays a trail along a cut that is two lines wide, from one known cell to another.
class Walker {
 public:
  Walker(const Cut& cut, Cell start, Cell goal);

  Cell at() const { return trail_.back(); }
  Cell goal() const { return goal_; }
  const std::vector<Cell>& trail() const { return trail_; }

  /// How many steps ahead the goal is.
  int distance_left() const { return goal_.*along_ - at().*along_; }

  /// The cell so many steps ahead, in the walker's own line and in the other.
  Cell ahead(int steps) const;
  Cell beside(int steps) const;

  /// Goes ahead until level with `cell`, and then across if that is where it lies.
  void go(Cell cell);

 private:
  int Cell::* along_;
  int Cell::* across_;
  int sum_of_lines_;
  Cell goal_;
  std::vector<Cell> trail_;
};

/// A loop around the empty square that can be counted, for solvers whose cuts are not straight.
/// It runs clockwise in the outer two lines of each side of its frame, and no side has two lines in
/// a row across it without a known cell.
class Fence {
 public:
  /// Starts on the shore.
  explicit Fence(Probe& probe);

  /// Whether a cut would be clear of the two sides that run beside it.
  bool has_room() const { return search_.longer_side() >= 6; }

  /// A walker that stands on the fence, with its goal on the opposite side.
  Walker begin_cut();

  /// Splits the fence by the trail of a walker that has reached its goal, and keeps the odd loop.
  void end_cut(const Walker& walker);

  /// Begins the last phase, and returns the frame that is left.
  Rect finish();

 private:
  std::size_t find_post(bool near_side) const;

  Probe* probe_;
  Bisection search_;
  Loop loop_;
  Cut cut_;
  std::size_t start_ = 0;  ///< Where in the loop the cut starts and ends.
  std::size_t goal_ = 0;
};

}  // namespace gridprobe::battleship
