#include "core/formats/log.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/dialogue.hpp"
#include "core/formats/log_words.hpp"
#include "core/formats/plain_text.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/referee.hpp"
#include "core/strings.hpp"
#include "core/utf8.hpp"

namespace gridprobe {
namespace {

using Side = LogWord::Side;
using Cause = Ending::Cause;

/// Hands out a log's words as two streams, the judge's and the player's. A word of unknown side is
/// the player's if it is a verb or completes a message, and otherwise the judge's.
class Streams {
 public:
  Streams(const Protocol& protocol, std::vector<LogWord> words)
      : protocol_(&protocol), words_(std::move(words)) {}

  /// The word `skip` after the judge's next, or null. A verb not yet taken hides what follows it.
  const LogWord* peek_judge(std::size_t skip = 0) {
    for (std::size_t at = judge_; at < words_.size(); ++at) {
      const LogWord& word = words_[at];
      if (word.side == Side::unknown && protocol_->is_verb(word.text)) break;
      if (word.side == Side::unknown || word.side == Side::judge) {
        if (skip-- == 0) return &word;
      } else if (at == judge_ && (word.side == Side::player || at < player_)) {
        ++judge_;
      }
    }
    return nullptr;
  }

  std::string_view take_judge() {
    const LogWord* const word = peek_judge();
    judge_ = static_cast<std::size_t>(word - words_.data()) + 1;
    return word->text;
  }

  /// The word that starts the player's next message, or null.
  const LogWord* peek_message() {
    for (; player_ < words_.size(); ++player_) {
      const LogWord& word = words_[player_];
      if (word.side == Side::player ||
          (word.side == Side::unknown && protocol_->is_verb(word.text)))
        return &word;
    }
    return nullptr;
  }

  /// The player's next word, as it was before it became the player's. Its text is empty at the end.
  LogWord take_player() {
    while (player_ < words_.size() && words_[player_].side == Side::judge) ++player_;
    if (player_ == words_.size()) return {{}, Side::player};
    LogWord& word = words_[player_++];
    return {word.text, std::exchange(word.side, Side::player)};
  }

 private:
  const Protocol* protocol_;
  std::vector<LogWord> words_;
  std::size_t judge_ = 0;
  std::size_t player_ = 0;
};

class LogReader {
 public:
  LogReader(const Problem& problem, const PlainText& text, std::vector<LogWord> words,
            std::span<const Grid> grids)
      : problem_(&problem),
        text_(&text),
        grids_(grids),
        streams_(problem.protocol, std::move(words)),
        counter_(problem) {}

  Read<Run> read() && {
    if (streams_.peek_message() == nullptr && streams_.peek_judge() == nullptr) {
      return error_in_text({"log.empty", {Text::verbatim(protocol().query_verb)}});
    }
    const Read<std::size_t> games = read_game_count();
    if (!games) return std::unexpected(games.error());
    while (true) {
      if (const auto begun = begin_game(); !begun) return std::unexpected(begun.error());
      const Read<bool> answered = read_game();
      if (!answered) return std::unexpected(answered.error());
      if (!*answered) break;

      const bool more = streams_.peek_message() != nullptr || streams_.peek_judge() != nullptr;
      if (run_.games.size() == *games || (!more && *games == 0)) run_.ending.cause = Cause::exited;
      if (run_.games.size() == *games || !more) break;
    }
    return std::move(run_);
  }

 private:
  const Protocol& protocol() const { return problem_->protocol; }

  bool is_size(const LogWord* word) const {
    return word != nullptr && problem_->sizes.contains(parse_integer(word->text).value_or(0));
  }

