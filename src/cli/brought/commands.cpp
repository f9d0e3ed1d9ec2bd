#include "cli/brought/commands.hpp"

#include <variant>

#include "cli/io/console.hpp"

namespace gridprobe::cli {
namespace {

constexpr int usual_n = 10;

Result<int> print_if_valid(const Court& court, TestData test) {
  if (auto vetted = court.vet(test); !vetted) return std::unexpected(vetted.error());
  if (test.objection)
    return complaint(test.name + ": " + english(nullptr, test.objection->message));
  print(test.input);
  return exit_done;
}

Result<int> execute(Court& court, const GenOptions& options) {
  const std::string& line = court.settings().generator;
  if (auto prepared = court.prepare_generator(line); !prepared)
    return std::unexpected(prepared.error());
  if (!std::in_range<int>(options.seed))
    return complaint("A generator's seed is at most 2147483647.");
  Result<TestData> test =
      court.generate(line, {options.n.value_or(usual_n), static_cast<int>(options.seed)});
  if (!test) return std::unexpected(test.error());
  return print_if_valid(court, std::move(*test));
}

Result<int> execute(Court& court, const CheckOptions& options) {
  Result<std::vector<TestData>> tests = court.tests(options.grid);
  if (!tests) return std::unexpected(tests.error());
  if (tests->size() > 1) return complaint("check takes one test.");
  return print_if_valid(court, std::move(tests->front()));
}

PlayerOptions limits_in(const auto& options) {
  if constexpr (requires { options.player; }) return options.player;
  if constexpr (requires { options.search; }) return options.search.player;
  return {};
}

/// The files that a command writes, and those besides the problem's that it reads.
Result<void> check_files(const Invocation& invocation, const auto& options) {
  const BroughtOptions& brought = invocation.brought;
  std::vector<std::string> inputs = limits_in(options).command;
  inputs.insert(inputs.end(),
                {invocation.problem, brought.interactor, brought.checker, brought.validator});
  std::ranges::move(brought::generator_words(brought.generator), std::back_inserter(inputs));
  if constexpr (requires { options.grid; }) inputs.push_back(options.grid);
  if constexpr (requires { options.files(); }) {
    return check_outputs(options.files(), inputs);
  } else if constexpr (requires { options.report; }) {
    return check_outputs(options.report.files(), inputs);
  }
  return {};
}

}  // namespace

Result<Entrant> entrant_for(const Court& court, const PlayerOptions& options) {
  if (!options.solver.empty())
    return complaint("--solver is for the built-in problems. Name a program after --.");
  if (!options.command.empty()) return court.enter(options.command);
  if (court.package().submissions.empty()) return complaint("Name the program to judge after --.");
  return court.enter(court.package().submissions.front());
}

Result<int> execute_brought(const Invocation& invocation) {
  const auto on_court = [&]<class Options>(const Options& options) -> Result<int> {
    if constexpr (std::same_as<Options, SolveOptions> || std::same_as<Options, LinkOptions> ||
                  std::same_as<Options, InteractorOptions>) {
      return complaint(
          "That command is for the built-in problems. A package goes with run, stress, table, gen "
          "and check.");
    } else {
      if (auto checked = check_files(invocation, options); !checked)
        return std::unexpected(checked.error());
      const std::unique_ptr<Launcher> launcher = Launcher::create();
      Result<Court> court =
          Court::open(invocation.problem, invocation.brought, limits_in(options), *launcher);
      if (!court) return std::unexpected(court.error());
      return execute(*court, options);
    }
  };
  return std::visit(on_court, std::get<ProblemOptions>(invocation.options));
}

}  // namespace gridprobe::cli
