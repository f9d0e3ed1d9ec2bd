#include <set>

#include "core/lookup.hpp"
#include "core/recipe.hpp"
#include "problems/common/grids.hpp"
#include "problems/conformance/suite.hpp"
#include "problems/registry.hpp"

namespace gridprobe {

INSTANTIATE_TEST_SUITE_P(Every, Conformance,
                         testing::ValuesIn(all_problems().begin(), all_problems().end()),
                         [](const testing::TestParamInfo<const Problem*>& test) {
                           std::string name(test.param->id);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

namespace {

using trials::rows_of;

TEST_P(Conformance, HasThePartsThatTheInterfacePromises) {
  EXPECT_EQ(find_problem(all_problems(), problem.id), &problem);
  EXPECT_EQ(find_problem(all_problems(), problem.alias), &problem);
  EXPECT_TRUE(problem.url.starts_with("https://"));
  for (const int n : {problem.sizes.max, problem.sizes.usual, problem.sizes.tiny}) {
    EXPECT_TRUE(problem.sizes.contains(n)) << n;
  }
  EXPECT_EQ(problem.families.front().name, "random");
  EXPECT_EQ(problem.solvers.front().name, "textbook");
  EXPECT_TRUE(problem.solvers.front().correct());
  EXPECT_TRUE(best.correct());
  EXPECT_GE(problem.families.size(), 5);
  EXPECT_LE(std::ranges::count_if(problem.solvers, &Solver::correct), problem.solvers.size() - 2);
  for (const Family& family : problem.families) {
    EXPECT_EQ(find_family(problem, family.name), &family);
  }
  for (const Solver& solver : problem.solvers) {
    EXPECT_EQ(find_solver(problem, solver.name), &solver);
  }
  EXPECT_TRUE(is_valid(grid_from_rows(problem.sample)));
}

TEST_P(Conformance, FamiliesAreValidAtEverySmallSizeAndSomeLargeOnes) {
  std::vector<int> sizes = trials::sizes_up_to(problem, trials::exhaustive() ? 1000 : 26);
  sizes.insert(sizes.end(), {tenth(), problem.sizes.max - problem.sizes.step, problem.sizes.max});
  for (const int n : sizes) {
    for (const Grid& grid : trials::family_grids(problem, n, n <= 26 ? 6 : 1)) {
      ASSERT_EQ(grid.size(), Size::square(n));
      ASSERT_LE(std::ranges::max(grid.values()), 1);
      ASSERT_TRUE(is_valid(grid));
    }
  }
}

TEST_P(Conformance, FamiliesAreValidForEveryK) {
  std::vector<int> sizes = trials::sizes_up_to(problem, 14);
  sizes.push_back(tenth());
  for (const int n : sizes) {
    const std::optional<Range> range = workshop.k_range(Size::square(n));
    const auto with_k = [&](const Family& family, int k) {
      return generate(problem, {&family, n, random.next(), k});
    };
    if (!range) {
      EXPECT_FALSE(with_k(problem.families.front(), 1));
      continue;
    }
    const int step = n <= 14 ? 1 : (range->max - range->min) / 5;
    for (const Family& family : problem.families) {
      for (int k = range->min; k < range->max + step; k += step) {
        ASSERT_TRUE(is_valid(with_k(family, range->clamp(k)).value())) << family.name << " " << k;
      }
    }
  }
}

TEST_P(Conformance, ASeedNamesOneGridAndFamiliesDiffer) {
  std::set<std::string> seen;
  const int n = trials::sizes_up_to(problem, 24).back();
  for (const Family& family : problem.families) {
    const Grid grid = trials::family_grid(problem, family.name, n, 7);
    EXPECT_EQ(grid, trials::family_grid(problem, family.name, n, 7)) << family.name;
    EXPECT_TRUE(seen.insert(rows_of(grid)).second) << family.name;
  }
  EXPECT_FALSE(seen.contains(rows_of(trials::family_grid(problem, "random", n, 8))));
}

TEST_P(Conformance, EnumerationListsEachValidGridOnce) {
  for (const int n : trials::sizes_up_to(problem, problem.sizes.tiny)) {
    std::set<std::string> listed;
    for (const Grid& grid : trials::valid_grids(problem, n)) {
      ASSERT_TRUE(is_valid(grid));
      ASSERT_TRUE(listed.insert(rows_of(grid)).second) << rows_of(grid);
    }
    for (const Grid& grid : trials::family_grids(problem, n, 5)) {
      ASSERT_TRUE(listed.contains(rows_of(grid))) << rows_of(grid);
    }
    EXPECT_EQ(trials::valid_grids(problem, n, 1).size(), 1) << "It must stop when told to.";
    if (n > 4) continue;
    Grid grid(Size::square(n));
    for (int bits = 0; bits < 1 << (n * n); ++bits) {
      for (int i = 0; i < n * n; ++i) grid.values()[i] = (bits >> i) & 1;
      ASSERT_EQ(!rules.validate(grid), listed.contains(rows_of(grid))) << rows_of(grid);
    }
  }
}

TEST_P(Conformance, AnInvalidGridIsMarkedAndCanBeRepaired) {
  int invalid = 0;
  for (const int n : trials::sizes_up_to(problem, 13)) {
    std::vector<Grid> grids = trials::family_grids(problem, n, 2);
    for (Grid& grid : grids) grid[random_cell(grid.size(), random)] ^= 1U;
    for (const int percent : {0, 10, 50, 90, 100}) {
      grids.push_back(noise(Size::square(n), percent, random));
    }
    for (const Grid& grid : grids) {
      const auto fault = rules.validate(grid);
      if (!fault) continue;
      invalid += fault->marks.empty() ? 0 : 1;
      const Grid repaired = workshop.repair(grid, random);
      ASSERT_EQ(repaired.size(), grid.size());
      ASSERT_TRUE(is_valid(repaired)) << "from " << rows_of(grid);
    }
  }
  EXPECT_GT(invalid, 10);
}

TEST_P(Conformance, VaryingKeepsAGridValidAndGetsSomewhere) {
  std::set<std::string> seen;
  for (const int n : trials::sizes_up_to(problem, problem.sizes.usual)) {
    for (Grid grid : trials::family_grids(problem, n, 1)) {
      for (int round = 0; round < 20; ++round) {
        const Grid varied = workshop.vary(grid, random);
        ASSERT_EQ(varied.size(), grid.size());
        ASSERT_TRUE(is_valid(varied)) << "from " << rows_of(grid);
        ASSERT_GE(workshop.clutter(varied), 0);
        if (varied != grid) seen.insert(rows_of(varied));
        grid = varied;
      }
    }
  }
  EXPECT_GT(seen.size(), 50);
}

TEST_P(Conformance, ReducingGivesAValidGridOfAnySmallerSize) {
  for (const int n : trials::sizes_up_to(problem, 13)) {
    for (const Grid& grid : trials::family_grids(problem, n, 2)) {
      for (const int smaller : trials::sizes_up_to(problem, n - 1)) {
        const Grid reduced = workshop.reduce(grid, Size::square(smaller), random);
        ASSERT_EQ(reduced.size(), Size::square(smaller));
        ASSERT_TRUE(is_valid(reduced)) << "from " << rows_of(grid);
      }
    }
  }
}

TEST_P(Conformance, ToolsKeepAGridValidOrSayWhyNot) {
  for (const Tool& tool : workshop.tools()) {
    int applied = 0;
    for (const Grid& grid : trials::family_grids(problem, usual.rows, 10)) {
      const Cell first = random_cell(usual, random);
      const Cell second = tool.target == Tool::Target::cell ? first : random_cell(usual, random);
      const Result<Grid> edited = tool.apply(grid, Rect::spanning(first, second), random);
      if (edited) {
        ++applied;
        ASSERT_TRUE(is_valid(*edited)) << tool.name << " on " << rows_of(grid);
      } else {
        EXPECT_NE(trials::say(problem, edited.error()), edited.error().word());
      }
    }
    EXPECT_GT(applied, 0) << tool.name;
  }
}

}  // namespace
}  // namespace gridprobe
