#pragma once

#include "cli/arguments/options.hpp"
#include "core/problem.hpp"
#include "core/words/text.hpp"

// Each command gives its exit status, or the reason why its input is bad.

namespace gridprobe::cli {

int execute(Problems problems, const ListOptions& options);
Result<int> execute(Problems problems, const PictureOptions& options);

Result<int> execute(const Problem& problem, const GenOptions& options);
Result<int> execute(const Problem& problem, const CheckOptions& options);
Result<int> execute(const Problem& problem, const LinkOptions& options);
Result<int> execute(const Problem& problem, const SolveOptions& options);
Result<int> execute(const Problem& problem, const RunOptions& options);
Result<int> execute(const Problem& problem, const StressOptions& options);
Result<int> execute(const Problem& problem, const TableOptions& options);
Result<int> execute(const Problem& problem, const InteractorOptions& options);

}  // namespace gridprobe::cli
