#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "core/referee.hpp"
#include "core/stress/climb.hpp"
#include "core/stress/plan.hpp"
#include "core/stress/shrink.hpp"
#include "core/stress/tally.hpp"
#include "problems/registry.hpp"

namespace gridprobe {
namespace {

// Inside a test, `Run` is GoogleTest's.
using Transcript = Run;

/// The textbook solver, but it crashes at the end where `is_fatal` says so.
Play crashing_when(const Problem& problem, std::function<bool(std::span<const Grid>)> is_fatal) {
  return [&problem, is_fatal = std::move(is_fatal)](std::span<const Grid> grids) {
    for (const Grid& grid : grids) EXPECT_FALSE(problem.rules->validate(grid));
    Run run = play(problem, grids, problem.solvers.front());
    if (is_fatal(grids)) run.games.back().outcome = Outcome{Verdict::runtime_error, {}};
    return std::optional(run);
  };
}

Grid random_grid(const Problem& problem, int n, std::uint64_t seed = 1) {
  return *generate(problem, {&problem.families.front(), legal_n_at_most(problem.sizes, n), seed});
}

Trial trial_of(const Play& play, std::vector<Grid> grids) {
  Run run = *play(grids);
  return {{std::move(grids)}, std::move(run)};
}

class Stress : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();
};

INSTANTIATE_TEST_SUITE_P(EveryProblem, Stress, testing::ValuesIn(all_problems()),
                         [](const auto& item) { return std::string(item.param->alias); });

TEST_P(Stress, ThePlanStartsWithEveryTinyGridBySize) {
  const Plan plan(problem, 1);
  std::size_t index = 0;
  for (int n = problem.sizes.min; n <= problem.sizes.tiny; n += problem.sizes.step) {
    const std::vector<Grid> expected = all_grids(problem, n);
    std::set<std::vector<std::uint8_t>> seen;
    for (std::size_t count = 0; count < expected.size(); ++count, ++index) {
      EXPECT_LT(plan.exhausted_n(index), n);
      const Grid grid = plan.at(index).grids.at(0);
      ASSERT_EQ(grid.rows(), n);
      seen.emplace(grid.values().begin(), grid.values().end());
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
    if (input.recipe && input.recipe->n == largest) families.insert(input.recipe->family);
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
      ASSERT_TRUE(problem.sizes.contains(grid.rows()) && grid.rows() <= 24);
      ASSERT_FALSE(problem.rules->validate(grid));
      total_n += grid.rows();
    }
    EXPECT_TRUE(input.grids.size() == 1 || total_n <= problem.protocol.max_total_n);
    EXPECT_TRUE(!input.recipe || *generate(problem, *input.recipe) == input.grids.front());
    EXPECT_TRUE(same.at(index).grids == input.grids);
    differing += other.at(index).grids != input.grids ? 1 : 0;
  }
  EXPECT_GT(differing, 30);
}

TEST_P(Stress, WrongSolversShrinkFromLargerGridsToTheirSmallestSize) {
  for (const Solver& solver : problem.solvers) {
    if (solver.correct()) continue;
    const Play play_solver = [&](std::span<const Grid> grids) {
      return std::optional(play(problem, grids, solver));
    };
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
      const Plan plan(problem, seed, 40);
      std::size_t index = plan.tiny_end();
      while (is_accepted(*play_solver(plan.at(index).grids))) ++index;
      const Trial found = trial_of(play_solver, plan.at(index).grids);

      const Trial shrunk = shrink(problem, found, play_solver, {.seed = seed});
      ASSERT_EQ(shrunk.input.grids.size(), 1U);
      EXPECT_EQ(shrunk.input.grids[0].rows(), grid_from_rows(solver.counterexample).rows())
          << solver.name << ", seed " << seed;
      EXPECT_EQ(verdict_of(*play_solver(shrunk.input.grids)), verdict_of(found.run));
    }
  }
}

TEST_P(Stress, ShrinkingFindsASizeThresholdAndLowersClutter) {
  const Play play = crashing_when(problem, [](auto grids) { return grids[0].rows() >= 23; });
  const Trial shrunk = shrink(problem, trial_of(play, {random_grid(problem, 90)}), play,
                              {.passing_n = problem.sizes.tiny});
  const Grid& grid = shrunk.input.grids.at(0);
  EXPECT_EQ(grid.rows(), 23);
  EXPECT_LT(problem.workshop->clutter(grid), problem.workshop->clutter(random_grid(problem, 23)));
}

TEST_P(Stress, ShrinkingKeepsTheVerdict) {
  const Play crashes = crashing_when(problem, [](auto /*grids*/) { return true; });
  const Play play = [&](std::span<const Grid> grids) {
    std::optional<Transcript> run = crashes(grids);
    if (grids[0].rows() < 9) run->games.back().outcome->verdict = Verdict::wrong_answer;
    return run;
  };
  const Trial shrunk = shrink(problem, trial_of(play, {random_grid(problem, 21)}), play);
  EXPECT_EQ(shrunk.input.grids.at(0).rows(), 9);
  EXPECT_EQ(verdict_of(shrunk.run), Verdict::runtime_error);
}

TEST_P(Stress, ShrinkingKeepsOnlyTheGamesThatMatter) {
  const Play play = crashing_when(problem, [](std::span<const Grid> grids) {
    return grids.size() > 1 && grids.front().rows() == grids.back().rows();
  });
  const Trial found = trial_of(play, {random_grid(problem, 15), random_grid(problem, 9),
                                      random_grid(problem, 11), random_grid(problem, 15, 2)});
  const Trial shrunk = shrink(problem, found, play);
  ASSERT_EQ(shrunk.input.grids.size(), 2U);
  EXPECT_EQ(shrunk.input.grids[0].rows(), problem.sizes.min);
}

TEST_P(Stress, AStoppedShrinkerReturnsItsBestSoFar) {
  const Play crashes = crashing_when(problem, [](auto /*grids*/) { return true; });
  int plays = 0;
  const Play once = [&](std::span<const Grid> grids) {
    return ++plays == 1 ? crashes(grids) : std::nullopt;
  };
  const Trial shrunk = shrink(problem, trial_of(crashes, {random_grid(problem, 41)}), once);
  EXPECT_EQ(plays, 2);
  EXPECT_LT(shrunk.input.grids.at(0).rows(), 41);
}

TEST_P(Stress, TheClimbPassesTheBestOfTheFamilies) {
  // A cost that no family aims at: how many cells agree with one unrelated grid.
  const Grid target = random_grid(problem, 13, 1'000'001);
  Climb climb(problem, 13, 1);
  std::vector<int> heights;
  for (int round = 0; round < 100; ++round) {
    std::vector<Trial> trials;
    for (std::size_t index = 0; index < climb.candidates(); ++index) {
      Case input = climb.candidate(index);
      const Grid& grid = input.grids.at(0);
      ASSERT_FALSE(problem.rules->validate(grid));
      Game game{.size = grid.size()};
      for (const Cell cell : grid.cells()) {
        if (grid[cell] == target[cell]) game.exchanges.emplace_back();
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
  int plays = 0;
  const Play briefly = [&](std::span<const Grid> grids) {
    return ++plays <= 150 ? crashes(grids) : std::nullopt;
  };
  const Trial shrunk = shrink(problem, trial_of(crashes, {random_grid(problem, 70)}), briefly);
  EXPECT_TRUE(shrunk.input.grids.at(0) == Grid(Size::square(38)));
}

}  // namespace
}  // namespace gridprobe
