#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridprobe {

inline constexpr char32_t replacement_character = 0xfffd;

/// A file's bytes as valid UTF-8 with "\n" for every kind of line break. Reads UTF-8, UTF-16 and
/// UTF-32, with or without a byte order mark. Bytes that mean nothing become U+FFFD.
std::string decode_text(std::string_view bytes);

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

/// The ASCII character that `character` is a typeset, full-width or keycap form of; 0 if it is
/// invisible; else `character` itself. Every kind of space but the tab becomes ' '.
char32_t plain_form(char32_t character);

}  // namespace gridprobe
