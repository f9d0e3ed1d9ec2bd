#include "core/formats/log/report.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/formats/log/layout.hpp"
#include "core/formats/paste/grid_text.hpp"
#include "core/formats/paste/tokens.hpp"
#include "core/formats/test_file.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// What stands above the first line that `ends` it, which gets the line trimmed. Else all of
/// `text`.
std::string_view above(std::string_view text, auto ends) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (ends(trim(line))) return {text.begin(), line.begin()};
  }
  return text;
}

bool has_line(std::string_view text, auto fits) { return above(text, fits).size() < text.size(); }

bool is_input_caption(std::string_view line) { return is_caption_of(line, "input"); }
bool is_checkers(std::string_view line) { return is_caption_of(line, "checker"); }
bool is_jurys(std::string_view line) { return is_caption_of(line, "answer") || is_checkers(line); }

/// Whether `input`, which reads as `grids`, is what a judge says in play and only has a test's
/// words.
bool is_judges_talk(const Problem& problem, std::string_view input, std::span<const Grid> grids) {
  std::string lines;
  std::string_view last_values;
  while (!input.empty()) {
    const std::string_view line = trim(take_until(input, '\n'));
    if (!line.empty()) lines.append(line) += '\n';
    if (!line.empty() && std::ranges::none_of(line, is_letter)) last_values = line;
  }
  // This judge opens with all of the test but its secret numbers.
  if (problem.protocol.opening == Protocol::Opening::symbols) {
    return !lines.contains(write_test(problem, grids));
  }
  // A reply has a line to itself, and no test ends in so short a line.
  return is_integer(last_values) && (last_values.size() == 1 || !problem.hides_bits());
}

/// Whether `line` is cells that a log would pass over, as it does not those that are digits.
bool is_row(const Problem& problem, std::string_view line) {
  const char free = problem.look.symbols[0].letter;
  const auto is_cell = [&](char c) { return c == ' ' || is_own_symbol(problem.look, c); };
  return problem.hides_bits() && !is_digit(free) && line.contains(free) &&
         std::ranges::all_of(line, is_cell);
}

/// Whether `line`, less any caption, is values that trail off.
bool is_cut(const Problem& problem, std::string_view line) {
  // Such a judge's own rows may end in dots.
  if (problem.protocol.opening == Protocol::Opening::symbols) return false;
  line.remove_prefix(line.find(':') + 1);
  return line.ends_with("...") && line != "..." && std::ranges::none_of(line, is_letter);
}

/// Absent if `input` may be the judge's side of a log.
std::optional<Read<std::vector<Grid>>> test_in(const Problem& problem, std::string_view input) {
  Read<std::vector<Grid>> grids = read_grids(problem, input);
  const auto is_of_test = [&](std::string_view line) {
    return is_row(problem, line) || (!grids && is_cut(problem, line));
  };
  const bool is_test =
      has_line(input, is_of_test) || (grids && !is_judges_talk(problem, input, *grids));
  if (!is_test) return std::nullopt;
  return grids;
}

/// `output`, less a last line that is cut short.
std::string_view whole_lines(std::string_view output) {
  output = trim(output);
  return output.ends_with("...") ? output.substr(0, output.rfind('\n') + 1) : output;
}

}  // namespace

std::optional<TestReport> read_report(const Problem& problem, std::string_view text) {
  // With no verbs, nothing tells a test from a sample's replies.
  if (!has_verbs(problem.protocol)) return std::nullopt;
  const auto starts_output = [&](std::string_view line) {
    return is_caption_of(line, "output") || starts_with_verb(problem.protocol, line);
  };
  const std::string_view input = above(text, starts_output);
  const std::string_view rest = text.substr(input.size());
  if (rest.empty()) return std::nullopt;
  const std::string_view output = above(rest, is_jurys);
  auto test = test_in(problem, input);

  const std::string_view later = rest.substr(above(rest, is_input_caption).size());
  const int lines_above = static_cast<int>(std::count(text.begin(), later.begin(), '\n'));
  // The blank lines keep a fault's place.
  const std::string later_input =
      std::string(lines_above, '\n').append(above(later, starts_output));
  if (auto later_test = test_in(problem, above(later_input, is_jurys))) {
    if (test) return TestReport{error_at(lines_above + 1, 0, {"grid.extra_game", {1}})};
    return TestReport{std::move(*later_test), whole_lines(above(output, is_input_caption))};
  }
  // Only a judge's report has a checker's log, and its input is a test whatever it looks like.
  if (!test && later.empty() && has_line(input, is_input_caption) && has_line(rest, is_checkers)) {
    if (auto grids = read_grids(problem, input); !grids) test = std::move(grids);
  }
  if (!test) return std::nullopt;
  return TestReport{std::move(*test), whole_lines(output)};
}

}  // namespace gridprobe
