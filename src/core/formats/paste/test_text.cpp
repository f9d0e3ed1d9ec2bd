#include "core/formats/paste/test_text.hpp"

#include <algorithm>
#include <string_view>

#include "core/formats/paste/tokens.hpp"
#include "core/formats/test_file.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// Blanks separators, a table's rule, and the ".0" that a spreadsheet gives a whole number.
void blank_punctuation(const Look& look, PlainText& text, std::string_view line) {
  if (line.contains("--") && made_of(line, "-+|: ") && !is_own_symbol(look, '-')) text.blank(line);
  for (std::string_view rest = line; const auto token = take_token(rest);) {
    const std::string_view word = token->text;
    const std::size_t point = word.find('.');
    if (point < word.size() && is_integer(word.substr(0, point)) && word.ends_with('0') &&
        made_of(word.substr(point + 1), "0")) {
      text.blank(word.substr(point));
    }
  }
  for (const char& c : line) {
    if (c != ' ' && gap_of(c) != Gap::none && !is_own_symbol(look, c)) text.blank({&c, 1});
  }
}

/// Blanks "t =", "n =" and "m =", and the name of a list. An m that comes first is left as a fault.
void blank_names(PlainText& text, std::string_view line, bool first) {
  for (std::string_view rest = line; rest.contains('='); first = false) {
    const std::string_view before = take_until(rest, '=');
    const std::string_view side = trim(before);
    const std::string_view name = side.substr(side.find_last_of(" \t,;") + 1);
    const bool is_list = trim(rest).starts_with('[') || trim(rest).starts_with('{');
    if (is_list || spells(name, "t") || spells(name, "n") || (spells(name, "m") && !first)) {
      text.blank({name.begin(), rest.begin()});
    }
  }
}

/// Whether a trimmed line is words. One stray letter is rather a mistake in a line of the test.
bool is_title(const Look& look, std::string_view line) {
  const auto is_foreign = [&look](char c) { return is_letter(c) && !is_own_symbol(look, c); };
  return !is_digit(line.front()) && std::ranges::count_if(line, is_foreign) > 1;
}

/// Leaves the test alone in `text`, and returns its first line. Words inside it stay, as faults.
std::string_view isolate_test(const Look& look, PlainText& text) {
  std::string_view first;
  auto end = text.text().begin();
  for (std::string_view rest = text.text(); !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    blank_names(text, line, first.empty());
    blank_punctuation(look, text, line);
    line = trim(line);
    if (line.empty()) continue;
    if (!first.empty() && is_caption_of(line, "output")) break;
    if (!is_title(look, line)) {
      if (first.empty()) first = line;
      end = line.end();
    } else if (first.empty()) {
      text.blank(line);
    }
  }
  text.blank({end, text.text().end()});
  return first;
}

}  // namespace

Read<std::vector<Grid>> read_pasted_test(const Problem& problem, PlainText& text) {
  const std::string_view first = isolate_test(problem.look, text);
  if (first.empty()) return text.error_at(text.text(), "test.none");
  const bool counts = problem.protocol.counts_games();
  Read<std::vector<Grid>> grids = read_test(problem, text, counts);
  // The count stands on a line of its own, unless the whole test does.
  if (grids || !counts || !first.contains(' ')) return grids;
  Read<std::vector<Grid>> single = read_test(problem, text, false);
  const bool one_line = first == trim(text.text());
  return single || !one_line || grids.error().comes_before(single.error()) ? single : grids;
}

}  // namespace gridprobe
