#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/problem.hpp"
#include "problems/common/cell_answer.hpp"

// What problem.cpp puts together. Each part has a file of its name.

namespace gridprobe::battleship {

/// The answer that there is no empty square names this cell.
inline constexpr Cell nowhere{-1, -1};
inline Answer no_square() { return answer_at(nowhere); }

const Rules& rules();
const Workshop& workshop();
const Tutor& tutor();
Illustration illustrate(const Grid& grid, Rect frame);
std::span<const Family> families();
std::unique_ptr<Judge> make_judge(const Grid& grid);
/// The fault in an answer that the judge finds without looking at the grid.
std::optional<Fault> check_form(Size size, const Answer& answer);
std::unique_ptr<Knowledge> make_knowledge(Sheet& sheet);

/// A board in the style of the family `random`. Requires what `tile` does.
Grid irregular_board(Size size, int ships, std::optional<Cell> place, Random& random);

Answer textbook(Size size, Oracle& oracle);
Answer water_walk(Size size, Oracle& oracle);
Answer ship_hop(Size size, Oracle& oracle);
Answer scan(Size size, Oracle& oracle);
Answer even_only(Size size, Oracle& oracle);
Answer no_turns(Size size, Oracle& oracle);

}  // namespace gridprobe::battleship
