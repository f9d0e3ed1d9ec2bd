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

}  // namespace

std::optional<TestReport> read_report(const Problem& problem, std::string_view text) {
  // With no verbs, nothing tells a test from a sample's replies.
  if (!has_verbs(problem.protocol)) return std::nullopt;
  const std::string_view input = above(text, [&](std::string_view line) {
    return is_caption_of(line, "output") || starts_with_verb(problem.protocol, line);
  });
  if (input.size() == text.size()) return std::nullopt;

  Read<std::vector<Grid>> grids = read_grids(problem, input);
  const bool has_rows = above(input, [&](auto line) { return is_row(problem, line); }) != input;
  if (!has_rows && (!grids || is_judges_talk(problem, input, *grids))) return std::nullopt;
  return TestReport{std::move(grids), above(text.substr(input.size()), [](std::string_view line) {
                      return is_caption_of(line, "answer") || is_caption_of(line, "checker");
                    })};
}

}  // namespace gridprobe
