#include "cli/wording.hpp"

#include <string_view>

#include "cli/console.hpp"
#include "core/stress/trial.hpp"
#include "core/strings.hpp"

namespace gridprobe::cli {
namespace {

std::string stray_word_advice(const Protocol& protocol, std::string_view word) {
  for (const std::string_view verb : {protocol.query_verb, protocol.answer_verb}) {
    // A doubled verb, as in "!!!", is likelier to be a banner than a message.
    if (word.starts_with(verb) && !word.substr(verb.size()).starts_with(verb)) {
      return "Put a space after “" + std::string(verb) + "”.";
    }
  }
  return "Debugging output belongs on stderr.";
}

std::string unfinished_advice(const Dialogue::Unfinished& message) {
  return std::string(message.is_answer ? "The answer has " : "The query has ") +
         std::to_string(message.given) + " of its " +
         (message.is_answer ? counted(message.needed, "word", "words")
                            : counted(message.needed, "number", "numbers")) +
         ".";
}

std::string surplus_advice(const Protocol& protocol, const Run& run, std::string_view surplus) {
  const std::string_view word = words(surplus).front();
  const std::string shown = "“" + excerpt(word) + "”";
  if (is_accepted(run)) {
    return "It wrote more after its last answer, starting with " + shown +
           ". Some judges reject that.";
  }
  const bool plays_on = word == protocol.query_verb || word == protocol.answer_verb;
  const std::optional<Answer>& answer = run.games.back().answer;
  if (verdict_of(run) != Verdict::wrong_answer || !answer || plays_on) return "";
  return "The judge read only the first " +
         (answer->size() == 1 ? "word" : std::to_string(answer->size()) + " words") +
         " as the answer, and stopped before " + shown + ".";
}

}  // namespace

std::string wording_advice(const Protocol& protocol, const Dialogue& dialogue) {
  using enum Ending::Cause;
  const Run& run = dialogue.referee().run();
  const auto& [cause, detail] = run.ending;
  if (cause == bad_verb) return stray_word_advice(protocol, detail);

  const bool starts_anew =
      cause == bad_number && (detail == protocol.query_verb || detail == protocol.answer_verb);
  if (const auto message = dialogue.unfinished();
      message && (cause == idle || cause == exited || starts_anew)) {
    return unfinished_advice(*message);
  }
  return dialogue.surplus().empty() ? "" : surplus_advice(protocol, run, dialogue.surplus());
}

}  // namespace gridprobe::cli
