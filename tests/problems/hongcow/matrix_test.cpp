#include <gtest/gtest.h>

#include <algorithm>
#include <climits>

#include "core/board/picture.hpp"
#include "core/formats/test_file.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

class Hongcow : public testing::Test {
 protected:
  const Problem& problem = trials::problem_named("hongcow");
  const Grid sample = matrix("3/0 3 2/5 0 7/4 8 0");
  Random random{1};

  Grid matrix(std::string_view literal) const { return grids_of_literal(problem, literal).front(); }

  trials::Conversation hear(std::string_view output) const {
    return trials::converse(problem, sample, output);
  }

  int queries_to_win(std::string_view solver, const Grid& grid) const {
    const Game game = trials::solve(problem, grid, trials::solver_named(problem, solver));
    EXPECT_EQ(game.outcome->verdict, Verdict::accepted) << solver << ", n = " << grid.rows();
    return game.queries();
  }

  /// A '?' for each cell that may still lower its row's minimum.
  std::string open_cells(const Grid& grid, const std::vector<Query>& queries) const {
    const Sheet sheet = deduce(problem, trials::ask_all(problem, grid, queries));
    std::string cells;
    for (const Cell cell : grid.cells()) {
      if (cell.col == 1 && cell.row > 1) cells += ' ';
      cells += sheet[cell].badge == CellState::Badge::candidate ? '?' : '.';
    }
    return cells;
  }
};

TEST_F(Hongcow, ReplaysTheOfficialSamples) {
  const auto first = hear("3\n1 2 3\n1\n3\n2\n1 2\n1\n2\n1\n1\n-1\n2 5 4\n");
  EXPECT_EQ(first.replies, "3\n0 0 0\n2 7 0\n0 0 4\n3 0 8\n0 5 4\n");
  EXPECT_EQ(first.message, "The answer is right, after 5 of the 20 queries allowed.");
  const auto second = trials::converse(problem, matrix("2/0 0/0 0"), "1\n2\n1\n1\n-1\n0 0\n");
  EXPECT_EQ(second.replies, "2\n0 0\n0 0\n");
  EXPECT_EQ(second.outcome.verdict, Verdict::accepted);
}

TEST_F(Hongcow, AgreesWithANaiveJudgeOnEverySetOfColumnsInAnyOrder) {
  for (const int n : {2, 3, 4, 5, 6, 8, 11}) {  // From 8 on, a row is read in two halves.
    for (const Grid& grid : trials::family_grids(problem, n, n < 8 ? 2 : 1)) {
      const auto judge = problem.rules->judge(grid);
      for (int set = 1; set < 1 << n; ++set) {
        std::vector<int> words;
        std::vector<int> least(n, INT_MAX);
        for (int j = 0; j < n; ++j) {
          if ((set >> j) % 2 == 0) continue;
          words.push_back(j + 1);
          for (int i = 0; i < n; ++i) least[i] = std::min(least[i], grid.numbers[(i * n) + j]);
        }
        random.shuffle(words);
        words.insert(words.begin(), static_cast<int>(words.size()));
        ASSERT_EQ(judge->reply({Values(words)}), Values(least)) << trials::rows_of(grid);
      }
    }
  }
}

TEST_F(Hongcow, AcceptsOnlyTheMinimaOffTheDiagonal) {
  for (const Grid& grid : trials::family_grids(problem, 5, 3)) {
    Answer answer;
    for (int i = 0; i < 5; ++i) {
      std::vector<int> row(grid.numbers.begin() + (5 * i), grid.numbers.begin() + (5 * i) + 5);
      std::ranges::sort(row);
      answer.push_back(std::to_string(row[1]));  // The first is the diagonal's 0.
    }
    const auto judge = problem.rules->judge(grid);
    EXPECT_FALSE(judge->check(answer));
    std::string& word = answer[random.below(5)];
    word = std::to_string(std::stoi(word) ^ 1);
    EXPECT_TRUE(judge->check(answer));
  }
}

