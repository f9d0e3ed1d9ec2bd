#pragma once

#include "problems/palindromic_paths/probe.hpp"

namespace gridprobe::palindromic_paths {

// A cell two moves before `cell`, and so of the same colour.
inline Cell partner(Cell cell) {
  if (cell.row == 1) return cell.left().left();
  if (cell.col == 1) return cell.up().up();
  return cell.up().left();
}

// With n * n - 3 queries, finds the hidden grid or its twin, in
// which every cell with an odd row + col is flipped.
inline Grid find_twin(Size size, Probe& probe) {
  const auto [first, last] = size.cells();
  Grid grid = with_corners(Grid(size));

  probe.phase("even");
  for (const Cell cell : size.cells()) {
    if (!is_even(cell) || cell == first || cell == last) continue;
    const Cell known = partner(cell);
    grid[cell] = grid[known];
    grid[cell] ^= probe.differ(known, cell, Why("even", {known, cell}));
  }

  // No odd cell is known, so suppose that (1, 2) holds 0.
  probe.phase("odd");
  const Cell anchor{1, 2}, bridge{2, 3}, stray{2, 1};
  grid[bridge] = probe.differ(anchor, bridge, Why("anchor"));
  grid[stray] = grid[bridge];
  grid[stray] ^= probe.differ(stray, bridge, Why("stray"));
  for (const Cell cell : size.cells()) {
    if (is_even(cell)) continue;
    if (cell == anchor || cell == bridge || cell == stray) continue;
    const Cell known = partner(cell);
    grid[cell] = grid[known];
    grid[cell] ^= probe.differ(known, cell, Why("odd", {known, cell}));
  }
  return grid;
}

}  // namespace gridprobe::palindromic_paths
