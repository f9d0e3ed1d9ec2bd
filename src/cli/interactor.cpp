#include <array>
#include <string>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/input.hpp"
#include "cli/peer.hpp"
#include "core/dialogue.hpp"
#include "core/formats/xml.hpp"
#include "core/stress/trial.hpp"

namespace gridprobe::cli {
namespace {

/// Plays on stdin and stdout, and stops at the verdict. Limits are the judging system's to enforce.
Result<Run> interact(const Problem& problem, const std::string& input) {
  if (input == "-") return complaint("INPUT must be a file, since the solution is on stdin.");
  const Result<Scene> scene = load_scene(problem, input);
  if (!scene) return std::unexpected(scene.error());

  Peer solution;
  Dialogue dialogue(problem, scene->grids);
  solution.say(dialogue.take_replies());
  while (dialogue.referee().in_play()) {
    if (const std::string_view bytes = solution.hear(); bytes.empty()) {
      dialogue.end({Ending::Cause::exited});
    } else {
      dialogue.hear(bytes);
    }
    solution.say(dialogue.take_replies());
  }
  return std::move(dialogue).run();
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
           "</result>";
  }
};

TestlibResult testlib_failure(const Problem& problem, const Text& reason) {
  return {exit_testlib_failure, english(&problem, reason)};
}

TestlibResult judge_as_testlib(const Problem& problem, const std::string& input,
                               const std::string& output) {
  // The checker that runs next expects OUTPUT to exist, even if we are killed halfway.
  if (const auto created = write_file(output, ""); !created) {
    return testlib_failure(problem, created.error());
  }
  const Result<Run> run = interact(problem, input);
  if (!run) return testlib_failure(problem, run.error());

  const Verdict verdict = verdict_of(*run);
  if (const auto written = write_file(output, std::string(name_of(verdict)) + "\n"); !written) {
    return testlib_failure(problem, written.error());
  }
  const std::string message = english(&problem, run->outcome()->message);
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

int run_testlib(const Problem& problem, std::span<const std::string> files, bool appes) {
  const Result<void> usable = check_testlib_files(files, appes);
  TestlibResult result = usable ? judge_as_testlib(problem, files[0], files[1])
                                : testlib_failure(problem, usable.error());
  if (usable && files.size() == 4) {
    const auto written = write_file(files[3], (appes ? result.xml() : result.line()) + "\n");
    if (written) return result.status;
    result = testlib_failure(problem, written.error());
  }
  print_line(result.line(), stderr);
  return result.status;
}

/// Any failure here ends in status 2, which Kattis takes for a judge error.
Result<int> run_kattis(const Problem& problem, std::span<const std::string> files) {
  constexpr int accepted = 42;
  constexpr int rejected = 43;
  if (files.size() < 3) return complaint("--kattis expects INPUT ANSWER FEEDBACK_DIR.");
  const std::string feedback = files[2] + "/judgemessage.txt";
  if (const auto created = write_file(feedback, ""); !created) {
    return std::unexpected(created.error());
  }
  const Result<Run> run = interact(problem, files[0]);
  const std::string message = english(&problem, run ? run->outcome()->message : run.error());
  if (const auto written = write_file(feedback, message + "\n"); !written) {
    return std::unexpected(written.error());
  }
  if (!run) return std::unexpected(run.error());
  return is_accepted(*run) ? accepted : rejected;
}

}  // namespace

Result<int> execute(const Problem& problem, const InteractorOptions& options) {
  if (options.testlib == options.kattis) return complaint("Give one of --testlib and --kattis.");
  if (options.appes && options.kattis) return complaint("-appes goes with --testlib.");
  return options.testlib ? run_testlib(problem, options.arguments, options.appes)
                         : run_kattis(problem, options.arguments);
}

}  // namespace gridprobe::cli
