#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <climits>
#include <set>
#include <string>
#include <vector>

#include "core/board/picture.hpp"
#include "core/formats/test_file.hpp"
#include "core/play/dialogue.hpp"
#include "core/play/referee.hpp"
#include "core/recipe.hpp"
#include "problems/common/grids.hpp"
#include "support/trials.hpp"

namespace gridprobe {

/// For a problem that hides pieces, replies with a distance to them, and takes any as the answer.
class SoundingTest : public testing::Test {
 protected:
  explicit SoundingTest(std::string_view id) : problem(trials::problem_named(id)) {}

  const Problem& problem;
  const Tutor& tutor = *problem.tutor;
  const Reply no_opening;
  Random random{1};

  /// All that the judge of the sample says to `output`, and then its verdict in English.
  std::string hear(std::string_view output) const {
    const std::vector<Grid> grids = grids_of_literal(problem, problem.sample);
    Dialogue dialogue(problem, grids);
    dialogue.hear(output);
    dialogue.end({Ending::Cause::exited});
    return dialogue.take_replies() +
           trials::say(problem, dialogue.referee().run().outcome()->message);
  }

  std::vector<Grid> grids_up_to(int n) const {
    std::vector<Grid> all;
    for (const int side : trials::sizes_up_to(problem, n)) {
      for (Grid& grid : trials::valid_grids(problem, side)) all.push_back(std::move(grid));
    }
    return all;
  }

  /// Of every family, on the largest square, on the two narrowest strips, and on an oblong.
  std::vector<Grid> huge_grids(int games) const {
    const int most = problem.sizes.max;
    const int least = problem.sizes.narrowest;
    std::vector<Grid> all;
    for (const auto [n, m] : {Size{most, most}, {least, most}, {most, least}, {most / 3, most}}) {
      for (const Family& family : problem.families) {
        const Result<std::vector<Grid>> grids =
            generate(problem, {.family = &family, .n = n, .m = m, .games = games});
        all.insert(all.end(), grids.value().begin(), grids.value().end());
      }
    }
    return all;
  }

  Exchange ask(const Grid& grid, Cell cell) const {
    return {Query::about(cell), problem.rules->judge(grid)->reply(Query::about(cell))};
  }

  /// How many queries the solver takes. It must be accepted.
  int queries_of(std::string_view solver, const Grid& grid) const {
    const Game game = trials::solve(problem, grid, trials::solver_named(problem, solver));
    EXPECT_EQ(game.outcome->verdict, Verdict::accepted)
        << solver << " on " << trials::rows_of(grid);
    return game.queries();
  }

  /// `steps(cell)` are the cells that a piece reaches in one move.
  void expect_replies_of_a_search(const Grid& grid, const auto& steps) const {
    std::vector<Cell> reached = grid.pieces;
    Board<int> moves(grid.size(), -1);
    for (const Cell piece : reached) moves[piece] = 0;
    for (std::size_t i = 0; i < reached.size(); ++i) {
      const Cell cell = reached[i];
      ASSERT_EQ(ask(grid, cell).reply, moves[cell]) << trials::rows_of(grid);
      for (const Cell next : steps(cell)) {
        if (moves.value_or(next, 0) >= 0) continue;
        moves[next] = moves[cell] + 1;
        reached.push_back(next);
      }
    }
  }

  /// Asks random cells of a random grid, and gives `check` each position with all the grids that
  /// agree with it.
  void for_random_positions(Size size, int games, const auto& check) {
    const std::vector<Grid> all = trials::valid_grids(problem, size);
    for (int game = 0; game < games && !HasFailure(); ++game) {
      const Grid& hidden = random.pick(all);
      SCOPED_TRACE(trials::rows_of(hidden));
      std::vector<Grid> agreeing = all;
      std::vector<Exchange> asked;
      while (std::ssize(asked) < problem.rules->query_limit(size)) {
        const Exchange& last = asked.emplace_back(ask(hidden, random_cell(size, random)));
        std::erase_if(agreeing, [&](const Grid& grid) {
          return ask(grid, last.query.cell(0)).reply != last.reply;
        });
        check(Position{size, no_opening, asked}, agreeing);
      }
    }
  }

  /// Those that `claim` does not rule out.
  std::set<Cell> candidates(const Position& position) const {
    Sheet sheet = blank_sheet(problem, position.size);
    const auto knowledge = knowledge_of(problem, position, sheet);
    std::set<Cell> cells;
    for (const Cell cell : position.size.cells()) {
      if (knowledge->claim(cell).badge != CellState::Badge::ruled_out) cells.insert(cell);
    }
    return cells;
  }

  static std::set<Cell> pieces_in(const std::vector<Grid>& grids) {
    std::set<Cell> cells;
    for (const Grid& grid : grids) cells.insert(grid.pieces.begin(), grid.pieces.end());
    return cells;
  }

  void expect_hints_to_win_from_each_corner(const Grid& grid) const {
    const auto [n, m] = grid.size();
    for (const Cell corner : {Cell{1, 1}, {1, m}, {n, 1}, {n, m}}) {
      std::vector<Exchange> asked{ask(grid, corner)};
      const auto hint = [&] { return tutor.hint({grid.size(), no_opening, asked}).value(); };
      while (const std::optional<Query> query = hint().query) {
        ASSERT_LT(asked.size(), problem.rules->query_limit(grid.size())) << trials::rows_of(grid);
        asked.push_back(ask(grid, query->cell(0)));
      }
      ASSERT_FALSE(problem.rules->judge(grid)->check(hint().answer)) << trials::rows_of(grid);
    }
  }

  /// With the sanitizers, this also shows that nothing overflows.
  void expect_absurd_replies_to_leave_no_cell() const {
    const Size size = Size::square(problem.sizes.max);
    for (const int reply : {INT_MIN, -1, 1'000'000'000, INT_MAX}) {
      for (const Cell cell : {Cell{1, 1}, {1, size.cols}, size.cells().last}) {
        const std::array<Exchange, 2> asked{
            {{Query::about({size.rows, 1}), size.rows - 1}, {Query::about(cell), reply}}};
        const Marks marks = tutor.sketch({size, no_opening, asked});
        EXPECT_EQ(std::ranges::count(marks, Tone::region, &Mark::tone), 0) << reply;
        EXPECT_EQ(tutor.draw(size, asked[1]).back().characters, std::to_string(reply));
        EXPECT_TRUE(tutor.extent(size, asked[1]).contains(cell));
      }
    }
  }
};

}  // namespace gridprobe
