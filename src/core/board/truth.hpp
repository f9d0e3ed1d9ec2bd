#pragma once

#include <cstdint>

#include "core/board/grid.hpp"
#include "core/board/mark.hpp"
#include "core/problem.hpp"

namespace gridprobe {

/// A grid as it is drawn. This takes time linear in the grid, so it is made once for all steps.
class Truth {
 public:
  /// `grid` must outlive it.
  Truth(const Problem& problem, const Grid& grid);
  /// A grid of no problem of ours: its own symbols, and any numbers as a matrix.
  explicit Truth(const Grid& grid) : grid_(&grid) { survey(!grid.numbers.empty()); }

  const Grid& grid() const { return *grid_; }

  /// The tutor's portrait, or else the grid's own symbols. Bare if there are neither.
  const Board<std::uint8_t>& symbols() const { return portrait_.is_bare() ? *grid_ : portrait_; }
  int symbol_at(Cell cell) const { return symbols().is_bare() ? 0 : symbols()[cell]; }
  bool uses(int symbol) const { return (symbols_used_ >> symbol) % 2 != 0; }

  /// What is sought.
  const Marks& marks() const { return marks_; }

  /// The length of the longest number in a cell. 0 unless the grid is a matrix.
  int digits() const { return digits_; }

 private:
  void survey(bool is_matrix);

  const Grid* grid_;
  Board<std::uint8_t> portrait_;
  Marks marks_;
  std::uint32_t symbols_used_ = 0;
  int digits_ = 0;
};

}  // namespace gridprobe
