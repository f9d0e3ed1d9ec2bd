#include <cstddef>
#include <utility>

#include "problems/down_or_right/parts.hpp"
#include "problems/down_or_right/paths.hpp"

namespace gridprobe::down_or_right {
namespace {

/// The open cells that a walk would have preferred, each with the move that it did not make.
Marks refusals(const Grid& grid, const Path& walk, Cell (Cell::*preferred)() const) {
  Marks marks;
  for (std::size_t i = 0; i + 1 < walk.size(); ++i) {
    const Cell cell = (walk[i].*preferred)();
    if (cell == walk[i + 1] || grid.value_or(cell, 1) != 0) continue;
    marks.push_back(Mark::area(Tone::fault, {cell, cell}));
    marks.push_back(Mark::arrow(Tone::fault, walk[i], cell));
  }
  return marks;
}

}  // namespace

Illustration illustrate(const Grid& grid, Rect /*frame*/) {
  const int n = grid.rows();
  const Path lowest = farthest_path(grid, grid.cells());
  const Path head(lowest.begin(), lowest.begin() + n);
  const Path tail(lowest.rbegin(), lowest.rbegin() + n);
  Marks dead_ends = refusals(grid, head, &Cell::down);
  append(dead_ends, refusals(grid, tail, &Cell::left));

  std::vector<Illustration::Layer> layers{
      {{}, {Mark::line(Tone::guide, {n, 1}, {1, n})}},
      {"idea.head", {Mark::path(Tone::query, head)}},
      {"idea.tail", {Mark::path(Tone::negative, tail)}},
      {"idea.dead_end", std::move(dead_ends)},
      {"idea.meeting", {Mark::rings(Tone::answer, {head.back()})}}};
  return {{{grid, std::move(layers)}}, {"idea.meet", {head.back()}}};
}

}  // namespace gridprobe::down_or_right
