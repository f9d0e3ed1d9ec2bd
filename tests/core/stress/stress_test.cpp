#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <climits>
#include <set>
#include <string>

#include "core/play/referee.hpp"
#include "core/stress/climb.hpp"
#include "core/stress/plan.hpp"
#include "core/stress/shrink.hpp"
#include "core/stress/tally.hpp"
#include "players.hpp"
#include "problems/registry.hpp"
#include "support/per_problem.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

/// Shrinks the failure on `grids`, and stops the shrinker after `max_plays`.
Shrunk shrink_from(const Problem& problem, const std::vector<Grid>& grids, const Play& play,
                   const ShrinkOptions& options = {}, int max_plays = INT_MAX) {
  Dealer dealer;
  Task<Shrunk> task = shrink(problem, {{grids}, play(grids)}, dealer, options);
  for (std::optional<Job> job; max_plays-- > 0 && (job = dealer.take({}));) {
    const Case input = job->make();
    dealer.give(job->id, input, play(input.grids));
  }
  dealer.stop();
  return task.await_resume();
}

class Stress : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();
};

INSTANTIATE_TEST_SUITE_P(EveryProblem, Stress, testing::ValuesIn(all_problems()), folder_name);

TEST_P(Stress, ThePlanStartsWithEveryTinyGridBySize) {
  const Plan plan(problem, 1);
  std::size_t index = 0;
  for (int n = problem.sizes.min; n <= problem.sizes.tiny; n += problem.sizes.step) {
    const std::vector<Grid> expected = all_grids(problem, n);
    std::set<std::string> seen;
    for (std::size_t count = 0; count < expected.size(); ++count, ++index) {
      EXPECT_LT(plan.exhausted_n(index), n);
      const Grid grid = plan.at(index).grids.at(0);
      ASSERT_EQ(n_of(grid), n);
      seen.insert(write_test(problem, {&grid, 1}));
    }
    EXPECT_EQ(seen.size(), expected.size());
    EXPECT_EQ(plan.exhausted_n(index), n);
  }
  EXPECT_EQ(index, plan.tiny_end());
}

TEST_P(Stress, TheFirstSweepTakesEveryFamilyToTheLargestSize) {
  const int largest = legal_n_at_most(problem.sizes, 16);
  const Plan plan(problem, 1, 16);
  std::set<const Family*> families;
  std::size_t most_games = 0;
  for (std::size_t index = plan.tiny_end(); index < plan.first_sweep_end(); ++index) {
    const Case input = plan.at(index);
    if (input.recipe && largest_n(input) == largest) families.insert(input.recipe->family);
    most_games = std::max(most_games, input.grids.size());
  }
  EXPECT_EQ(families.size(), problem.families.size());
  EXPECT_EQ(most_games, static_cast<std::size_t>(problem.protocol.max_games));
}

TEST_P(Stress, CasesAreValidAndDependOnlyOnSeedAndIndex) {
  const Plan plan(problem, 7, 24);
  const Plan same(problem, 7, 24);
  const Plan other(problem, 8, 24);
  int differing = 0;
  for (std::size_t index = plan.tiny_end(); index < plan.tiny_end() + 1000; index += 17) {
    const Case input = plan.at(index);
    int total_n = 0;
    for (const Grid& grid : input.grids) {
      ASSERT_TRUE(problem.sizes.contains(n_of(grid)) && n_of(grid) <= 24);
      ASSERT_FALSE(problem.rules->validate(grid));
      total_n += grid.rows();
    }
    const int most = problem.protocol.max_total_n;
    EXPECT_TRUE(input.grids.size() == 1 || most == 0 || total_n <= most);
    EXPECT_TRUE(!input.recipe || generate(problem, *input.recipe)->front() == input.grids.front());
    EXPECT_TRUE(same.at(index).grids == input.grids);
    differing += other.at(index).grids != input.grids ? 1 : 0;
  }
  EXPECT_GT(differing, 30);
}

TEST_P(Stress, WrongSolversShrinkFromLargerGridsToTheirSmallestSize) {
  for (const Solver& solver : problem.solvers) {
    if (solver.correct() || least_failing_n(problem, solver) > 60) continue;
    const Play play_solver = [&](std::span<const Grid> grids) {
      return play(problem, grids, solver);
    };
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
      const Plan plan(problem, seed, problem.sizes.sparse() ? problem.sizes.max : 60);
      // A huge board's first sweep ends with its largest sizes.
      std::size_t index = problem.sizes.sparse()
                              ? plan.first_sweep_end() - (4 * problem.families.size())
                              : plan.tiny_end();
      while (is_accepted(play_solver(plan.at(index).grids))) ASSERT_LT(++index, 100'000U);
      const std::vector<Grid> found = plan.at(index).grids;

      const Case shrunk = shrink_from(problem, found, play_solver, {.seed = seed}).failure.input;
      ASSERT_EQ(shrunk.grids.size(), 1U);
      EXPECT_THAT(largest_n(shrunk), is_least_failing_n(problem, solver))
          << solver.name << ", seed " << seed;
      EXPECT_EQ(verdict_of(play_solver(shrunk.grids)), verdict_of(play_solver(found)));
    }
  }
}

