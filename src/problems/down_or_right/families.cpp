#include <algorithm>
#include <array>
#include <optional>

#include "problems/common/grids.hpp"
#include "problems/down_or_right/parts.hpp"
#include "problems/down_or_right/paths.hpp"

namespace gridprobe::down_or_right {
namespace {

/// Opens a path between the corners of `rect`, in straight runs of up to `longest_run` moves.
void carve(Grid& grid, Rect rect, int longest_run, Random& random) {
  Cell at = rect.first;
  grid[at] = allowed;
  while (at != rect.last) {
    // Leaning towards the side with more room keeps the path from ending along an edge.
    const int downs = rect.last.row - at.row;
    const int rights = rect.last.col - at.col;
    const bool down = random.below(downs + rights) < downs;
    for (int run = std::min(random.between(1, longest_run), down ? downs : rights); run > 0;
         --run) {
      at = down ? at.down() : at.right();
      grid[at] = allowed;
    }
  }
}

int winding_run(Size size) { return 2 + (size.rows / 16); }

/// Three cells in ten is about where paths stop appearing by chance, so dead ends run long.
Grid scattered(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid = noise(size, 30, random);
  carve(grid, grid.cells(), winding_run(size), random);
  return grid;
}

Grid sparse(Size size, std::optional<int> /*k*/, Random& random) {
  return with_path(noise(size, 5, random));
}

Grid no_walls(Size size, std::optional<int> /*k*/, Random& /*random*/) {
  return Grid(size, allowed);
}

/// Rooms in odd rows and columns, each with one door, to the room above or to the one on the left.
Grid maze(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid(size, blocked);
  for (int row = 1; row <= size.rows; row += 2) {
    for (int col = 1; col <= size.cols; col += 2) {
      const Cell room{row, col};
      grid[room] = allowed;
      if (room == start) continue;
      // Doors lean towards the diagonal, so that the way to the goal does not hug an edge.
      grid[random.below(row + col - 2) < row - 1 ? room.up() : room.left()] = allowed;
    }
  }
  const int last_room = size.rows - 1 + (size.rows % 2);
  carve(grid, {{last_room, last_room}, goal_of(size)}, 1, random);
  return grid;
}

Grid corridor(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid(size, blocked);
  carve(grid, grid.cells(), winding_run(size), random);
  return grid;
}

/// Two corridors that cross the antidiagonal far apart: halves found by different rules miss.
Grid fork(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid(size, blocked);
  const int n = size.rows;
  const int high = random.between(1 + (n / 8), 1 + (n / 4));
  const int low = n - random.between(n / 8, n / 4);
  for (const int row : {high, low}) {
    const Cell gate{row, n + 1 - row};
    carve(grid, {start, gate}, winding_run(size), random);
    carve(grid, {gate, goal_of(size)}, winding_run(size), random);
  }
  return grid;
}

/// The lowest path turns at every cell, so no guess at the next move is better than a coin.
Grid staircase(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid = noise(size, 12, random);
  for (int i = 1; i <= size.rows; ++i) {
    grid[{i, i}] = allowed;
    if (i + 1 <= size.rows) grid[{i + 1, i}] = allowed;
    if (i + 2 <= size.rows) grid[{i + 2, i}] = blocked;
  }
  return grid;
}

constexpr auto all = std::to_array<Family>({
    {"random", scattered},
    {"sparse", sparse},
    {"open", no_walls},
    {"maze", maze},
    {"corridor", corridor},
    {"fork", fork},
    {"staircase", staircase},
});

}  // namespace

std::span<const Family> families() { return all; }

}  // namespace gridprobe::down_or_right
