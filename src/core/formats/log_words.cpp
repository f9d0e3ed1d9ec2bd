#include "core/formats/log_words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "core/formats/plain_text.hpp"
#include "core/strings.hpp"

namespace gridprobe {
namespace {

using Side = LogWord::Side;

/// What people write before the judge's part of a line.
constexpr auto judge_labels = std::to_array<std::string_view>(
    {"n", "t", "judge", "jury", "interactor", "reply", "response", "got", "read"});

/// Takes the '<' or '>' from the start of a line, also as "<<" or "->". Returns 0 if there is none.
char take_mark(std::string_view& line) {
  if (line.starts_with("->")) line.remove_prefix(1);
  if (!line.starts_with('<') && !line.starts_with('>')) return 0;
  const char mark = line.front();
  line.remove_prefix(std::min(line.find_first_not_of(mark), line.size()));
  if (line.starts_with("- ")) line.remove_prefix(1);
  line = trim(line);
  return mark;
}

bool starts_with_verb(const Protocol& protocol, std::string_view line) {
  return line.starts_with(protocol.query_verb) || line.starts_with(protocol.answer_verb);
}

/// How a log tells the judge's lines from the player's, if it does.
struct LogLayout {
  char player_mark = 0;   ///< Lines start with '<' and '>'.
  bool sections = false;  ///< "Input" and "Output" head the two sides, as in a statement's sample.

  LogLayout(const Protocol& protocol, std::string_view rest) {
    bool points_left = false;
    bool input = false;
    bool output = false;
    while (!rest.empty()) {
      std::string_view line = trim(take_until(rest, '\n'));
      input = input || side_of_heading(line) == Side::judge;
      output = output || side_of_heading(line) == Side::player;
      const char mark = take_mark(line);
      points_left = points_left || mark == '<';
      if (player_mark == 0 && starts_with_verb(protocol, line)) player_mark = mark;
    }
    // A log with only '>' is a plain one, quoted.
    if (!points_left) player_mark = 0;
    if (points_left && player_mark == 0) player_mark = '>';
    sections = input && output && !points_left;
  }

  static Side side_of_heading(std::string_view line) {
    if (spells(line.substr(0, 7), "sample ")) line.remove_prefix(7);
    if (spells(line.substr(0, 5), "input")) return Side::judge;
    return spells(line.substr(0, 6), "output") ? Side::player : Side::unknown;
  }
};

class WordFinder {
 public:
  explicit WordFinder(const Protocol& protocol) : protocol_(&protocol) {}

  std::vector<LogWord> find(std::string_view rest) && {
    const LogLayout layout(*protocol_, rest);
    Side section = Side::unknown;
    while (!rest.empty() && words_.size() <= max_log_words) {
      std::string_view line = trim(take_until(rest, '\n'));
      const char mark = take_mark(line);
      if (layout.player_mark != 0) {
        if (mark != 0) add(line, mark == layout.player_mark ? Side::player : Side::judge, is_space);
      } else if (layout.sections && LogLayout::side_of_heading(line) != Side::unknown) {
        section = LogLayout::side_of_heading(line);
      } else if (!line.starts_with("```") && !spells(line, "copy")) {
        add_plain(line.substr(0, std::min(line.find('#'), line.find("//"))), section);
      }
    }
    return std::move(words_);
  }

 private:
  static bool is_punctuation(char c) {
    return is_space(c) || is_pictograph(c) || std::string_view(":=,;|<>()[]`\"").contains(c);
  }

  void add(std::string_view line, Side side, bool (*separates)(char)) {
    while (words_.size() <= max_log_words) {
      const auto first = std::ranges::find_if_not(line, separates);
      const std::string_view word(first, std::find_if(first, line.end(), separates));
      if (word.empty()) return;
      line = {word.end(), line.end()};
      words_.push_back({word, side});
    }
  }

  void add_plain(std::string_view line, Side side) {
    const auto start = static_cast<std::ptrdiff_t>(words_.size());
    add(line, side, is_punctuation);
    const auto is_shaft = [](const LogWord& word) { return word.text == "-" || word.text == "--"; };
    words_.erase(std::remove_if(words_.begin() + start, words_.end(), is_shaft), words_.end());
    const auto first = words_.begin() + start;

    const auto verb = std::find_if(
        first, words_.end(), [this](const LogWord& word) { return protocol_->is_verb(word.text); });
    const auto is_prose = [this](const LogWord& word) {
      return as_judges_word(*protocol_, word.text).empty();
    };
    if (verb != words_.end()) {
      // "Query 3: ? 1 2" and "3: ? 1 2", but not the size in "4 ? 1 2".
      const bool labelled = std::any_of(first, verb, is_prose) ||
                            std::string_view(line.data(), verb->text.data()).contains(':');
      if (labelled) words_.erase(first, verb);
    } else if (first != words_.end() && is_label(first->text) &&
               std::none_of(first + 1, words_.end(), is_prose)) {
      words_.erase(first);
    } else if (std::any_of(first, words_.end(), is_prose) &&
               !starts_with_verb(*protocol_, first->text)) {
      for (LogWord& word : std::span(first, words_.end())) word.side = Side::aside;
    }
  }

  static bool is_label(std::string_view word) {
    return std::ranges::any_of(judge_labels, [word](auto label) { return spells(word, label); });
  }

  const Protocol* protocol_;
  std::vector<LogWord> words_;
};

}  // namespace

std::vector<LogWord> find_log_words(const Protocol& protocol, std::string_view plain) {
  return WordFinder(protocol).find(plain);
}

std::string_view as_judges_word(const Protocol& protocol, std::string_view word) {
  const auto is = [word](std::string_view known) { return spells(word, known); };
  if (is(protocol.refusal)) return protocol.refusal;
  const auto reply = std::ranges::find_if(protocol.reply_words, is);
  if (reply != protocol.reply_words.end()) return *reply;
  return is_integer(word) ? word : std::string_view();
}

}  // namespace gridprobe
