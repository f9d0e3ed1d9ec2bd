#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/play/run.hpp"
#include "core/problem.hpp"

// Questions about a game so far. Only `rule_against` and `standings` see the grid.

namespace gridprobe {

/// The next query of the textbook solver whose reply does not follow from `game`. A game that was
/// taken over from another solver goes on as that would, and one that has left every solver's way
/// gets the tutor's own hint, if it has one.
Hint hint_for(const Problem& problem, const Game& game);

/// The numbers of queries, among the first `step`, that prove what is known of `cell`.
std::vector<int> proof_of(const Problem& problem, const Game& game, int step, Cell cell);

/// The part of the board that a query takes up. A refused one may name cells beyond it.
Rect cells_of(const Problem& problem, Size size, const Exchange& exchange);

/// The rule that `query` would break as the next of `game`, which is played on `grid`.
std::optional<Text> rule_against(const Problem& problem, const Grid& grid, const Game& game,
                                 const Query& query);

/// Whether marking cells can give `answer`.
bool can_mark(const Problem& problem, Size size, const Answer& answer);

/// Whether a legal query can be about `cell` and no other.
bool can_ask_alone(const Problem& problem, Size size, Cell cell);

/// The cells that would make an illegal query if picked after `picked`, as pieces of rows.
/// None on a sparse board.
std::vector<Rect> illegal_targets(const Problem& problem, Size size, std::span<const Cell> picked);

struct Standing {
  const Solver* solver;
  int queries;
};

/// How many queries each correct solver takes on a valid grid.
std::vector<Standing> standings(const Problem& problem, const Grid& grid);

}  // namespace gridprobe