TEST_P(Stress, ShrinkingFindsASizeThresholdAndLowersClutter) {
  const int least = std::min(23, problem.sizes.max - 3);
  const Play play = crashing_when(problem, [&](auto grids) { return grids[0].rows() >= least; });
  const Shrunk shrunk = shrink_from(problem, {random_grid(problem, 50)}, play);
  const Grid& grid = shrunk.failure.input.grids.at(0);
  EXPECT_EQ(grid.rows(), least);
  const Workshop& workshop = *problem.workshop;
  EXPECT_LT(workshop.clutter(grid), workshop.clutter(random_grid(problem, least)));
  EXPECT_TRUE(shrunk.is_complete);
  EXPECT_EQ(shrunk.exhausted_n, problem.sizes.tiny);
}

TEST_P(Stress, ShrinkingFindsALoneSizeFarBelow) {
  const int high = std::min(47, problem.sizes.max);
  const int low = high == 47 ? 17 : 7;
  const Play play = crashing_when(
      problem, [&](auto grids) { return grids[0].rows() == low || grids[0].rows() >= high; });
  const Shrunk shrunk =
      shrink_from(problem, {random_grid(problem, 47)}, play, {.exhausted_n = problem.sizes.tiny});
  EXPECT_EQ(largest_n(shrunk.failure.input), low);
}

TEST_P(Stress, ShrinkingKeepsTheVerdictAndTakesNoOtherForAPass) {
  const Play play = [&](std::span<const Grid> grids) {
    return run_ending_in(grids[0].rows() < 9 ? Verdict::wrong_answer : Verdict::runtime_error,
                         problem, grids);
  };
  const Shrunk shrunk = shrink_from(problem, {random_grid(problem, 21)}, play);
  EXPECT_EQ(largest_n(shrunk.failure.input), 9);
  EXPECT_EQ(verdict_of(shrunk.failure.run), Verdict::runtime_error);
  EXPECT_EQ(shrunk.exhausted_n, 0);
}

TEST_P(Stress, ShrinkingKeepsOnlyTheGamesThatMatter) {
  const Play play = crashing_when(problem, [](std::span<const Grid> grids) {
    return grids.size() > 1 && grids.front().rows() == grids.back().rows();
  });
  const std::vector found{random_grid(problem, 15), random_grid(problem, 9),
                          random_grid(problem, 11), random_grid(problem, 15, 2)};
  const Case shrunk = shrink_from(problem, found, play).failure.input;
  ASSERT_EQ(shrunk.grids.size(), 2U);
  EXPECT_EQ(shrunk.grids[0].rows(), problem.sizes.min);
}

TEST_P(Stress, AStoppedShrinkerReturnsItsBestSoFar) {
  const Play crashes = crashing_when(problem, [](auto /*grids*/) { return true; });
  const Shrunk shrunk = shrink_from(problem, {random_grid(problem, 41)}, crashes, {}, 1);
  EXPECT_LT(largest_n(shrunk.failure.input), 41);
  EXPECT_FALSE(shrunk.is_complete);
}

TEST_P(Stress, TheClimbPassesTheBestOfTheFamilies) {
  // A cost that no family aims at: how much of the test file agrees with an unrelated one.
  const std::string target = write_test(problem, std::array{random_grid(problem, 13, 1'000'001)});
  Climb climb(problem, 13, 1);
  std::vector<int> heights;
  for (int round = 0; round < 100; ++round) {
    std::vector<Trial> trials;
    for (std::size_t index = 0; index < climb.candidates(); ++index) {
      Case input = climb.candidate(index);
      const Grid& grid = input.grids.at(0);
      ASSERT_FALSE(problem.rules->validate(grid));
      Game game{.size = grid.size()};
      const std::string test = write_test(problem, input.grids);
      for (std::size_t at = 0; at < std::min(test.size(), target.size()); ++at) {
        if (test[at] == target[at]) game.exchanges.emplace_back();
      }
      trials.push_back({std::move(input), {{game}}});
    }
    climb.advance(trials);
    heights.push_back(climb.best()->run.games[0].queries());
  }
  EXPECT_TRUE(std::ranges::is_sorted(heights));
  EXPECT_GT(heights.back(), heights.front());
}

