#include <cstddef>
#include <utility>

#include "problems/battleship/fleet.hpp"
#include "problems/battleship/loop.hpp"
#include "problems/battleship/parts.hpp"

// A corner goes by the place of the square whose centre it is.

namespace gridprobe::battleship {
namespace {

using Layer = Illustration::Layer;

Marks blocks_of(const Grid& grid) {
  constexpr int largest_n = 64;  // Beyond it, they could not be told apart.
  Marks blocks;
  if (grid.rows() > largest_n) return blocks;
  for (const Cell cell : grid.cells()) {
    if (!is_ship(grid, cell) || is_ship(grid, cell.up()) || is_ship(grid, cell.left())) continue;
    blocks.push_back(Mark::block(Tone::region, places_touching(ship_through(grid, cell))));
  }
  return blocks;
}

Marks corner_left_over(const Grid& grid) {
  const std::optional<Cell> place = find_empty_square(grid);
  if (!place) return {};
  return {Mark::block(Tone::fault, {*place, *place}), Mark::corners(Tone::fault, {*place, *place})};
}

}  // namespace

Illustration illustrate(const Grid& grid, Rect frame) {
  const Layer blocks{"idea.block", blocks_of(grid)};
  const Layer lattice{{}, {Mark::corners(Tone::guide, places_touching(grid.cells()))}};
  const Layer left_over{"idea.left_over", corner_left_over(grid)};
  if (frame.empty()) {
    const int all = (grid.rows() + 1) * (grid.cols() + 1);
    return {{{grid, {blocks, lattice, left_over}}},
            {"idea.owned", {count_ships(grid), all - (all % 2), all}}};
  }

  const auto [first, last] = frame;
  const std::vector<Cell> outer{first, {first.row, last.col}, last, {last.row, first.col}, first};
  std::vector<Cell> turns(outer.begin() + 1, outer.end());
  std::erase_if(turns, [&](Cell cell) { return !is_ship(grid, cell); });

  const Loop loop = outline(frame);
  std::vector<Cell> pairs;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Cell next = loop[(i + 1) % loop.size()];
    if (is_ship(grid, loop[i]) && is_ship(grid, next)) pairs.insert(pairs.end(), {loop[i], next});
  }

  const Count count = count_along(loop, [&](Cell cell) { return is_ship(grid, cell); });
  std::vector<Layer> layers{
      blocks,
      lattice,
      {{}, {Mark::path(Tone::query, outer)}},
      {{"idea.corners", {count.corners}}, {Mark::corners(Tone::query, places_within(frame))}},
      {{"idea.turns", {count.turns}}, {Mark::rings(Tone::negative, std::move(turns))}},
      {{"idea.pairs", {count.pairs}}, {Mark::joints(Tone::green, std::move(pairs))}},
      left_over};
  const char* const finding = count.odd()                     ? "idea.odd"
                              : has_empty_square(grid.size()) ? "idea.even"
                                                              : "idea.none";
  return {{{grid, std::move(layers)}},
          {"idea.sum", {count.corners, count.turns, count.pairs, count.total(), finding}}};
}

}  // namespace gridprobe::battleship
