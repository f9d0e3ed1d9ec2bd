#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/judging/meter.hpp"
#include "cli/process/process.hpp"
#include "core/play/run.hpp"
#include "core/problem.hpp"

namespace gridprobe::cli {

/// A run, with what only the command line knows about it.
struct Played {
  Run run;
  std::optional<Duration> cpu = {};  ///< Absent for a built-in solver.
  std::string advice = {};           ///< What to do about the verdict, where that is plain.
};

/// Plays the judge to a program until there is a verdict. Fails if the program cannot be started,
/// or if the launcher is interrupted. Requires at least one grid, all valid.
Result<Played> supervise(const Problem& problem, std::span<const Grid> grids, Launcher& launcher,
                         const Command& command, const Limits& limits);

}  // namespace gridprobe::cli