Run run_of(int n, std::initializer_list<int> queries, Verdict verdict, Answer answer = {}) {
  Game game{.size = Size::square(n), .outcome = Outcome{verdict, {}}};
  for (const int operand : queries) game.exchanges.push_back({.query = {{operand}}});
  if (!answer.empty()) game.answer = std::move(answer);
  return {{game}};
}

TEST(Dealing, OnlyTheJobsAfterAFailureAreMoot) {
  Dealer dealer;
  const Round round{.has = [](std::size_t index) { return index < 3; }};
  const Task<std::optional<Trial>> task = dealer.play(round);
  while (dealer.take({})) {
  }
  EXPECT_FALSE(dealer.is_moot(2));
  const Problem& problem = *all_problems().front();
  const std::vector<Grid> grids = Plan(problem, 1, problem.sizes.min).at(0).grids;
  Referee referee(problem, grids);
  referee.end({Ending::Cause::crashed});
  dealer.give(1, {grids}, referee.run());
  EXPECT_FALSE(dealer.is_moot(0));
  EXPECT_TRUE(dealer.is_moot(2));
}

TEST(Tally, KeepsTheFirstWorstCaseOfEachSize) {
  const Problem& problem = *all_problems().front();
  const auto limit = [&](int n) { return problem.rules->query_limit(Size::square(n)); };
  Tally tally(problem);
  tally.add(8, run_of(49, {1, 2, 3}, Verdict::accepted));
  tally.add(9, run_of(3, {1, 2}, Verdict::accepted));
  tally.add(5, run_of(3, {1, 2}, Verdict::accepted));
  tally.add(1, run_of(3, {1}, Verdict::accepted));
  ASSERT_EQ(tally.rows().size(), 2U);
  EXPECT_EQ(tally.nearest_to_limit(), (Tally::Row{3, limit(3), 2, 5, 3}));
  EXPECT_EQ(tally.most_queries(), (Tally::Row{49, limit(49), 3, 8, 1}));
}

TEST(Reruns, PartAtTheFirstStepThatDiffers) {
  const Transcript run = run_of(3, {1, 2, 3}, Verdict::accepted, {"a"});
  const auto against = [&](const Transcript& other) { return first_difference(run, other); };
  EXPECT_EQ(against(run), std::nullopt);
  EXPECT_EQ(against(run_of(3, {1, 9, 3}, Verdict::accepted, {"a"})), (Moment{1, 2}));
  EXPECT_EQ(against(run_of(3, {1, 2}, Verdict::accepted, {"a"})), (Moment{1, 3}));
  EXPECT_EQ(against(run_of(3, {1, 2, 3}, Verdict::accepted, {"b"})), (Moment{1, 3}));
  EXPECT_EQ(against(run_of(3, {1}, Verdict::runtime_error)), (Moment{1, 1}));
  EXPECT_EQ(against(run_of(3, {1}, Verdict::time_limit)), std::nullopt);
  EXPECT_EQ(against(run_of(3, {9}, Verdict::time_limit)), (Moment{1, 1}));
}

TEST(Shrinking, ReachesTheBlankGridAtAThresholdWithinAFewRuns) {
  const Problem& problem = *all_problems().front();
  const Play crashes = crashing_when(problem, [](auto grids) { return grids[0].rows() > 37; });
  const Shrunk shrunk = shrink_from(problem, {random_grid(problem, 70)}, crashes, {}, 150);
  EXPECT_TRUE(shrunk.failure.input.grids.at(0) == Grid(Size::square(38)));
}

/// Whether a search that halves a width, rounding up, runs off the board on its way to `line`.
bool overshoots(int n, int line) {
  for (int first = 1, last = n, width = (n + 1) / 2; first != last; width = (width + 1) / 2) {
    const int end = first + width - 1;
    if (end > n) return true;
    if (line > end) {
      first = end + 1;
    } else {
      last = end;
    }
  }
  return false;
}

int row_with_no_rook(const Grid& grid) {
  int row = grid.rows() * (grid.rows() + 1) / 2;
  for (const Cell cell : grid.cells()) row -= grid[cell] * cell.row;
  return row;
}

TEST(Shrinking, FindsARareFaultAtScatteredSizesWithAnySeed) {
  const Problem& problem = trials::problem_named("last-rook");
  const Play play = crashing_when(
      problem, [](auto grids) { return overshoots(grids[0].rows(), row_with_no_rook(grids[0])); });
  std::vector found{random_grid(problem, 97)};
  for (std::uint64_t seed = 2; is_accepted(play(found)); ++seed) {
    found[0] = random_grid(problem, 97, seed);
  }
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Shrunk shrunk = shrink_from(problem, found, play, {seed, problem.sizes.tiny});
    EXPECT_EQ(largest_n(shrunk.failure.input), 33) << "seed " << seed;
  }
}

}  // namespace
}  // namespace gridprobe
