#include "core/formats/paste/tokens.hpp"

#include <algorithm>

#include "core/words/strings.hpp"

namespace gridprobe {

Gap gap_of(char c) {
  static constexpr auto gaps = [] {
    std::array<Gap, 256> table{};
    const auto set = [&table](Gap gap, std::string_view separators) {
      for (const char separator : separators) table[static_cast<unsigned char>(separator)] = gap;
    };
    set(Gap::space, " \t\"'`>!");
    set(Gap::comma, ",|&");
    set(Gap::semicolon, ";/");
    set(Gap::bracket, "[]{}()");
    return table;
  }();
  return gaps[static_cast<unsigned char>(c)];
}

Gap Token::gap() const {
  Gap strongest = Gap::none;
  for (const char c : before) strongest = std::max(strongest, gap_of(c));
  return strongest;
}

bool Token::follows_empty_cell() const {
  return std::ranges::any_of(std::string_view(",;\t"),
                             [this](char c) { return before.find(c) != before.rfind(c); });
}

std::optional<Token> take_token(std::string_view& line) {
  const auto separates = [](char c) { return gap_of(c) != Gap::none; };
  const auto* const first = std::find_if_not(line.data(), line.data() + line.size(), separates);
  const auto* const last = std::find_if(first, line.data() + line.size(), separates);
  if (first == last) return std::nullopt;
  const Token token{{first, last}, {line.data(), first}};
  line.remove_prefix(token.before.size() + token.text.size());
  return token;
}

bool made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_symbols(std::string_view token) { return std::ranges::all_of(token, is_cell_symbol); }

bool is_plain_number(std::string_view token) { return !is_symbols(token) && is_integer(token); }

std::optional<char> single_cell(std::string_view token) {
  if (token.size() == 1) return token[0];
  if (spells(token, "true")) return '1';
  if (spells(token, "false")) return '0';
  const std::size_t e = token.find_first_of("eE");
  if (e < token.size() && token.ends_with('0') && made_of(token.substr(e + 1), "+0")) {
    token = token.substr(0, e);
  }
  const bool decimal = token.starts_with("0.") || token.starts_with("1.");
  if (token == "0" || token == "1" || (decimal && made_of(token.substr(2), "0"))) return token[0];
  return std::nullopt;
}

std::optional<char> spaced_cell(std::string_view token) {
  if (const std::optional<char> cell = single_cell(token)) return cell;
  const auto stray = std::ranges::find_if_not(token, is_cell_symbol);
  return stray == token.end() || is_integer(token) ? std::nullopt : std::optional(*stray);
}

Survey::Survey(std::string_view line) {
  while (const auto token = take_token(line)) {
    const std::string_view text = token->text;
    if (tokens == 0) first = text;
    if (tokens == 1) second = text;
    if (tokens++ > 0) weakest = std::min(weakest, token->gap());
    const std::optional<char> cell = single_cell(text);
    singles += cell ? 1 : 0;
    cells += cell && is_cell_symbol(*cell) ? 1 : 0;
    clean = clean && (is_symbols(text) || is_plain_number(text) || (cell && text.size() > 1));
  }
}

bool Survey::spaced() const {
  if (tokens == 2 && is_plain_number(first) && is_plain_number(second)) return false;
  return tokens > 1 && 2 * singles > tokens;
}

bool Survey::counts_its_cells() const {
  const auto n = parse_integer<std::uint16_t>(first);
  return n && *n > 1 && tokens == (std::size_t{*n} * *n) + 1;
}

bool is_caption_of(std::string_view line, std::string_view word) {
  if (line.size() > 24) return false;
  while (const auto token = take_token(line)) {
    if (spells(token->text.substr(0, word.size()), word)) return true;
  }
  return false;
}

}  // namespace gridprobe
