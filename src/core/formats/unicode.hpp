#pragma once

#include <string>
#include <string_view>

namespace gridprobe {

/// A file's bytes as valid UTF-8 with "\n" for every kind of line break. Reads UTF-8, UTF-16 and
/// UTF-32, with or without a byte order mark. Bytes that mean nothing become U+FFFD.
std::string decode_text(std::string_view bytes);

/// The ASCII character that `character` is a typeset, full-width or keycap form of; 0 if it is
/// invisible; else `character` itself. Every kind of space but the tab becomes ' '.
char32_t plain_form(char32_t character);

/// `text` with the full-width forms that a Chinese or Korean keyboard types made plain.
std::string in_plain_forms(std::string_view text);

}  // namespace gridprobe
