#include <string>
#include <utility>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/input.hpp"
#include "cli/peer.hpp"
#include "core/dialogue.hpp"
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
};

TestlibResult testlib_failure(const Problem& problem, const Text& reason) {
  return {exit_testlib_failure, "FAIL " + english(&problem, reason)};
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
  if (verdict == Verdict::accepted) return {0, "ok " + message};
  if (verdict == Verdict::protocol_error) return {2, "wrong output format " + message};
  return {1, "wrong answer " + message};
}

int run_testlib(const Problem& problem, std::span<const std::string> files) {
  const bool well_formed = 2 <= files.size() && files.size() <= 4;
  TestlibResult result =
      well_formed
          ? judge_as_testlib(problem, files[0], files[1])
          : testlib_failure(problem, Text::verbatim("Expected INPUT OUTPUT [ANSWER [REPORT]]."));
  if (files.size() == 4) {
    const auto written = write_file(files[3], result.message + "\n");
    if (written) return result.status;
    result = testlib_failure(problem, written.error());
  }
  print_line(result.message, stderr);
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
  return options.testlib ? run_testlib(problem, options.arguments)
                         : run_kattis(problem, options.arguments);
}

}  // namespace gridprobe::cli
