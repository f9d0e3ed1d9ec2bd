#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "cli/arguments/options.hpp"
#include "cli/brought/commands.hpp"
#include "cli/brought/shelf.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/input.hpp"
#include "problems/registry.hpp"

namespace gridprobe::cli {
namespace {

int refuse(const Problem* problem, const Text& reason, int status) {
  warn(english(problem, reason));
  return status;
}

int dispatch(const Invocation& invocation, int bad_usage) {
  if (const auto* const list = std::get_if<ListOptions>(&invocation.options)) {
    return execute(all_problems(), *list);
  }
  if (const auto* const picture = std::get_if<PictureOptions>(&invocation.options)) {
    const Result<int> status = execute(all_problems(), *picture);
    return status ? *status : refuse(nullptr, status.error(), bad_usage);
  }
  const Result<const Problem*> problem = problem_named(invocation.problem);
  if (!invocation.brought.interactor.empty() || (!problem && is_package(invocation.problem))) {
    const Result<int> status = execute_brought(invocation);
    return status ? *status : refuse(nullptr, status.error(), bad_usage);
  }
  if (!problem) return refuse(nullptr, problem.error(), bad_usage);
  if (invocation.brought != BroughtOptions{}) {
    warn("The options for your own problem go with --interactor or a package.");
    return bad_usage;
  }
  const Result<int> status =
      std::visit([&](const auto& options) { return execute(**problem, options); },
                 std::get<ProblemOptions>(invocation.options));
  return status ? *status : refuse(*problem, status.error(), bad_usage);
}

int run_command_line(const std::vector<std::string>& given) {
  const std::span<const std::string> arguments = without_validator_flags(given);
  // To testlib our usual status would mean that the contestant's output is malformed.
  const bool is_testlib = !arguments.empty() && arguments.front() == "interactor" &&
                          std::ranges::find(arguments, "--testlib") != arguments.end();
  const int bad_usage = is_testlib ? exit_testlib_failure : exit_bad_input;

  const std::expected<Invocation, int> invocation = parse_arguments(arguments);
  if (!invocation) return invocation.error() == exit_done ? exit_done : bad_usage;
  const int status = dispatch(*invocation, bad_usage);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  warn(std::string("Cannot write the output: ") + std::strerror(errno) + ".");
  return exit_bad_input;
}

}  // namespace
}  // namespace gridprobe::cli

int main(int argc, char** argv) {
  // Containers and editors often set this. It would hide a missing flush that a contest finds.
  unsetenv("PYTHONUNBUFFERED");
  return gridprobe::cli::run_command_line({argv + 1, argv + argc});
}
