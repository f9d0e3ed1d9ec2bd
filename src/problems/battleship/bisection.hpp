#pragma once

#include <algorithm>

#include "problems/battleship/probe.hpp"

namespace gridprobe::battleship {

/// A band of cells across a frame, and the two smaller frames that share it.
struct Cut {
  bool horizontal = true;
  Rect band;
  Rect first_half;  ///< The top or the left one.
  Rect second_half;
  Text name;  ///< "row 6", "columns 3 and 4".
};

/// The frame that is known to hold the empty square, as a solver halves it. Each cut is a phase of
/// the run, named after the count that chose its frame.
class Bisection {
 public:
  /// Starts with the frame of water around the board.
  explicit Bisection(Probe& probe) : probe_(&probe), frame_(with_shore(probe.size())) {}

  Rect frame() const { return frame_; }

  /// In cells, both borders included.
  int longer_side() const { return std::max(frame_.rows(), frame_.cols()); }

  /// Halves the longer side with a band of `width` lines, which is 1 or 2. The phase also shows
  /// `fence`, for a solver whose loop is not the frame's own border.
  Cut begin_cut(int width = 1, const Loop& fence = {});

  /// Keeps the first half of the last cut if its `count` is odd, else the second.
  void choose_half(Count count);

  /// Names the queries that follow the last cut.
  void begin_finish(const Loop& fence);

 private:
  Marks frame_marks(const Loop& fence) const;

  Probe* probe_;
  Rect frame_;
  Cut cut_;
  int cuts_ = 0;
  Text evidence_ = "count.board";
};

}  // namespace gridprobe::battleship
