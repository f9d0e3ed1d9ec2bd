#include "problems/vladik/maze.hpp"

#include <algorithm>
#include <cstddef>

namespace gridprobe::vladik {
namespace {

Cell finish_of(const Maze& maze) {
  const std::vector<Cell> all = cells_with(maze, finish);
  return all.empty() ? grave : all.front();
}

}  // namespace

Reply opening_of(const Maze& maze) {
  return Reply(std::vector<int>(maze.values().begin(), maze.values().end()));
}

Maze maze_of(Size size, const Reply& opening) {
  Maze maze(size);
  std::size_t next = 0;
  for (std::uint8_t& ground : maze.values()) ground = static_cast<std::uint8_t>(opening[next++]);
  return maze;
}

std::vector<Cell> cells_with(const Maze& maze, Ground ground) {
  std::vector<Cell> cells;
  for (const Cell cell : maze.cells()) {
    if (maze[cell] == ground) cells.push_back(cell);
  }
  return cells;
}

Cell landing(const Maze& maze, Cell from, Way way) {
  const Cell to = step(from, way);
  if (!maze.contains(to)) return from;
  return maze[to] == deadly ? grave : to;
}

Routes::Routes(const Maze& maze) : Routes(maze, finish_of(maze)) {}

Routes::Routes(const Maze& maze, Cell target) : distances_(maze.size(), -1) {
  if (!maze.contains(target)) return;
  distances_[target] = 0;
  std::vector<Cell> queue{target};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell from = queue[next];
    for (const Way way : ways) {
      const Cell to = step(from, way);
      if (maze.value_or(to, deadly) == deadly || connects(to)) continue;
      distances_[to] = distances_[from] + 1;
      queue.push_back(to);
    }
  }
}

std::optional<Way> Routes::way_from(Cell from) const {
  if (distance(from) <= 0) return std::nullopt;
  return *std::ranges::find(ways, distance(from) - 1,
                            [&](Way way) { return distance(step(from, way)); });
}

std::vector<Cell> Routes::cells_from(Cell from) const {
  std::vector<Cell> cells{from};
  while (const auto way = way_from(cells.back())) cells.push_back(step(cells.back(), *way));
  return cells;
}

Cell Routes::farthest() const {
  const auto all = distances_.values();
  return distances_.cell(static_cast<std::size_t>(std::ranges::max_element(all) - all.begin()));
}

void place_finish(Maze& maze, Cell cell, Random& random) {
  std::ranges::replace(maze.values(), finish, safe);
  maze[start] = safe;
  const Routes home(maze, start);
  for (Cell at = cell; !home.connects(at);) {
    maze[at] = safe;
    at = random.below(at.row + at.col - 2) < at.row - 1 ? at.up() : at.left();
  }
  maze[cell] = finish;
}

}  // namespace gridprobe::vladik
