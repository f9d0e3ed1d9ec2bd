#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "core/problem.hpp"
#include "support/trials.hpp"

namespace gridprobe {

/// Keeps addresses out of the names that CTest gives these tests.
inline void PrintTo(const Problem* problem, std::ostream* out) { *out << problem->id; }

/// What every registered problem must do. The tests name none of them.
class Conformance : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();
  const Rules& rules = *problem.rules;
  const Workshop& workshop = *problem.workshop;
  const Tutor& tutor = *problem.tutor;
  const Solver& best = trials::solver_named(problem, "best");
  const Size usual = Size::square(problem.sizes.usual);
  Random random{1};

  testing::AssertionResult is_valid(const Grid& grid) const {
    const auto fault = rules.validate(grid);
    if (!fault) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << trials::rows_of(grid).substr(0, 2000) << ": " << trials::say(problem, fault->message);
  }

  /// The legal size that is nearest to a tenth of the largest, from below.
  int tenth() const {
    return trials::sizes_up_to(problem, std::max(problem.sizes.max / 10, problem.sizes.min)).back();
  }
};

}  // namespace gridprobe
