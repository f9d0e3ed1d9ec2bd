#include "core/formats/figure_text.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

constexpr int last_of_steps = std::numeric_limits<int>::max();

}  // namespace

Result<std::vector<Directive>> read_drawing(std::string_view text) {
  if (text.size() > max_drawing_bytes) return failure("figure.long_drawing", {max_drawing_bytes});
  std::vector<Directive> drawing;
  while (!text.empty()) {
    const std::string_view piece = trim(take_until(text, ';'));
    if (piece.empty()) continue;
    auto directive = read_directive(std::string(piece.starts_with('@') ? "" : "@").append(piece));
    if (!directive || directive->cells.empty()) {
      return failure("figure.bad_mark", {drawing.size() + 1, Text::verbatim(excerpt(piece))});
    }
    drawing.push_back(std::move(*directive));
  }
  return drawing;
}

std::string write_drawing(std::span<const Directive> drawing) {
  std::string text;
  for (const Directive& mark : drawing) text.append(text.empty() ? "" : ";").append(mark.line, 1);
  return text;
}

Result<std::vector<int>> read_strip(std::string_view text) {
  std::string spaced = in_plain_forms(text);
  std::ranges::replace(spaced, ',', ' ');
  std::vector<int> steps;
  for (const std::string_view word : words(spaced)) {
    steps.push_back(spells(word, "last") ? last_of_steps : parse_integer(word).value_or(-1));
    if (steps.back() < 0) return failure("figure.bad_step", {Text::verbatim(excerpt(word))});
    if (steps.size() > max_strip_steps) return failure("figure.long_strip", {max_strip_steps});
  }
  return steps;
}

std::string write_strip(std::span<const int> steps) {
  std::string text;
  for (const int step : steps) {
    text.append(text.empty() ? "" : ",")
        .append(step == last_of_steps ? "last" : std::to_string(step));
  }
  return text;
}

}  // namespace gridprobe
