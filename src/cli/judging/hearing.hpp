#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "core/play/run.hpp"
#include "core/problem.hpp"

namespace gridprobe::cli {

/// Where a judging system is stricter than our own judge.
struct HouseRules {
  bool canonical_numbers = false;  ///< A number has one spelling: not 001, +1 or -0.
  bool nothing_after_answer = false;
  /// The longest wait for the solution's next output. Without one, the judging system decides.
  std::optional<std::chrono::microseconds> patience;
};

/// Plays the judge to a solution on stdin and stdout, and stops at the verdict. Requires at least
/// one grid, all valid.
Outcome hear_solution(const Problem& problem, std::span<const Grid> grids, const HouseRules& rules);

}  // namespace gridprobe::cli
