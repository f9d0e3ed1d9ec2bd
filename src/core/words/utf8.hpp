#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridprobe {

/// Whether `code` is in Unicode's range, and no surrogate.
constexpr bool is_character(char32_t code) {
  return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

inline constexpr char32_t replacement_character = 0xfffd;

/// Removes the first character from UTF-8 `text`, which must not be empty. A byte that starts no
/// character is taken alone, as U+FFFD.
char32_t take_character(std::string_view& text);

/// Removes and returns the printable ASCII, backslashes apart, at the start of `text`. Most text is
/// nothing else, and can be copied in one piece.
std::string_view take_simple(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

/// `text` with U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// At most `limit` bytes of `text`, cut between characters.
std::string_view clip_utf8(std::string_view text, std::size_t limit);

/// Leaves at most `limit` bytes of `text`: if it is longer, "…" and its last whole characters.
void keep_end(std::string& text, std::size_t limit);

}  // namespace gridprobe
