#include "problems/palindromic_paths/digits.hpp"

namespace gridprobe::palindromic_paths {

Grid with_corners(Grid grid) {
  grid.values().front() = 1;
  grid.values().back() = 0;
  return grid;
}

Grid twin_of(Grid grid) {
  for (const Cell cell : grid.cells()) {
    if (!is_even(cell)) grid[cell] ^= 1U;
  }
  return grid;
}

Answer spell(const Grid& grid) {
  Answer rows(grid.rows());
  for (const Cell cell : grid.cells()) rows[cell.row - 1] += grid[cell] != 0 ? '1' : '0';
  return rows;
}

}  // namespace gridprobe::palindromic_paths
