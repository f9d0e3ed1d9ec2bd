#include <array>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/input.hpp"
#include "cli/judging/hearing.hpp"
#include "core/formats/svg/xml.hpp"

namespace gridprobe::cli {
namespace {

Result<Outcome> interact(const Problem& problem, const std::string& input,
                         const HouseRules& rules) {
  if (input == "-") return complaint("INPUT must be a file, since the solution is on stdin.");
  const Result<Scene> scene = load_scene(problem, input);
  if (!scene) return std::unexpected(scene.error());
  return hear_solution(problem, scene->grids, rules);
}

struct TestlibResult {
  int status;
  std::string message;

  std::string line() const {
    constexpr std::array titles{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    return titles.at(static_cast<std::size_t>(status)) + message;
  }

  std::string xml() const {
    constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
    return std::string(R"(<?xml version="1.0" encoding="UTF-8"?><result outcome = ")") +
           outcomes.at(static_cast<std::size_t>(status)) + "\">" + xml_escaped(message) +
           "</result>\n";
  }
};

TestlibResult testlib_failure(const Problem& problem, const Text& reason) {
  return {exit_testlib_failure, english(&problem, reason)};
}

TestlibResult judge_as_testlib(const Problem& problem, const InteractorOptions& options) {
  const std::string& output = options.arguments[1];
  // The checker that runs next expects OUTPUT to exist, even if we are killed halfway.
  if (const auto created = write_file(output, ""); !created) {
    return testlib_failure(problem, created.error());
  }
  const Result<Outcome> outcome = interact(
      problem, options.arguments[0], {.canonical_numbers = true, .patience = options.wall_limit});
  if (!outcome) return testlib_failure(problem, outcome.error());

  const Verdict verdict = outcome->verdict;
  const std::string message = english(&problem, outcome->message);
  if (const auto written = write_file(output, std::string(name_of(verdict)) + "\n"); !written) {
    return testlib_failure(problem, written.error());
  }
  if (verdict == Verdict::accepted) return {0, message};
  if (verdict == Verdict::protocol_error) return {2, message};
  return {1, message};
}

Result<void> check_testlib_files(std::span<const std::string> files, bool appes) {
  if (files.size() < (appes ? 4U : 2U) || files.size() > 4) {
    return complaint("Expected INPUT OUTPUT [ANSWER [REPORT [-appes]]].");
  }
  if (overwrites(files[1], files[0]) || (files.size() == 4 && overwrites(files[3], files[0]))) {
    return complaint("OUTPUT and REPORT must be other files than INPUT.");
  }
  return {};
}

int run_testlib(const Problem& problem, const InteractorOptions& options) {
  const std::span<const std::string> files = options.arguments;
  const Result<void> usable = check_testlib_files(files, options.appes);
  TestlibResult result =
      usable ? judge_as_testlib(problem, options) : testlib_failure(problem, usable.error());
  if (usable && files.size() == 4) {
    const auto written = write_file(files[3], options.appes ? result.xml() : result.message);
    if (written) return result.status;
    result = testlib_failure(problem, written.error());
  }
  print_line(result.line(), stderr);
  return result.status;
}

/// Any failure here ends in status 2, which Kattis takes for a judge error.
Result<int> run_kattis(const Problem& problem, const InteractorOptions& options) {
  constexpr int accepted = 42;
  constexpr int rejected = 43;
  const std::span<const std::string> files = options.arguments;
  if (files.size() < 3) return complaint("--kattis expects INPUT ANSWER FEEDBACK_DIR.");
  const std::string feedback = files[2] + "/judgemessage.txt";
  if (const auto created = write_file(feedback, ""); !created) {
    return std::unexpected(created.error());
  }
  const Result<Outcome> outcome =
      interact(problem, files[0], {.nothing_after_answer = true, .patience = options.wall_limit});
  const std::string message = english(&problem, outcome ? outcome->message : outcome.error());
  if (const auto written = write_file(feedback, message + "\n"); !written) {
    return std::unexpected(written.error());
  }
  if (!outcome) return std::unexpected(outcome.error());
  return outcome->verdict == Verdict::accepted ? accepted : rejected;
}

}  // namespace

Result<int> execute(const Problem& problem, const InteractorOptions& options) {
  if (options.testlib == options.kattis) return complaint("Give one of --testlib and --kattis.");
  if (options.appes && options.kattis) return complaint("-appes goes with --testlib.");
  return options.testlib ? run_testlib(problem, options) : run_kattis(problem, options);
}

}  // namespace gridprobe::cli
