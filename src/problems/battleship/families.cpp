#include <algorithm>
#include <array>

#include "problems/battleship/fleet.hpp"
#include "problems/battleship/parts.hpp"
#include "problems/battleship/redraw.hpp"
#include "problems/battleship/tiling.hpp"

namespace gridprobe::battleship {
namespace {

// How many ships.

int corner_count(Size size) { return (size.rows + 1) * (size.cols + 1); }

/// `k` if it is given, else a legal number of ships from about `usual`.
int ships_or(std::optional<int> k, Size size, Range usual, Random& random) {
  if (k) return *k;
  const Range legal = ship_range(size);
  return random.between(legal.clamp(usual.min), legal.clamp(usual.max));
}

/// Fleets whose ships are from one and a half to four cells long on average.
Range mixed_fleet(Size size) { return {corner_count(size) / 10, corner_count(size) / 5}; }

// Where the empty square goes.

/// A place that suits `ships` ships and is `wanted`, all such places being equally likely.
/// Requires that there is one, unless n is odd.
std::optional<Cell> draw_place(Size size, int ships, Random& random,
                               bool (*wanted)(Size, Cell) = nullptr) {
  while (has_empty_square(size)) {
    const int row = random.between(2, size.rows - 2);
    const int col = random.between(2, size.cols - 2);
    const Cell place{row, col};
    if (is_legal_place(size, place) && ship_range(size, place).contains(ships) &&
        (wanted == nullptr || wanted(size, place))) {
      return place;
    }
  }
  return std::nullopt;
}

bool is_odd(Size /*size*/, Cell place) { return place.row % 2 != 0; }

bool is_by_the_edge(Size size, Cell place) {
  return !places_off_the_edge(size).grown(-1).contains(place);
}

// How boxes are split.

/// A straight cut anywhere, more often across the longer side.
Parts split_straight(Rect box, Random& random) {
  const int row_cuts = std::max(box.rows() - 3, 0);
  const int col_cuts = std::max(box.cols() - 3, 0);
  const int cut = random.below(row_cuts + col_cuts);
  return cut < row_cuts ? split_rows(box, 2 + cut) : split_cols(box, 2 + cut - row_cuts);
}

/// Pinwheels where there is room, as they leave no straight channel from side to side.
[[gnu::flatten]] Parts split_irregularly(const Plot& plot, Random& random) {
  const Rect box = plot.box;
  if (box.rows() < 6 || box.cols() < 6 || random.percent(20)) return split_straight(box, random);
  const auto inner_cell = [&] {
    const int row = random.between(box.first.row + 2, box.last.row - 2);
    const int col = random.between(box.first.col + 2, box.last.col - 2);
    return Cell{row, col};
  };
  const Cell one = inner_cell();
  const Cell other = inner_cell();
  return pinwheel(box, Rect::spanning(one, other), random.coin());
}

/// Peels one lane off a side, more often off a side that is far from the hole.
Parts peel(const Plot& plot, Random& random) {
  const Rect box = plot.box;
  if (box.rows() < 4 || box.cols() < 4) return split_straight(box, random);
  const Cell eye = plot.hole.value_or(
      Cell{(box.first.row + box.last.row) / 2, (box.first.col + box.last.col) / 2});
  const int pick = random.below(box.rows() + box.cols());
  if (pick < box.rows()) {
    return split_rows(box, box.first.row + pick < eye.row ? 2 : box.rows() - 2);
  }
  return split_cols(box, box.first.col + pick - box.rows() < eye.col ? 2 : box.cols() - 2);
}

/// Cuts down to blocks of `block` corners a side, whose lanes lie across and down by turns.
Parts split_woven(const Plot& plot, int block) {
  if (plot.hole) return {};
  const Rect box = plot.box;
  const int block_rows = (box.rows() + block - 2) / block;
  const int block_cols = (box.cols() + block - 2) / block;
  if (block_rows > 1 && block_rows >= block_cols) return split_rows(box, block_rows / 2 * block);
  if (block_cols > 1) return split_cols(box, block_cols / 2 * block);
  const bool across = ((box.first.row / block) + (box.first.col / block)) % 2 == 0;
  if (across) return box.rows() > 2 ? split_rows(box, 2) : Parts{};
  return box.cols() > 2 ? split_cols(box, 2) : Parts{};
}

/// Blurs the seams that splitting leaves, and keeps the number of ships and the empty square.
void stir(Grid& grid, std::optional<Cell> place, Random& random) {
  constexpr int most_windows = 400;
  for (int left = std::min(grid.size().area() / 4, most_windows); left > 0; --left) {
    const Rect window = random_window(grid.cells(), random);
    if (place && places_touching(window).contains(*place)) continue;
    redraw(grid, window, {.gain = {0, 0}, .random = &random, .patience = 250});
  }
}

// The families.

Grid random_board(Size size, std::optional<int> k, Random& random) {
  const int ships = ships_or(k, size, mixed_fleet(size), random);
  return irregular_board(size, ships, draw_place(size, ships, random), random);
}

Grid long_ships(Size size, std::optional<int> k, Random& random) {
  const auto [fewest, most] = ship_range(size);
  const Range few{fewest, std::min(8 * fewest, fewest + ((most - fewest) / 4))};
  return random_board(size, ships_or(k, size, few, random), random);
}

Grid crowded(Size size, std::optional<int> k, Random& random) {
  const auto [fewest, most] = ship_range(size);
  const Range many{most - ((most - fewest) / 6), most};
  return random_board(size, ships_or(k, size, many, random), random);
}

Grid weave(Size size, std::optional<int> k, Random& random) {
  const int block = size.rows >= 24 && random.coin() ? 6 : 4;
  const int ships = k.value_or(ship_range(size).clamp((corner_count(size) / (2 * block)) + 1));
  const auto splitter = [block](const Plot& plot, Random&) { return split_woven(plot, block); };
  return tile(size, ships, draw_place(size, ships, random), splitter, random);
}

Grid spiral(Size size, std::optional<int> k, Random& random) {
  const int ships = ships_or(k, size, {size.rows, size.rows + 3}, random);
  return tile(size, ships, draw_place(size, ships, random), peel, random);
}

Grid odd_square(Size size, std::optional<int> k, Random& random) {
  const Range suitable = ship_range(size, {3, 3});
  int ships = ships_or(k, size, mixed_fleet(size), random);
  if (!k && suitable.min <= suitable.max) ships = suitable.clamp(ships);
  const auto place = draw_place(size, ships, random, suitable.contains(ships) ? is_odd : nullptr);
  return irregular_board(size, ships, place, random);
}

Grid edge_square(Size size, std::optional<int> k, Random& random) {
  const int ships = ships_or(k, size, ship_range(size), random);
  return irregular_board(size, ships, draw_place(size, ships, random, is_by_the_edge), random);
}

}  // namespace

std::span<const Family> families() {
  static constexpr std::array<Family, 7> all{{
      {"random", random_board},
      {"long-ships", long_ships},
      {"crowded", crowded},
      {"weave", weave},
      {"spiral", spiral},
      {"odd-square", odd_square},
      {"edge-square", edge_square},
  }};
  return all;
}

Grid irregular_board(Size size, int ships, std::optional<Cell> place, Random& random) {
  Grid grid = tile(size, ships, place, split_irregularly, random);
  stir(grid, place, random);
  return grid;
}

}  // namespace gridprobe::battleship
