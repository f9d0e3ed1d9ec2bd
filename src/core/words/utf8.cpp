#include "core/words/utf8.hpp"

#include <utf8/unchecked.h>

#include <iterator>

namespace gridprobe {
namespace {

bool is_continuation(unsigned char byte) { return (byte & 0xc0U) == 0x80; }

}  // namespace

char32_t take_character(std::string_view& text) {
  const char* const start = &text.front();
  const char* at = start;
  const bool is_valid =
      (*at & 0x80) == 0 || utf8::find_invalid(at, at + text.substr(0, 4).size()) != at;
  const char32_t character = is_valid ? utf8::unchecked::next(at) : replacement_character;
  text.remove_prefix(is_valid ? at - start : 1);
  return character;
}

std::string_view take_simple(std::string_view& text) {
  std::size_t length = 0;
  while (length < text.size() && ' ' <= text[length] && text[length] <= '~' &&
         text[length] != '\\') {
    ++length;
  }
  const std::string_view simple = text.substr(0, length);
  text.remove_prefix(length);
  return simple;
}

void append_utf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) append_utf8(valid, take_character(text));
  return valid;
}

std::string_view clip_utf8(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text;
  while (limit > 0 && is_continuation(text[limit])) --limit;
  return text.substr(0, limit);
}

void keep_end(std::string& text, std::size_t limit) {
  constexpr std::string_view mark = "…";
  if (text.size() <= limit) return;
  if (limit < mark.size()) return text.clear();
  std::size_t start = text.size() - limit + mark.size();
  while (start < text.size() && is_continuation(text[start])) ++start;
  text.replace(0, start, mark);
}

}  // namespace gridprobe
