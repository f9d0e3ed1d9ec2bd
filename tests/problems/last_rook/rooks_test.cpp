#include <gtest/gtest.h>

#include "core/board/picture.hpp"
#include "core/drawing/shades.hpp"
#include "core/recipe.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

class LastRook : public testing::Test {
 protected:
  const Problem& problem = trials::problem_named("last-rook");

  trials::Conversation hear(std::string_view output) const {
    return trials::converse(problem, grid_from_rows(problem.sample), output);
  }

  std::string fault_of(std::string_view rows) const {
    return trials::say(problem, problem.rules->validate(grid_from_rows(rows)).value().message);
  }
};

TEST_F(LastRook, CountsRooksByRowsAndThenColumns) {
  const auto heard = hear("? 1 2 1 3\n? 2 3 1 1\n? 1 3 3 3\n! 3 3\n");
  EXPECT_EQ(heard.replies, "3\n2\n1\n0\n");
  EXPECT_EQ(heard.message, "The answer is right, after 3 of the 20 queries allowed.");
  EXPECT_EQ(hear("? 2 1 1 3\n").replies, "3\n-1\n");
}

TEST_F(LastRook, ALightSquareUnderAttackIsClearlyDarkerThanAFreeDarkOne) {
  for (const Palette* palette : {&light_palette, &dark_palette}) {
    const Shades shades{&problem.look, palette, 40};
    const Rgb attacked = mix(shades.body(0), shades.dim(), Shades::dimming);
    const Rgb free = mix(shades.body(0), 0, Shades::chequer);
    const auto red = [](Rgb colour) { return colour >> 16U; };
    EXPECT_LT(red(attacked) + 24, red(free));
  }
}

TEST_F(LastRook, AgreesWithCountingCellByCellOnEveryQueryOfEverySmallBoard) {
  for (const int n : {2, 3, 4, 5}) {
    const std::vector<Query> queries = trials::legal_queries(problem, Size::square(n));
    for (const Grid& grid : trials::valid_grids(problem, n)) {
      const auto judge = problem.rules->judge(grid);
      for (const Query& query : queries) {
        const auto [top, bottom] = query.cell(0);
        const auto [left, right] = query.cell(1);
        int rooks = 0;
        for (const Cell cell : Rect{{top, left}, {bottom, right}}) rooks += grid[cell];
        ASSERT_EQ(judge->reply(query), rooks) << trials::rows_of(grid);
      }
    }
  }
}

TEST_F(LastRook, SaysWhatIsWrongWithAnAnswer) {
  EXPECT_TRUE(hear("! 3 1").message.ends_with("Cell (3, 1) is attacked by the rook on (2, 1)."));
  EXPECT_TRUE(hear("! 1 3").message.ends_with("Cell (1, 3) is attacked by the rook on (1, 2)."));
  EXPECT_TRUE(hear("! 1 2").message.ends_with("A rook already stands on (1, 2)."));
  EXPECT_TRUE(hear("! 3 4").message.contains("Cell (3, 4) is outside the grid"));
  EXPECT_TRUE(hear("! 3 c").message.contains("“3 c” is not a row and a column"));
}

TEST_F(LastRook, SaysWhatIsWrongWithABoard) {
  EXPECT_EQ(fault_of("101,000,000"), "The rooks on (1, 1) and (1, 3) share a row.");
  EXPECT_EQ(fault_of("010,000,010"), "The rooks on (1, 2) and (3, 2) share a column.");
  EXPECT_EQ(fault_of("100,010,001"), "The board has 3 rooks, and needs exactly n − 1 = 2.");
}

TEST_F(LastRook, TheTextbooksRepliesRuleOutEveryCellButTheAnswer) {
  for (const Grid& grid : trials::family_grids(problem, 37, 3)) {
    const Game game = trials::solve(problem, grid, problem.solvers.front());
    const Cell answer = problem.tutor->marks_for(game.size, *game.answer).at(0);
    const Sheet sheet = deduce(problem, game);
    for (const Cell cell : grid.cells()) {
      ASSERT_EQ(sheet[cell].badge == CellState::Badge::ruled_out, cell != answer);
    }
    const Mark live = problem.tutor->sketch(game.at(game.queries())).front();
    for (const Cell corner : live.cells) ASSERT_EQ(corner, answer);
  }
}

}  // namespace
}  // namespace gridprobe
