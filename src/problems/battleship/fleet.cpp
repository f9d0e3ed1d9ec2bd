#include "problems/battleship/fleet.hpp"

#include <algorithm>

#include "problems/common/grids.hpp"

namespace gridprobe::battleship {

int count_ships(const Grid& grid) {
  // Each ship has one cell more than it has pairs of adjacent cells.
  int pairs = 0;
  for (int row = 1; row <= grid.rows(); ++row) {
    for (int col = 2; col <= grid.cols(); ++col) pairs += grid[{row, col - 1}] & grid[{row, col}];
  }
  for (int row = 2; row <= grid.rows(); ++row) {
    for (int col = 1; col <= grid.cols(); ++col) pairs += grid[{row - 1, col}] & grid[{row, col}];
  }
  return count_ones(grid) - pairs;
}

Rect ship_through(const Grid& grid, Cell cell) {
  Rect ship{cell, cell};
  while (is_ship(grid, ship.first.up())) ship.first = ship.first.up();
  while (is_ship(grid, ship.first.left())) ship.first = ship.first.left();
  while (is_ship(grid, ship.last.down())) ship.last = ship.last.down();
  while (is_ship(grid, ship.last.right())) ship.last = ship.last.right();
  return ship;
}

std::optional<Cell> find_empty_square(const Grid& grid) {
  for (const Cell place : places_within(grid.cells())) {
    if (Square(grid, place).empty()) return place;
  }
  return std::nullopt;
}

std::optional<Cell> nearest_legal_place(Size size, Cell cell) {
  if (!has_empty_square(size)) return std::nullopt;
  const Range inner{2, size.rows - 2};
  const Cell near{inner.clamp(cell.row), inner.clamp(cell.col)};
  const auto distance = [&](Cell place) {
    const int rows = place.row - cell.row;
    const int cols = place.col - cell.col;
    return (rows * rows) + (cols * cols);
  };
  std::optional<Cell> nearest;
  for (const Cell place : Rect{near, near}.grown(1)) {
    if (!is_legal_place(size, place)) continue;
    if (!nearest || distance(place) < distance(*nearest)) nearest = place;
  }
  return nearest;
}

}  // namespace gridprobe::battleship
