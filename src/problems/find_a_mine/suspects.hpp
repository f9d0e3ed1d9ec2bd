#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "problems/common/soundings.hpp"

namespace gridprobe::find_a_mine {

/// Where mines may be. A reply clears the inside of a diamond and puts a mine on its rim, so two
/// cells agree with the replies if neither is cleared and each rim has one of them. The rims fall
/// into a few stretches of cells that are all alike in this, whatever the size of the board.
class Suspects {
 public:
  /// A set of rims, with a bit for each sounding.
  using Rims = std::uint32_t;

  /// Cells in a row on a diagonal, none of them cleared, that lie on the same rims.
  struct Stretch {
    Cell top;
    Cell bottom;
    Rims rims;
  };

  Suspects(Size size, Soundings soundings);

  /// The cells of the rims that may hold a mine, each once.
  std::span<const Stretch> stretches() const { return stretches_; }

  bool contains(Cell cell) const;

  /// Whether one of `stretches()` is a cell without which no two mines can cover the rims.
  bool is_certain(const Stretch& stretch) const;
  /// The first such cell.
  std::optional<Cell> certain() const;

  /// Of the first rim's cells that may hold a mine, the farthest from the latest query, and then
  /// the lowest. (1, 1) if there is none.
  Cell far_end() const;

 private:
  struct Side;

  void trace(Side side, Rims rim);
  int next_cut(Side side, int row) const;

  /// Those that pass through `cell`. Absent if it is cleared.
  std::optional<Rims> rims_at(Cell cell) const;

  /// Whether a second mine, not on `banned`, can be on all the rims that `rims` lacks.
  bool can_complete(Rims rims, const Stretch* banned = nullptr) const;

  Size size_;
  std::vector<Sounding> soundings_;
  Rims all_rims_ = 0;
  std::vector<Stretch> stretches_;
};

}  // namespace gridprobe::find_a_mine
