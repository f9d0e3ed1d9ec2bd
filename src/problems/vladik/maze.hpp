#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/board/grid.hpp"
#include "core/play/run.hpp"
#include "core/random.hpp"

// The board, the buttons, and the ways across.

namespace gridprobe::vladik {

using Maze = Board<std::uint8_t>;
enum Ground : std::uint8_t { safe, deadly, finish };

inline constexpr Cell start{1, 1};
/// The reply to a step onto a deadly cell.
inline constexpr Cell grave{-1, -1};

/// A direction, or the button that is named for it. In the order of the protocol's verbs.
enum class Way : std::uint8_t { left, right, up, down };
inline constexpr std::array ways{Way::down, Way::right, Way::up, Way::left};

/// Two opposite buttons. An index into `Grid::numbers`, which are 1 for a swapped pair.
enum Pair : std::uint8_t { sideways, vertical };

constexpr Pair pair_of(Way way) { return way < Way::up ? sideways : vertical; }
constexpr Way opposite(Way way) { return static_cast<Way>(std::to_underlying(way) ^ 1U); }
constexpr Way turned(Way way, bool swapped) { return swapped ? opposite(way) : way; }

constexpr Cell step(Cell from, Way way) {
  const int by = way == Way::left || way == Way::up ? -1 : 1;
  return pair_of(way) == sideways ? Cell{from.row, from.col + by} : Cell{from.row + by, from.col};
}

inline Query pressing(Way button) { return {.verb = std::to_underlying(button)}; }
inline Way button_of(const Query& query) { return static_cast<Way>(query.verb); }
inline Cell cell_of(const Reply& reply) { return {reply[0], reply[1]}; }
inline Reply reply_at(Cell cell) { return {cell.row, cell.col}; }

constexpr int press_limit(Size size) { return 2 * size.area(); }

/// The judge's opening, which spells out the maze, and back.
Reply opening_of(const Maze& maze);
Maze maze_of(Size size, const Reply& opening);

/// In reading order.
std::vector<Cell> cells_with(const Maze& maze, Ground ground);

/// Where a move ends: on the next cell, in place at the edge, or in the `grave`.
Cell landing(const Maze& maze, Cell from, Way way);

/// The shortest safe routes from every cell to one.
class Routes {
 public:
  Routes(const Maze& maze, Cell target);
  /// To the finish. A maze without one has no routes.
  explicit Routes(const Maze& maze);

  bool connects(Cell from) const { return distance(from) >= 0; }
  /// Negative where there is no route, and off the board.
  int distance(Cell from) const { return distances_.value_or(from, -1); }
  /// The first move. Absent at the target, and where there is no route.
  std::optional<Way> way_from(Cell from) const;
  /// Every cell of the route, with both ends.
  std::vector<Cell> cells_from(Cell from) const;
  Cell farthest() const;

 private:
  Board<int> distances_;
};

/// Makes `cell` the only finish, and clears a way to it if there is none. It must not be the start.
void place_finish(Maze& maze, Cell cell, Random& random);

}  // namespace gridprobe::vladik