  /// 0 if only the log's end will tell.
  Read<std::size_t> read_game_count() {
    if (!protocol().counts_games()) return 1;
    if (!is_size(streams_.peek_judge(1))) return grids_.size();
    const std::string_view word = streams_.take_judge();
    const std::size_t games = parse_integer<std::size_t>(word).value_or(0);
    if (games == 0 || std::cmp_greater(games, protocol().max_games)) {
      return text_->error_at(word, {"grid.game_count", {text_->quote(word), protocol().max_games}});
    }
    if (!grids_.empty() && games != grids_.size()) {
      return text_->error_at(word, {"log.other_count", {games, grids_.size()}});
    }
    return games;
  }

  Read<void> begin_game() {
    const std::size_t index = run_.games.size();
    const LogWord* const word = streams_.peek_judge();
    const std::optional<std::int64_t> n =
        word != nullptr ? parse_integer<std::int64_t>(word->text) : std::nullopt;
    // Where replies are numbers too, 0 and 1 are replies.
    if (n && (*n > 1 || grids_.empty())) {
      const Result<Size> size = counter_.admit(*n);
      if (!size) return text_->error_at(word->text, size.error());
      if (!grids_.empty() && *size != grids_[index].size()) {
        return text_->error_at(word->text, {"log.other_size", {*n, grids_[index].rows()}});
      }
      streams_.take_judge();
      run_.games.push_back({.size = *size});
    } else if (grids_.empty()) {
      return text_->error_at((word != nullptr ? word : streams_.peek_message())->text,
                             "log.no_size");
    } else {
      run_.games.push_back({.size = grids_[index].size()});
    }
    return {};
  }

  /// Whether the game ends in an answer that the log does not reject.
  Read<bool> read_game() {
    while (streams_.peek_message() != nullptr) {
      const LogWord verb = streams_.take_player();
      if (verb.text == protocol().answer_verb) return read_answer(verb.text);
      if (verb.text != protocol().query_verb) return stop(Cause::bad_verb, verb.text);
      const Read<bool> goes_on = read_exchange(verb.text);
      if (!goes_on || !*goes_on) return goes_on;
    }
    if (const LogWord* const extra = streams_.peek_judge()) return unexpected_word(extra->text);
    return false;
  }

  Read<bool> read_exchange(std::string_view verb) {
    Query query;
    for (std::size_t i = 0; std::cmp_less(i, protocol().query_operands); ++i) {
      const LogWord word = streams_.take_player();
      if (word.text.empty()) return false;
      const std::optional<int> operand = parse_integer(word.text);
      if (!operand) return bad_operand(word);
      query.operands[i] = *operand;
    }
    Game& game = run_.games.back();
    Exchange& exchange = game.exchanges.emplace_back(Exchange{.query = query});
    const bool refused = refusal(*problem_, game.size, query, game.queries()).has_value();

    if (streams_.peek_judge() == nullptr) {
      if (refused || !grids_.empty() || streams_.peek_message() == nullptr) return !refused;
      return text_->error_at(verb, {"log.no_reply", {game.queries()}});
    }
    const std::string_view word = streams_.take_judge();
    const bool follows = word.data() > verb.data();
    if (std::exchange(replies_follow_, follows) && !follows) return unexpected_word(word);
    const std::string_view spelt = as_judges_word(protocol(), word);
    exchange.reply = protocol().read_reply(spelt);
    if (refused || exchange.reply) return !refused;
    if (spelt != protocol().refusal) {
      return text_->error_at(word, {"log.bad_reply", {text_->quote(word), game.queries()}});
    }
    return text_->error_at(word, {"log.wrongly_refused", {game.queries(), game.size.rows}});
  }

  Read<bool> read_answer(std::string_view verb) {
    if (const LogWord* extra = streams_.peek_judge();
        extra != nullptr && extra->text.data() < verb.data() && protocol().right_answer.empty()) {
      return unexpected_word(extra->text);
    }
    Game& game = run_.games.back();
    Answer answer;
    while (std::ssize(answer) < problem_->rules->answer_words(game.size)) {
      const std::string_view word = streams_.take_player().text;
      if (word.empty()) return stop(Cause::exited, {});
      if (word.size() > Dialogue::max_word) return stop(Cause::long_word, word);
      answer.push_back(valid_utf8(word));
    }
    game.answer = std::move(answer);

    const LogWord* const reply = streams_.peek_judge();
    if (reply == nullptr) return true;
    if (reply->text == protocol().wrong_answer) return false;
    if (reply->text == protocol().right_answer) streams_.take_judge();
    return true;
  }

