#pragma once

#include <optional>
#include <string>

#include "brought/run/convention.hpp"
#include "brought/run/transcript.hpp"
#include "core/formats/json/wire.hpp"
#include "core/play/verdict.hpp"

// From how programs ended to a verdict, and whose fault it is. The command and the page only run
// them, and keep to one rule of order: a solution that fails does not end the interactor's input.
// So whatever the interactor objects to came before that failure.

namespace gridprobe::brought {

/// How one program ended.
struct Finish {
  /// `pending` if we stopped it because the other side had decided the run. `exited` whatever
  /// its status.
  Ending::Cause cause = Ending::Cause::pending;
  int status = 0;
  std::string detail = {};      ///< As in `Ending`.
  std::string last_words = {};  ///< The end of its stderr.
  GRIDPROBE_FIELDS(cause, status, detail, last_words)

  bool exited_with(int wanted) const { return cause == Ending::Cause::exited && status == wanted; }
};

/// A solution's run against an interactor.
struct Bout {
  Finish judge;
  Finish solution;
  std::string feedback = {};  ///< Kattis's judgemessage.txt.
  std::string score = {};     ///< Kattis's score.txt.
  GRIDPROBE_FIELDS(judge, solution, feedback, score)
};

struct Ruling {
  Verdict verdict = Verdict::accepted;
  Text message = {};
  std::optional<std::string> score = {};  ///< A number, as JSON writes it.
};

/// Whether a run with this verdict says nothing about the solution.
constexpr bool is_judges_fault(Verdict verdict) {
  return verdict == Verdict::judge_error || verdict == Verdict::invalid_test;
}

/// Whether an interactor that ended so has no objection, and the solution may go on to its end.
bool approves(Convention convention, const Finish& interactor);

Ruling rule_on(Convention convention, const Bout& bout, const Transcript& transcript);

/// The last word on a run that the interactor has accepted.
Ruling rule_on_checker(const Finish& checker, const Ruling& interactors);

/// Each is absent if the program has done its part.
std::optional<Ruling> rule_on_validator(const Finish& validator, bool must_exit_with_42);
std::optional<Ruling> rule_on_generator(const Finish& generator);

}  // namespace gridprobe::brought
