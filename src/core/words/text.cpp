#include "core/words/text.hpp"

#include <array>
#include <charconv>

namespace gridprobe {

Text::Text(const char* key, std::initializer_list<Text> args) : prefix_(key), args_(args) {}

Text::Text(Cell cell) {
  // A solver names a cell or two for every query, so this makes no string but the result.
  constexpr int int_digits = 11;
  std::array<char, (2 * int_digits) + 4> buffer{'('};
  char* end = std::to_chars(&buffer[1], &buffer[1 + int_digits], cell.row).ptr;
  *end++ = ',';
  *end++ = ' ';
  end = std::to_chars(end, end + int_digits, cell.col).ptr;
  *end++ = ')';
  rest_.assign(buffer.data(), end);
}

Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text Text::keyed(const char* prefix, std::string_view name, std::initializer_list<Text> args) {
  Text text(prefix, args);
  text.rest_ = name;
  return text;
}

Text Text::verbatim(std::string_view words) {
  Text text;
  text.rest_ = words;
  return text;
}

std::string Text::word() const { return is_key() ? prefix_ + rest_ : rest_; }

bool Text::operator==(const Text& other) const {
  return is_key() == other.is_key() && word() == other.word() && args_ == other.args_;
}

std::unexpected<Text> failure(const char* key, std::initializer_list<Text> args) {
  return std::unexpected(Text(key, args));
}

}  // namespace gridprobe
