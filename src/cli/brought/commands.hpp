#pragma once

#include "cli/arguments/options.hpp"
#include "cli/brought/court.hpp"

// The commands, on a problem that the user brings. They give what those of commands/ do.

namespace gridprobe::cli {

/// Requires a package or an interactor.
Result<int> execute_brought(const Invocation& invocation);

Result<int> execute(Court& court, const RunOptions& options);
Result<int> execute(Court& court, const StressOptions& options);
Result<int> execute(Court& court, const TableOptions& options);

/// The program after "--", or else the package's first submission, which is a correct one.
Result<Entrant> entrant_for(const Court& court, const PlayerOptions& options);

}  // namespace gridprobe::cli
