#include "cli/judging/hearing.hpp"

#include <utility>

#include "cli/io/console.hpp"
#include "cli/judging/peer.hpp"
#include "core/play/dialogue.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

bool is_canonical_number(std::string_view word) {
  const std::optional<int> number = parse_integer(word);
  return number && std::to_string(*number) == word;
}

/// Passes the solution's words to the dialogue one by one, unless a house rule objects.
class Hearing {
 public:
  Hearing(const Problem& problem, std::span<const Grid> grids, const HouseRules& rules)
      : problem_(problem), rules_(rules), dialogue_(problem, grids), games_(grids.size()) {}

  Outcome rule() && {
    solution_.say(dialogue_.take_replies());
    while (!objection_ && referee().in_play()) relay();
    if (!objection_ && rules_.nothing_after_answer) hear_out();
    if (objection_) return {Verdict::protocol_error, *objection_};
    return *referee().run().outcome();
  }

 private:
  const Referee& referee() const { return dialogue_.referee(); }

  /// Waits for output, and answers it.
  void relay() {
    const bool silent = rules_.patience && !solution_.speaks_within(*rules_.patience);
    const std::string_view bytes = silent ? "" : solution_.hear();
    for (const char byte : bytes) {
      if (objection_) break;
      if (is_space(byte) || word_.size() > Dialogue::max_word) {
        pass_word({&byte, 1});
      } else {
        word_ += byte;
      }
    }
    if (bytes.empty()) end(silent);
    solution_.say(dialogue_.take_replies());
    if (objection_ && referee().in_play() && !problem_.protocol.refusal.empty()) {
      solution_.say(std::string(problem_.protocol.refusal) + "\n");
    }
  }

  void pass_word(std::string_view ending) {
    if (rules_.canonical_numbers && is_misspelt_number()) {
      object("The program wrote “" + excerpt(word_) + "” after " + queries_so_far() +
             ", where the judge expects a 32-bit whole number, written without a plus sign, "
             "leading zeros or -0.");
    } else {
      dialogue_.hear(word_.append(ending));
    }
    word_.clear();
  }

  bool is_misspelt_number() const {
    if (word_.empty() || !referee().in_play()) return false;
    // The dialogue has its own words for an operand that is no number at all.
    const MessageReader::Kind kind = dialogue_.message().kind();
    const bool in_query =
        kind == MessageReader::Kind::query || problem_.protocol.queries.front().verb.empty();
    const bool is_number = kind == MessageReader::Kind::answer
                               ? problem_.protocol.answers_in_numbers
                               : in_query && is_integer(word_);
    return is_number && !is_canonical_number(word_);
  }

  void end(bool silent) {
    ended_ = true;
    pass_word("\n");
    if (objection_) return;
    if (silent && referee().in_play()) {
      object("The program wrote nothing for " + seconds_text(*rules_.patience) + " after " +
             queries_so_far() + ". It has died, is slow, or has not flushed its output.");
    } else {
      dialogue_.end({Ending::Cause::exited});
    }
  }

  /// After a right answer, listens until the output ends or has one word more.
  void hear_out() {
    solution_.stop_talking();
    while (!ended_ && !referee().failed() && dialogue_.surplus().empty()) relay();
    if (referee().failed() || dialogue_.surplus().empty()) return;
    object("The program wrote more after its last answer, starting with “" +
           excerpt(words(dialogue_.surplus()).front()) + "”.");
  }

  std::string queries_so_far() const {
    return counted(referee().game().exchanges.size(), "query", "queries");
  }

  void object(std::string_view sentence) {
    const Text text = Text::verbatim(sentence);
    objection_ = games_ > 1 ? Text("in_game", {referee().run().games.size(), games_, text}) : text;
  }

  const Problem& problem_;
  const HouseRules& rules_;
  Peer solution_;
  Dialogue dialogue_;
  std::size_t games_;
  std::string word_;  ///< Held back until it is complete.
  bool ended_ = false;
  std::optional<Text> objection_;
};

}  // namespace

Outcome hear_solution(const Problem& problem, std::span<const Grid> grids,
                      const HouseRules& rules) {
  return Hearing(problem, grids, rules).rule();
}

}  // namespace gridprobe::cli
