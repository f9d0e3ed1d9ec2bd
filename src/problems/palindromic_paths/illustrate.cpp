#include <string>
#include <utility>

#include "core/play/referee.hpp"
#include "problems/palindromic_paths/digits.hpp"
#include "problems/palindromic_paths/palindromes.hpp"
#include "problems/palindromic_paths/parts.hpp"

namespace gridprobe::palindromic_paths {
namespace {

constexpr Cell cell_of_a{1, 2};

Illustration::Plate plate_of(Grid twin, const std::vector<Cell>& path) {
  Marks odd_cells;
  for (const Cell cell : twin.cells()) {
    if (!is_even(cell)) odd_cells.push_back(Mark::area(Tone::region, {cell, cell}));
  }
  std::string digits;
  for (const Cell cell : path) digits += twin[cell] != 0 ? '1' : '0';
  const bool reply = Palindromes(twin).join(path.front(), path.back());
  const Tone tone = reply ? Tone::answer : Tone::fault;
  Text name("idea.twin", {int{twin[cell_of_a]}, Text::verbatim(digits), int{reply}});
  return {std::move(twin),
          {{"idea.odd", std::move(odd_cells)},
           {reply ? "idea.palindrome" : "idea.ends_differ",
            {Mark::path(tone, path), Mark::rings(tone, {path.front(), path.back()})}}},
          std::move(name)};
}

}  // namespace

// The textbook solver's last phase has one query, and shows the four cells that it is about.
Illustration illustrate(const Grid& grid, Rect /*frame*/) {
  const Run run = play(problem(), {&grid, 1}, problem().solvers.front());
  const std::vector<Cell>& path = run.games.front().phases.back().marks.front().cells;
  const Grid with_zero = grid[cell_of_a] == 0 ? grid : twin_of(grid);
  return {{plate_of(with_zero, path), plate_of(twin_of(with_zero), path)},
          {"idea.apart", {path.front(), path.back()}}};
}

}  // namespace gridprobe::palindromic_paths
