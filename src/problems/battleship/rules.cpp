#include <cstddef>
#include <memory>
#include <string>

#include "problems/battleship/fleet.hpp"
#include "problems/battleship/parts.hpp"
#include "problems/common/grids.hpp"

namespace gridprobe::battleship {
namespace {

/// The fault in a square with two ship cells on a diagonal.
Fault diagonal_fault(const Grid& grid, Cell place) {
  std::vector<Cell> cells;
  for (const Cell cell : square_at(place)) {
    if (is_ship(grid, cell)) cells.push_back(cell);
  }
  const Text message =
      cells.size() == 2 ? Text("grid.touching", {cells[0], cells[1]}) : Text("grid.bent", {place});
  return {message, {Mark::rings(Tone::fault, cells)}};
}

/// Boxes around the first few squares, those over the edge included, that no ship reaches into.
Marks unused_room(const Grid& grid) {
  constexpr std::size_t most_marks = 64;
  Marks marks;
  for (const Cell place : places_touching(grid.cells())) {
    if (!Square(grid, place).empty()) continue;
    marks.push_back(Mark::box(Tone::fault, square_at(place).intersection(grid.cells())));
    if (marks.size() == most_marks) break;
  }
  return marks;
}

class ShipRules final : public Rules {
 public:
  int query_limit(Size size) const override { return 6 * size.rows; }

  std::optional<Fault> validate(const Grid& grid) const override {
    // A bend has two cells on a diagonal too, so this one test leaves only straight, lone ships.
    for (const Cell place : places_within(grid.cells())) {
      if (Square(grid, place).has_diagonal()) return diagonal_fault(grid, place);
    }
    const int ships = count_ships(grid);
    if (const Range range = ship_range(grid.size()); !range.contains(ships)) {
      return Fault{{"grid.ship_count", {ships, grid.rows(), range.min, range.max}},
                   {Mark::box(Tone::fault, grid.cells())}};
    }
    const int cells = count_ones(grid);
    if (const int most = most_ship_cells(grid.size(), ships); cells < most) {
      return Fault{{"grid.not_maximal", {ships, cells, most}}, unused_room(grid)};
    }
    return std::nullopt;
  }

  std::optional<Text> broken_rule(Size size, const Query& query) const override {
    return outside(size, query.cell(0));
  }

  std::optional<Fault> malformed(Size size, const Answer& answer) const override {
    return check_form(size, answer);
  }

  std::unique_ptr<Judge> judge(const Grid& grid) const override { return make_judge(grid); }
};

}  // namespace

const Rules& rules() {
  static const ShipRules instance;
  return instance;
}

}  // namespace gridprobe::battleship
