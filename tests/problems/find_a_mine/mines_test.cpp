#include "problems/common/soundings_test.hpp"

namespace gridprobe {
namespace {

/// The cells that hold a mine in all of the grids.
std::vector<Cell> common_mines(const std::vector<Grid>& grids) {
  std::vector<Cell> common = grids.front().pieces;
  for (const Grid& grid : grids) {
    std::erase_if(common, [&](Cell mine) { return std::ranges::count(grid.pieces, mine) == 0; });
  }
  return common;
}

class FindAMine : public SoundingTest {
 protected:
  FindAMine() : SoundingTest("find-a-mine") {}

  /// Whether some strategy names a mine of each of the grids within so many queries.
  bool can_win(const std::vector<Grid>& grids, int queries) const {
    if (grids.empty() || !common_mines(grids).empty()) return true;
    if (queries == 0) return false;
    const Size size = grids.front().size();
    for (const Cell cell : size.cells()) {
      std::vector<std::vector<Grid>> by_reply(size.rows + size.cols);
      for (const Grid& grid : grids) by_reply[(*ask(grid, cell).reply)[0]].push_back(grid);
      const auto wins = [&](const std::vector<Grid>& rest) { return can_win(rest, queries - 1); };
      if (std::ranges::all_of(by_reply, wins)) return true;
    }
    return false;
  }
};

TEST_F(FindAMine, ReplaysTheSample) {
  EXPECT_EQ(hear("? 1 1\n? 1 4\n? 4 1\n? 2 3\n! 2 3\n? 5 5\n? 2 2\n? 3 3\n! 1 1\n"),
            "2\n4 4\n3\n2\n2\n0\n5 5\n1\n2\n3\n"
            "Game 2 of 2: The answer is right, after 3 of the 4 queries allowed.");
  EXPECT_EQ(write_test(problem, grids_of_literal(problem, problem.sample)),
            "2\n4 4\n2 3\n3 2\n5 5\n1 1\n4 5\n");
}

TEST_F(FindAMine, TakesEitherMineAndNothingElse) {
  EXPECT_TRUE(hear("! 3 2\n! 4 5\n").contains("Game 2 of 2: The answer is right"));
  EXPECT_TRUE(hear("! 2 2\n").ends_with("no mine on (2, 2). They are on (2, 3) and (3, 2)."));
  EXPECT_TRUE(hear("? 0 1\n").starts_with("2\n4 4\nGame 1 of 2: Query 1 (? 0 1) is invalid."));
  const Fault stacked = problem.rules->validate(Grid::bare({3, 3}, {{2, 1}, {2, 1}})).value();
  EXPECT_TRUE(trials::say(problem, stacked.message).starts_with("Both mines are on (2, 1)"));
}

TEST_F(FindAMine, RepliesWithTheStepsThatASearchFromBothMinesTakes) {
  for (const Grid& grid : grids_up_to(5)) {
    expect_replies_of_a_search(grid, [](Cell cell) {
      return std::array{cell.up(), cell.down(), cell.left(), cell.right()};
    });
  }
  const Cell last{100'000'000, 100'000'000};
  EXPECT_EQ(ask(Grid::bare({last.row, last.col}, {last, last.up()}), {1, 1}).reply, 199'999'997);
}

TEST_F(FindAMine, BothRightSolversKeepToTheLimit) {
  for (const std::vector<Grid>& grids : {grids_up_to(6), huge_grids(50)}) {
    for (const Grid& grid : grids) {
      ASSERT_EQ(queries_of("textbook", grid), 4);
      ASSERT_LE(queries_of("elimination", grid), 4);
    }
  }
}

TEST_F(FindAMine, NoStrategyAlwaysWinsInThreeQueries) {
  EXPECT_TRUE(can_win(trials::valid_grids(problem, Size{4, 4}), 3));
  EXPECT_FALSE(can_win(trials::valid_grids(problem, Size{5, 5}), 3));
}

TEST_F(FindAMine, ClaimsAndTintsExactlyWhereAMineMayBe) {
  const auto check = [&](const Position& position, const std::vector<Grid>& agreeing) {
    std::set<Cell> possible = pieces_in(agreeing);
    EXPECT_EQ(candidates(position), possible);
    std::erase_if(possible, [&](Cell cell) {
      const Grid alone = Grid::bare(position.size, {cell});
      return std::ranges::none_of(position.exchanges, [&](const Exchange& exchange) {
        return ask(alone, exchange.query.cell(0)).reply == exchange.reply;
      });
    });
    std::set<Cell> tinted;
    for (const Mark& mark : tutor.sketch(position)) {
      if (mark.tone != Tone::region) continue;
      const int slope = mark.cells[1].col < mark.cells[0].col ? -1 : 1;
      for (Cell cell = mark.cells[0]; cell.row <= mark.cells[1].row;
           ++cell.row, cell.col += slope) {
        EXPECT_TRUE(tinted.insert(cell).second);
      }
    }
    EXPECT_EQ(tinted, possible);
  };
  for (const Size size : {Size{2, 2}, {2, 9}, {5, 3}, {7, 8}})
    for_random_positions(size, 40, check);
}

TEST_F(FindAMine, EachOfTwoProvedMinesHasAFlag) {
  const Grid grid = Grid::bare({7, 7}, {{4, 7}, {7, 4}});
  const std::array exchanges{ask(grid, {1, 1}), ask(grid, {7, 4}), ask(grid, {1, 7})};
  std::set<Cell> flagged;
  for (const Mark& mark : tutor.sketch({grid.size(), {}, exchanges})) {
    if (mark.shape == Mark::Shape::icons) flagged.insert(mark.cells.begin(), mark.cells.end());
  }
  EXPECT_EQ(flagged, (std::set<Cell>{{4, 7}, {7, 4}}));
}

TEST_F(FindAMine, AHintAnswersJustWhenAMineIsProved) {
  const auto check = [&](const Position& position, const std::vector<Grid>& agreeing) {
    const Hint hint = tutor.hint(position).value();
    const std::vector<Cell> proved = common_mines(agreeing);
    // Two mines are proved by there being no other cell left, which the rims do not show.
    if (proved.size() == 2 && hint.query) return;
    ASSERT_EQ(hint.query.has_value(), proved.empty());
    if (hint.query) return;
    EXPECT_EQ(std::ranges::count(proved, tutor.marks_for(position.size, hint.answer).at(0)), 1);
  };
  for (const Size size : {Size{2, 3}, {4, 4}, {6, 7}}) for_random_positions(size, 80, check);
}

TEST_F(FindAMine, HintsWinAfterAnyCorner) {
  for (const std::vector<Grid>& grids : {grids_up_to(5), huge_grids(5)}) {
    for (const Grid& grid : grids) expect_hints_to_win_from_each_corner(grid);
  }
}

TEST_F(FindAMine, AbsurdRepliesLeaveNoCell) { expect_absurd_replies_to_leave_no_cell(); }

}  // namespace
}  // namespace gridprobe
