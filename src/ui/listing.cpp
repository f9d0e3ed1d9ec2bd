#include "ui/listing.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/words/strings.hpp"

namespace gridprobe::ui {
namespace {

bool is_word_character(char c) { return is_alphanumeric(c) || c == '_'; }

bool is_keyword(std::string_view word) {
  static constexpr auto keywords = std::to_array<std::string_view>(
      {"auto",     "bool", "break", "char",      "class",   "const",  "constexpr", "continue",
       "def",      "elif", "else",  "false",     "for",     "if",     "import",    "in",
       "inline",   "int",  "long",  "namespace", "private", "public", "return",    "struct",
       "template", "true", "using", "void",      "while"});
  return std::ranges::find(keywords, word) != keywords.end();
}

}  // namespace

Lexeme first_lexeme(const Colours& colours, std::string_view line) {
  if (line.starts_with("//") || line.starts_with('#')) return {line, colours.muted};
  if (line.starts_with('"')) {
    const std::size_t end = line.find('"', 1);
    return {line.substr(0, end == std::string_view::npos ? end : end + 1), colours.good};
  }
  const bool in_word = is_word_character(line.front());
  const auto ends = [&](char c) {
    return is_word_character(c) != in_word || c == '"' || c == '/' || c == '#';
  };
  const std::string_view text(line.begin(), std::find_if(line.begin() + 1, line.end(), ends));
  if (is_digit(text.front())) return {text, colours.tone(Tone::negative)};
  return {text, in_word && is_keyword(text) ? colours.tone(Tone::region) : colours.text};
}

std::string with_plain_spaces(std::string_view file) {
  std::string plain;
  for (const char c : file) {
    if (c != '\r') plain.append(c == '\t' ? 4 : 1, c == '\t' ? ' ' : c);
  }
  return plain;
}

std::vector<Row> wrap(std::string_view file, std::size_t columns) {
  std::vector<Row> rows;
  int number = 0;
  for (const std::string_view line :
       split(file.substr(0, file.find_last_not_of(" \n") + 1), '\n')) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), columns / 4) + 4;
    Row row{++number, line};
    while (row.indent + row.text.size() > columns) {
      const std::size_t start = row.text.find_first_not_of(' ');
      std::size_t last = row.text.rfind(' ', columns - row.indent);
      if (last == std::string_view::npos || last <= start)
        last = row.text.rfind('(', columns - row.indent - 1);
      if (last == std::string_view::npos || last <= start) break;
      const std::string_view piece = row.text.substr(0, last + 1);
      rows.push_back({number, piece, row.indent, row.in_comment});
      row = {number, row.text.substr(last + 1), indent, row.in_comment || piece.contains("//")};
    }
    rows.push_back(row);
  }
  return rows;
}

}  // namespace gridprobe::ui