TEST_F(Hongcow, RefusesABadQueryWithoutAReply) {
  for (const auto& [output, reason] : {std::pair{"0\n\n", "It has k = 0"},
                                       {"4\n1 2 3 1\n", "It has k = 4"},
                                       {"-2\n", "It has k = -2"},
                                       {"2\n1 4\n", "There is no column 4"},
                                       {"2\n3 3\n", "It names column 3 twice"}}) {
    const auto heard = hear(output);
    EXPECT_EQ(heard.replies, "3\n");
    EXPECT_EQ(heard.outcome.verdict, Verdict::invalid_query);
    EXPECT_TRUE(heard.message.contains(reason)) << heard.message;
  }
}

TEST_F(Hongcow, AllowsTwentyQueriesBesidesTheAnswer) {
  std::string twenty;
  for (int i = 0; i < 20; ++i) twenty += "1\n1\n";
  EXPECT_EQ(hear(twenty + "-1\n2 5 4\n").outcome.verdict, Verdict::accepted);
  EXPECT_EQ(hear(twenty + "1\n1\n").outcome.verdict, Verdict::query_limit);
}

TEST_F(Hongcow, SaysWhatIsWrongWithAnAnswerOrAMatrix) {
  EXPECT_TRUE(
      hear("-1\n2 7 4\n")
          .message.ends_with(
              "It gives 7 for row 2, whose least number off the diagonal is 5, at (2, 1)."));
  EXPECT_TRUE(hear("-1\n2 x 4\n").message.contains("“x” is not a whole number"));
  EXPECT_EQ(trials::say(problem, problem.rules->validate(matrix("2/0 1/1 7"))->message),
            "Cell (2, 2) is on the diagonal, so it must hold 0, not 7.");
}

TEST_F(Hongcow, SolversMeetTheirBoundsOnBothSidesOfEachStep) {
  struct Bound {
    int n;
    int textbook;
    int sperner;
  };
  for (const auto [n, textbook, sperner] : {Bound{2, 2, 2},
                                            {3, 4, 3},
                                            {4, 4, 4},
                                            {6, 6, 4},
                                            {7, 6, 5},
                                            {10, 8, 5},
                                            {11, 8, 6},
                                            {64, 12, 8},
                                            {65, 14, 8},
                                            {70, 14, 8},
                                            {71, 14, 9},
                                            {1000, 20, 13}}) {
    const Grid grid = trials::family_grid(problem, "one-bit", n, 1);
    EXPECT_EQ(queries_to_win("textbook", grid), textbook);
    EXPECT_EQ(queries_to_win("sperner", grid), sperner);
  }
}

TEST_F(Hongcow, ACellIsOpenUntilItIsCoveredOrItsRowShowsAZero) {
  EXPECT_EQ(open_cells(sample, {}), ".?? ?.? ??.");
  EXPECT_EQ(open_cells(sample, {{{3, 1, 2, 3}}}), ".?? ?.? ??.");
  EXPECT_EQ(open_cells(sample, {{{2, 1, 2}}}), ".?? ?.? ...");
  EXPECT_EQ(open_cells(sample, {{{1, 3}}}), ".?. ?.. ??.");
  EXPECT_EQ(open_cells(matrix("3/0 3 0/5 0 7/4 8 0"), {{{1, 3}}}), "... ?.. ??.");
}

TEST_F(Hongcow, TheHintAnswersOnceThePlayersOwnQueriesCoverEveryCell) {
  const Game game = trials::ask_all(problem, sample, {{{2, 2, 1}}, {{2, 3, 2}}, {{2, 3, 1}}});
  EXPECT_FALSE(problem.tutor->hint(game.at(2)));
  EXPECT_EQ(problem.tutor->hint(game.at(3)).value().answer, (Answer{"2", "5", "4"}));
}

TEST_F(Hongcow, ToolsTypeANumberAndMoveAMinimum) {
  const auto use = [&](int tool, Cell cell) {
    return problem.workshop->tools()[tool].apply(sample, {{cell}, 9}, random);
  };
  EXPECT_EQ(use(0, {1, 3}), matrix("3/0 3 9/5 0 7/4 8 0"));
  EXPECT_EQ(use(1, {3, 2}), matrix("3/0 3 2/5 0 7/8 4 0"));
  EXPECT_FALSE(use(0, {2, 2}));
  EXPECT_FALSE(use(1, {2, 2}));
}

}  // namespace
}  // namespace gridprobe
