#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/formats/test_file.hpp"
#include "core/problem.hpp"
#include "core/stress/plan.hpp"
#include "support/per_problem.hpp"
#include "support/trials.hpp"

namespace gridprobe {

/// What every problem must do, as far as it has the roles. The tests name none of them.
class Conformance : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();
  const Rules& rules = *problem.rules;
  const Workshop& workshop = *problem.workshop;
  const Tutor& tutor = *problem.tutor;
  const Solver& best = trials::solver_named(problem, "best");
  const Size usual = Size::square(problem.sizes.usual);
  Random random{1};

  /// Whether `grid` is what the problem's `Secret` describes.
  bool has_its_parts(const Grid& grid) const {
    using enum Secret::Part;
    const Secret& secret = problem.secret;
    auto numbers = std::ranges::count(secret.parts, number);
    if (secret.has(sequence) || secret.has(matrix)) numbers += grid.size().area();
    const auto on_board = [&](Cell cell) { return grid.contains(cell); };
    const auto in_range = [&](int value) { return secret.numbers.contains(value); };
    const auto is_symbol = [&](std::size_t value) { return value < problem.look.symbols.size(); };
    return grid.is_bare() != secret.has(symbols) && std::ssize(grid.numbers) == numbers &&
           (secret.has(path) ||
            std::ssize(grid.pieces) == std::ranges::count(secret.parts, piece)) &&
           std::ranges::all_of(grid.pieces, on_board) &&
           std::ranges::all_of(grid.numbers, in_range) &&
           std::ranges::all_of(grid.values(), is_symbol);
  }

  /// `grid` with one symbol or piece changed, and so perhaps invalid.
  Grid spoiled(Grid grid) {
    const int row = random.between(1, grid.rows());
    const Cell cell{row, random.between(1, grid.cols())};
    if (!grid.is_bare()) grid[cell] = grid[cell] == 0 ? 1 : 0;
    if (grid.pieces.empty()) return grid;
    const Cell place = random.coin() ? cell : random.pick(grid.pieces);
    grid.pieces[random.below(static_cast<int>(grid.pieces.size()))] = place;
    return grid;
  }

  bool has_workshop() const { return &workshop != &plain_workshop; }

  testing::AssertionResult is_valid(const Grid& grid) const {
    if (!has_its_parts(grid)) {
      return testing::AssertionFailure()
             << trials::rows_of(grid).substr(0, 2000) << " is misshapen";
    }
    const auto fault = rules.validate(grid);
    if (!fault) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << trials::rows_of(grid).substr(0, 2000) << ": " << trials::say(problem, fault->message);
  }

  /// The legal size that is nearest to a tenth of the largest, from below.
  int tenth() const {
    return legal_n_at_most(problem.sizes, std::max(problem.sizes.max / 10, problem.sizes.min));
  }
};

}  // namespace gridprobe
