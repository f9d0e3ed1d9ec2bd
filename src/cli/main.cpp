#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>
#include <variant>
#include <vector>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/options.hpp"
#include "problems/registry.hpp"

namespace gridprobe::cli {
namespace {

int refuse(const Problem* problem, const Text& reason) {
  warn(english(problem, reason));
  return exit_bad_input;
}

int dispatch(const Invocation& invocation) {
  if (const auto* const list = std::get_if<ListOptions>(&invocation.options)) {
    return execute(all_problems(), *list);
  }
  const Result<const Problem*> problem = problem_named(invocation.problem);
  if (!problem) return refuse(nullptr, problem.error());
  const Result<int> status =
      std::visit([&](const auto& options) { return execute(**problem, options); },
                 std::get<ProblemOptions>(invocation.options));
  return status ? *status : refuse(*problem, status.error());
}

int run_command_line(const std::vector<std::string>& arguments) {
  const std::expected<Invocation, int> invocation = parse_arguments(arguments);
  if (!invocation) return invocation.error();
  const int status = dispatch(*invocation);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  warn(std::string("Cannot write the output: ") + std::strerror(errno) + ".");
  return exit_bad_input;
}

}  // namespace
}  // namespace gridprobe::cli

int main(int argc, char** argv) {
  return gridprobe::cli::run_command_line({argv + 1, argv + argc});
}
