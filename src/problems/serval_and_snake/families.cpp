#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "problems/common/grids.hpp"
#include "problems/serval_and_snake/parts.hpp"
#include "problems/serval_and_snake/snake.hpp"

namespace gridprobe::serval_and_snake {
namespace {

/// A walk that backs out of dead ends, of a length between n and half the board. Should it run out
/// of cells first, it is the longest that it ever was.
std::vector<Cell> walk_from(Cell start, Size size, Random& random) {
  const int wanted = random.between(size.rows, size.area() / 2);
  // One more than an index into `moves`, or 0 if not seen. A rim that counts as seen lies round the
  // board, so the walk need not look for the edge.
  Board<std::uint8_t> rimmed({size.rows + 2, size.cols + 2}, 1);
  for (int row = 2; row <= size.rows + 1; ++row) std::fill_n(&rimmed[{row, 2}], size.cols, 0);
  const std::array moves{-rimmed.cols(), rimmed.cols(), -1, 1};  // In the order of `neighbours`.

  std::uint8_t* way_back = &rimmed[start.down().right()];
  *way_back = 1;
  const std::uint8_t* farthest = way_back;
  int longest = 1;
  for (int length = 1; length > 0 && longest < wanted;) {
    std::array<unsigned, 4> open{};
    int count = 0;
    for (unsigned way = 0; way < 4; ++way) {
      open[count] = way;
      count += way_back[moves[way]] == 0 ? 1 : 0;
    }
    if (count == 0) {
      way_back += moves[*way_back - 1];
      --length;
      continue;
    }
    const unsigned way = open[random.below(count)];
    way_back += moves[way];
    *way_back = static_cast<std::uint8_t>((way ^ 1U) + 1);
    if (++length > longest) farthest = way_back;
    longest = std::max(longest, length);
  }
  std::vector<Cell> cells(longest);
  for (Cell& cell : cells | std::views::reverse) {
    cell = rimmed.cell(farthest - rimmed.values().data()).up().left();
    farthest += moves[*farthest - 1];
  }
  return cells;
}

/// A walk, as far as the last time that it is in the row where it began.
Grid back_to_its_row(Cell start, Size size, Random& random) {
  std::vector<Cell> cells = walk_from(start, size, random);
  while (cells.back().row != start.row) cells.pop_back();
  if (cells.size() == 1) cells.push_back(start.col > 1 ? start.left() : start.right());
  return Grid::bare(size, std::move(cells));
}

/// One of the board's eight turns and reflections.
Grid turned(Grid grid, Random& random) {
  const bool upside_down = random.coin();
  const bool mirrored = random.coin();
  const bool transposed = random.coin();
  for (Cell& cell : grid.pieces) {
    if (upside_down) cell.row = grid.rows() + 1 - cell.row;
    if (mirrored) cell.col = grid.cols() + 1 - cell.col;
    if (transposed) std::swap(cell.row, cell.col);
  }
  return grid;
}

/// Adds the rim of `rect`, clockwise from its first cell. Requires a square, or two lines each way.
void add_rim(std::vector<Cell>& cells, Rect rect) {
  Cell at = rect.first;
  if (at == rect.last) cells.push_back(at);
  for (; at.col < rect.last.col; ++at.col) cells.push_back(at);
  for (; at.row < rect.last.row; ++at.row) cells.push_back(at);
  for (; at.col > rect.first.col; --at.col) cells.push_back(at);
  for (; at.row > rect.first.row; --at.row) cells.push_back(at);
}

Grid wandering(Size size, std::optional<int> /*k*/, Random& random) {
  const Cell start = random_cell(size, random);
  return Grid::bare(size, walk_from(start, size, random));
}

Grid spiral(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid = Grid::bare(size);
  grid.pieces.reserve(size.area());
  for (Rect rect = size.cells(); !rect.empty(); rect = rect.grown(-1)) add_rim(grid.pieces, rect);
  return turned(std::move(grid), random);
}

Grid serpentine(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid = Grid::bare(size);
  grid.pieces.reserve(size.area());
  for (const auto [row, col] : size.cells()) {
    grid.pieces.push_back({row, is_odd(row) ? col : size.cols + 1 - col});
  }
  return turned(std::move(grid), random);
}

Grid two_cells(Size size, std::optional<int> /*k*/, Random& random) {
  const Cell head = random_cell({size.rows, size.cols - 1}, random);
  return turned(Grid::bare(size, {head, head.right()}), random);
}

Grid ring(Size size, std::optional<int> /*k*/, Random& random) {
  const Cell first = random_cell({size.rows / 2, size.cols / 2}, random);
  const Cell inset = random_cell({size.rows / 2, size.cols / 2}, random);
  std::vector<Cell> cells;
  add_rim(cells, {first, {size.rows + 1 - inset.row, size.cols + 1 - inset.col}});
  std::ranges::rotate(cells, cells.begin() + random.below(static_cast<int>(cells.size())));
  return Grid::bare(size, std::move(cells));
}

Grid one_line(Size size, std::optional<int> /*k*/, Random& random) {
  const Cell start = random_cell(size, random);
  Grid grid = back_to_its_row(start, size, random);
  return turned(std::move(grid), random);
}

Grid last_row(Size size, std::optional<int> /*k*/, Random& random) {
  const Cell start{size.rows, random.between(1, size.cols)};
  return back_to_its_row(start, size, random);
}

constexpr auto all = std::to_array<Family>({
    {"random", wandering},
    {"spiral", spiral},
    {"serpentine", serpentine},
    {"two-cells", two_cells},
    {"ring", ring},
    {"one-line", one_line},
    {"last-row", last_row},
});

}  // namespace

std::span<const Family> families() { return all; }

}  // namespace gridprobe::serval_and_snake
