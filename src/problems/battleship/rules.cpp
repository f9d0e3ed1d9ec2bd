#include "problems/battleship/rules.hpp"

#include <cstddef>
#include <memory>
#include <string>

#include "core/strings.hpp"
#include "problems/battleship/fleet.hpp"

namespace gridprobe::battleship {
namespace {

constexpr Cell nowhere{-1, -1};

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

class ShipJudge final : public Judge {
 public:
  explicit ShipJudge(const Grid& grid) : grid_(&grid) {}

  Reply reply(const Query& query) const override { return (*grid_)[query.cell(0)]; }

  std::optional<Fault> check(const Answer& answer) const override {
    const std::optional<Cell> place = read_answer(answer);
    if (place == nowhere) return check_none();
    if (place && places_within(grid_->cells()).contains(*place)) return check_square(*place);
    const Text written = Text::verbatim(excerpt(join(answer, " ")));
    return Fault{{"answer.no_place", {written, grid_->rows() - 1}}};
  }

 private:
  std::optional<Fault> check_none() const {
    if (!has_empty_square(grid_->size())) return std::nullopt;
    const Cell truth = *find_empty_square(*grid_);
    return Fault{{"answer.missed", {truth}}, {Mark::box(Tone::fault, square_at(truth))}};
  }

  std::optional<Fault> check_square(Cell place) const {
    for (const Cell cell : square_at(place)) {
      if (!is_ship(*grid_, cell)) continue;
      Fault fault{{"answer.occupied_odd", {place, cell}}, {Mark::rings(Tone::fault, {cell})}};
      if (const std::optional<Cell> truth = find_empty_square(*grid_)) {
        fault.message = Text("answer.occupied", {place, cell, *truth});
        fault.marks.push_back(Mark::box(Tone::answer, square_at(*truth)));
      }
      return fault;
    }
    return std::nullopt;
  }

  const Grid* grid_;
};

class ShipRules final : public Rules {
 public:
  int query_limit(Size size) const override { return 6 * size.rows; }
  int answer_words(Size /*size*/) const override { return 2; }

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
    const int cells = count_ship_cells(grid);
    if (const int most = most_ship_cells(grid.size(), ships); cells < most) {
      return Fault{{"grid.not_maximal", {ships, cells, most}}, unused_room(grid)};
    }
    return std::nullopt;
  }

  std::optional<Text> broken_rule(Size size, const Query& query) const override {
    if (size.contains(query.cell(0))) return std::nullopt;
    return Text("rule.outside", {query.cell(0), size.rows});
  }

  std::unique_ptr<Judge> judge(const Grid& grid) const override {
    return std::make_unique<ShipJudge>(grid);
  }
};

}  // namespace

const Rules& rules() {
  static const ShipRules instance;
  return instance;
}

Answer answer_at(Cell place) { return {std::to_string(place.row), std::to_string(place.col)}; }

Answer no_square() { return answer_at(nowhere); }

std::optional<Cell> read_answer(const Answer& answer) {
  if (answer.size() != 2) return std::nullopt;
  const std::optional<int> row = parse_integer(answer[0]);
  const std::optional<int> col = parse_integer(answer[1]);
  if (!row || !col) return std::nullopt;
  return Cell{*row, *col};
}

}  // namespace gridprobe::battleship
