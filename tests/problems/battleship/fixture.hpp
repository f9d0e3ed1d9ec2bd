#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "core/recipe.hpp"
#include "support/trials.hpp"

namespace gridprobe::battleship {

class Battleship : public testing::Test {
 protected:
  Grid board(std::string_view family, int n, std::uint64_t seed = 1) const {
    return trials::family_grid(problem, family, n, seed);
  }

  Game solve(const Grid& grid, std::string_view solver) const {
    return trials::solve(problem, grid, trials::solver_named(problem, solver));
  }

  std::string say(const Text& text) const { return trials::say(problem, text); }
  bool is_valid(const Grid& grid) const { return !problem.rules->validate(grid); }

  const Problem& problem = trials::problem_named("battleship");
  Random random{1};
};

}  // namespace gridprobe::battleship
