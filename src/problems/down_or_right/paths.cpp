#include "problems/down_or_right/paths.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "problems/common/cell_pairs.hpp"
#include "problems/down_or_right/parts.hpp"

namespace gridprobe::down_or_right {
namespace {

/// A depth-first search that tries down before right, and stops on entering `target`.
/// Returns the path there if it can, else the deepest cell it saw as the path's only cell.
Path search(Grid closed, Cell from, Cell target) {
  const Rect rect{from, target};
  const auto can_enter = [&](Cell cell) { return rect.contains(cell) && closed[cell] == allowed; };
  Path path{from};
  Cell deepest = from;
  while (!path.empty()) {
    const Cell at = path.back();
    if (at == target) return path;
    closed[at] = blocked;
    if (moves_between(deepest, at) > 0) deepest = at;
    if (can_enter(at.down())) {
      path.push_back(at.down());
    } else if (can_enter(at.right())) {
      path.push_back(at.right());
    } else {
      path.pop_back();
    }
  }
  return {deepest};
}

}  // namespace

Path farthest_path(const Grid& grid, Rect rect) {
  if (grid[rect.first] == blocked) return {};
  const Path path = search(grid, rect.first, rect.last);
  return path.back() == rect.last ? path : search(grid, rect.first, path.back());
}

Grid with_path(Grid grid) {
  const Path path = farthest_path(grid, grid.cells());
  const Cell goal = goal_of(grid.size());
  if (!path.empty() && path.back() == goal) return grid;

  constexpr std::int16_t never = std::numeric_limits<std::int16_t>::max();
  Board<std::int16_t> walls(grid.size());  // The fewest on a path from the start to each cell.
  const auto cheaper_way_into = [&](Cell cell) {
    const bool from_above = walls.value_or(cell.up(), never) < walls.value_or(cell.left(), never);
    return from_above ? cell.up() : cell.left();
  };
  for (const Cell cell : grid.cells()) {
    walls[cell] = static_cast<std::int16_t>(walls.value_or(cheaper_way_into(cell), 0) + grid[cell]);
  }
  for (Cell at = goal; grid.contains(at); at = cheaper_way_into(at)) grid[at] = allowed;
  return grid;
}

Path follow(Size size, std::string_view moves) {
  Path path{start};
  for (const char move : moves) {
    if ((move != 'D' && move != 'R') || !size.contains(path.back())) break;
    path.push_back(move == 'D' ? path.back().down() : path.back().right());
  }
  return path;
}

}  // namespace gridprobe::down_or_right
