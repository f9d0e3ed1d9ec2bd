#include "core/play/directive.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

/// In the order of `Directive::Kind`.
constexpr auto directive_names = std::to_array<std::string_view>(
    {"@note", "@phase", "@clear", "@cell", "@box", "@arrow", "@path"});

/// Any board, and a cell beyond it on every side.
constexpr Range coordinates{0, 1'000'000'001};

std::string_view take_word(std::string_view& text) {
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
  text = trim(text.substr(word.size()));
  return word;
}

/// Takes the next word if it is one of `names`, in any case, and returns its index.
std::optional<int> take_name(std::string_view& text, std::span<const std::string_view> names) {
  std::string_view rest = text;
  const std::string_view word = take_word(rest);
  const auto found = std::ranges::find_if(names, [&](auto name) { return spells(word, name); });
  if (found == names.end()) return std::nullopt;
  text = rest;
  return static_cast<int>(found - names.begin());
}

std::vector<Cell> take_cells(std::string_view& text, std::size_t most) {
  std::vector<Cell> cells;
  for (std::string_view rest = text; cells.size() < most; text = rest) {
    const int row = parse_integer(take_word(rest)).value_or(-1);
    const int col = parse_integer(take_word(rest)).value_or(-1);
    if (!coordinates.contains(row) || !coordinates.contains(col)) break;
    cells.push_back({row, col});
  }
  return cells;
}

}  // namespace

std::optional<Directive> read_directive(std::string_view line) {
  using enum Directive::Kind;
  if (!trim(line).starts_with('@') || line.size() > Directive::max_line_bytes) return std::nullopt;
  Directive directive{valid_utf8(trim(line))};
  std::string_view rest = directive.line;
  const std::optional<int> name = take_name(rest, directive_names);
  if (!name) return std::nullopt;
  const auto kind = directive.kind = static_cast<Directive::Kind>(*name);

  if (kind >= cell) {
    const std::size_t least = kind == box || kind == arrow ? 2 : 1;
    directive.cells = take_cells(rest, kind == path ? rest.size() : least);
    if (directive.cells.size() < least) return std::nullopt;
    if (const std::optional<int> colour = take_name(rest, colour_names)) {
      const int tone = std::to_underlying(Tone::red) + *colour;
      directive.tone = std::min(static_cast<Tone>(tone), Tone::grey);
    }
  }
  const bool needs_text = kind == note || kind == phase;
  if (kind != cell && rest.empty() == needs_text) return std::nullopt;
  std::string text(rest);
  std::ranges::replace(text, '\t', ' ');
  directive.text = excerpt(text, needs_text ? Directive::max_text : Directive::max_label);
  return directive;
}

std::string without_directives(std::string_view remarks) {
  std::string kept;
  while (!remarks.empty()) {
    const std::string_view line = take_until(remarks, '\n');
    if (!read_directive(line)) kept.append(line) += '\n';
  }
  return kept;
}

}  // namespace gridprobe
