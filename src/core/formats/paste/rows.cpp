#include "core/formats/paste/rows.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "core/formats/paste/table.hpp"
#include "core/formats/paste/tokens.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

using namespace std::string_view_literals;

/// Symbols that also draw rules, headings and emphasis.
constexpr std::string_view ornaments = "-_*~";

/// Drops a bullet or a line's number from before a row: "- 101", "2. [1, 0, 1]".
std::string_view without_marker(std::string_view line) {
  std::string_view rest = line;
  const std::string_view marker = take_until(rest, ' ');
  if (rest.empty() || marker.empty()) return line;
  const bool bullet = marker == "-" || marker == "*" || marker == "+";
  const bool number =
      is_digits(marker.substr(0, marker.size() - 1)) && ".)"sv.contains(marker.back());
  if (!bullet && !number) return line;
  const Survey survey(rest);
  const bool one_row = survey.tokens == 1 && (survey.singles == 0 || is_plain_number(survey.first));
  return one_row || rest.starts_with('[') ? rest : line;
}

/// Drops a name from before cells: "grid = ", "Row 2: ", "np.array(".
std::string_view without_label(std::string_view line) {
  for (const std::string_view ending : {"(["sv, "="sv, ": "sv, ":["sv}) {
    const std::size_t at = line.rfind(ending);
    if (at == std::string_view::npos) continue;
    const std::string_view label = trim(line.substr(0, at));
    const std::string_view rest = line.substr(at + 1);
    const Survey survey(rest);
    if (!survey.clean || !(is_digits(label) || std::ranges::any_of(label, is_letter))) continue;
    // "n = 4" is the size, but "Test: 4" is only a title.
    const bool lone_number = survey.tokens == 1 && is_plain_number(survey.first);
    if (!lone_number || spells(label, "n") || spells(label, "t") || spells(label, "size")) {
      return rest;
    }
  }
  return line;
}

std::string_view without_comment(std::string_view line) {
  const std::size_t at = line.find("//");
  const bool has_words = at != std::string_view::npos && !Survey(line.substr(at)).clean &&
                         !line.substr(0, at).ends_with(':');
  return has_words ? line.substr(0, at) : line;
}

/// Whether a line that is not all cells is a title or a border, rather than a row with a mistake.
bool is_words(std::string_view line, const Survey& survey) {
  const bool heading = made_of(survey.first, "#") || made_of(survey.first, ornaments);
  const bool starts_with_cells = survey.first.size() > 1 && is_symbols(survey.first) && !heading;
  if (starts_with_cells || 2 * survey.cells > survey.tokens) return false;

  std::size_t cells = 0;
  std::size_t others = 0;
  int word = 0;
  for (const char c : line) {
    // Three letters make a word, or two of a script that needs fewer.
    word = is_letter(c) ? word + (c == PlainText::letter ? 3 : 2) : 0;
    if (gap_of(c) != Gap::none || ornaments.contains(c)) continue;
    // A word after many cells is more likely a slip in a row.
    if (word >= 6 && !is_cell_symbol(c) && cells <= others + 5) return true;
    ++(is_cell_symbol(c) ? cells : others);
  }
  return others >= cells;
}

class RowFinder {
 public:
  explicit RowFinder(const PlainText& text) : text_(&text), table_(text.text()) {}

  Read<std::vector<TextRow>> find() && {
    for (std::string_view rest = text_->text(); !rest.empty();) {
      const std::string_view line = table_.without_headings(take_until(rest, '\n'));
      if (is_in_output(trim(line))) continue;
      if (const std::string cells = table_.with_blanks_filled(line); !cells.empty()) {
        start_row(cells, line);
      } else if (const auto read = read_line(trim(line)); !read) {
        return std::unexpected(read.error());
      }
      if (rows_.size() > max_rows)
        return text_->error_at(trim(line), {"grid.too_many_rows", {max_rows}});
    }
    drop_rules();
    return std::move(rows_);
  }

 private:
  /// In a test's report, all from an Output caption after the grid to the next Input is no grid.
  /// Nor is the test's number, above its details and the first Input.
  bool is_in_output(std::string_view line) {
    const bool after_number = rows_.size() == 1 && is_digits(rows_.front().cells);
    if (after_number && !words_.empty() && is_caption_of(line, "input")) rows_.clear();
    in_output_ = in_output_ ? !is_caption_of(line, "input")
                            : rows_.size() > 1 && is_caption_of(line, "output");
    return in_output_;
  }

  Read<void> read_line(std::string_view line) {
    if (line.empty() || continue_list(line)) return {};
    if (is_symbols(line)) {
      start_row(line, line);
      return {};
    }
    line = without_label(without_marker(without_comment(line)));
    const Survey survey(line);
    if (!survey.clean && is_words(line, survey)) {
      const auto stray = std::ranges::find_if(
          line, [](char c) { return gap_of(c) == Gap::none && !is_cell_symbol(c); });
      if (std::ranges::any_of(line, is_letter)) words_ = {stray, stray + 1};
      return {};
    }
    const bool spaced = survey.spaced();
    bool skip_first = survey.counts_its_cells();
    bool joinable = false;
    while (const auto token = take_token(line)) {
      const std::optional<char> cell = spaced ? spaced_cell(token->text) : std::nullopt;
      if (cell && joinable && token->gap() == survey.weakest) {
        if (token->follows_empty_cell()) return text_->error_at(token->before, "grid.empty_cell");
        extend_row(*cell, token->text);
      } else {
        start_row(cell ? std::string_view(&*cell, 1) : token->text, token->text);
        if (rows_.size() > max_rows) break;
      }
      joinable = !std::exchange(skip_first, false) && cell;
    }
    return {};
  }

  /// Takes a line of a list printed one cell a line, where a comma says that the row goes on.
  bool continue_list(std::string_view line) {
    const bool was_open = std::exchange(list_open_, false);
    const auto token = take_token(line);
    const bool comma = line.ends_with(',');
    if (!token || !(was_open || comma) ||
        !made_of(line.substr(0, line.size() - (comma ? 1 : 0)), "\"'")) {
      return false;
    }
    const std::optional<char> cell = single_cell(token->text);
    if (!cell || !is_cell_symbol(*cell)) return false;
    if (!was_open) start_row({}, token->text);
    extend_row(*cell, token->text);
    list_open_ = comma;
    return true;
  }

  void extend_row(char cell, std::string_view token) {
    TextRow& row = rows_.back();
    row.cells += cell;
    row.place = {row.place.begin(), token.end()};
  }

  void start_row(std::string_view cells, std::string_view place) {
    rows_.push_back({std::string(cells), place, std::exchange(words_, {})});
  }

  /// "-----" is a row where other rows have dashes in them, and otherwise a rule.
  void drop_rules() {
    for (const char& ornament : ornaments) {
      const auto is_rule = [&](const TextRow& row) { return made_of(row.cells, {&ornament, 1}); };
      const auto mixes = [&](const TextRow& row) {
        return row.cells.contains(ornament) && !is_rule(row);
      };
      const auto has_cells = [&](const TextRow& row) {
        return is_symbols(row.cells) && !is_rule(row);
      };
      if (std::ranges::none_of(rows_, mixes) && std::ranges::any_of(rows_, has_cells)) {
        std::erase_if(rows_, is_rule);
      }
    }
  }

  const PlainText* text_;
  GridTable table_;
  std::vector<TextRow> rows_;
  std::string_view words_;
  bool list_open_ = false;
  bool in_output_ = false;
};

}  // namespace

Read<std::vector<TextRow>> find_rows(const PlainText& text) { return RowFinder(text).find(); }

}  // namespace gridprobe