  /// A mistake of the player's if the log shows that the player wrote it, and else of the log's.
  Read<bool> bad_operand(const LogWord& word) {
    if (is_integer(word.text)) {
      return stop(Cause::huge_number, word.text);
    }
    if (word.side == Side::player) return stop(Cause::bad_number, word.text);
    return text_->error_at(
        word.text, {"log.bad_operand", {text_->quote(word.text), protocol().query_operands}});
  }

  bool stop(Cause cause, std::string_view word) {
    run_.ending = {cause, word.empty() ? "" : text_->quote(word).word()};
    return false;
  }

  std::unexpected<ReadError> unexpected_word(std::string_view word) const {
    return text_->error_at(
        word, {"log.unexpected", {text_->quote(word), Text::verbatim(protocol().query_verb)}});
  }

  const Problem* problem_;
  const PlainText* text_;
  std::span<const Grid> grids_;
  Streams streams_;
  GameCounter counter_;
  Run run_;
  bool replies_follow_ = false;  ///< The last reply stood after its query.
};

bool ends_in_refusal(const Problem& problem, const Game& game) {
  return !game.exchanges.empty() &&
         refusal(problem, game.size, game.exchanges.back().query, game.queries());
}

/// Whether `words` start with `verb` and `count` numbers, all on one line.
bool starts_message(std::span<const LogWord> words, std::string_view verb, int count) {
  if (std::ssize(words) <= count || words.front().text != verb) return false;
  const auto numbers = words.subspan(1, static_cast<std::size_t>(count));
  return std::ranges::all_of(numbers, [](const LogWord& word) { return is_integer(word.text); }) &&
         !std::string_view(words.front().text.data(), numbers.back().text.data()).contains('\n');
}

}  // namespace

bool looks_like_log(const Problem& problem, std::string_view bytes) {
  // A sample's replies may all come before its first query.
  constexpr std::size_t enough = std::size_t{256} << 10U;
  const PlainText text(bytes.substr(0, enough));
  const Protocol& protocol = problem.protocol;
  const std::vector<LogWord> words = find_log_words(protocol, text.text());
  for (std::span rest = words; !rest.empty(); rest = rest.subspan(1)) {
    if (starts_message(rest, protocol.query_verb, protocol.query_operands)) return true;
    // An answer of several lines is a grid itself.
    if (protocol.answer_separator == '\n') continue;
    const int answer_words = problem.rules->answer_words(Size::square(problem.sizes.min));
    if (starts_message(rest, protocol.answer_verb, answer_words)) return true;
  }
  return text.text().starts_with('<') && !words.empty() && is_digits(words.front().text);
}

Read<Recording> read_log(const Problem& problem, std::string_view bytes,
                         std::span<const Grid> grids) {
  if (bytes.size() > max_text_bytes) return error_in_text(too_long_message());
  const PlainText text(bytes);
  std::vector<LogWord> words = find_log_words(problem.protocol, text.text());
  const std::string_view excess = words.size() > max_log_words ? words.back().text : "";
  Read<Run> run = LogReader(problem, text, std::move(words), grids).read();
  // The log of a program that asks without end has its verdict long before the limit.
  if (!excess.empty() && !(run && ends_in_refusal(problem, run->games.back()))) {
    return text.error_at(excess, {"log.too_many_words", {max_log_words}});
  }
  if (!run) return std::unexpected(run.error());
  return Recording{.kind = Recording::Kind::log, .run = std::move(*run)};
}

}  // namespace gridprobe
