#include "core/formats/unicode.hpp"

#include <algorithm>
#include <array>

#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;

struct Encoding {
  std::size_t unit_bytes = 1;
  bool big_endian = false;

  char32_t first_unit(std::string_view bytes) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < unit_bytes; ++i) {
      unit = (unit << 8U) | static_cast<unsigned char>(bytes[big_endian ? i : unit_bytes - 1 - i]);
    }
    return unit;
  }

  char32_t take(std::string_view& bytes) const {
    if (unit_bytes == 1) return take_character(bytes);
    char32_t code = bytes.size() < unit_bytes ? replacement_character : first_unit(bytes);
    bytes.remove_prefix(std::min(bytes.size(), unit_bytes));
    if (code >> 10U == 0xd800 >> 10U && bytes.size() >= unit_bytes) {
      if (const char32_t low = first_unit(bytes); low >> 10U == 0xdc00 >> 10U) {
        code = 0x10000 + ((code - 0xd800) << 10U) + (low - 0xdc00);
        bytes.remove_prefix(unit_bytes);
      }
    }
    return is_character(code) ? code : replacement_character;
  }
};

/// Without a byte order mark, the encoding in which the start holds the most ASCII wins, since
/// ASCII in a wide encoding has zero bytes that UTF-8 text never has.
Encoding encoding_of(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4096);
  Encoding best;
  std::size_t most_ascii = 0;
  for (const Encoding wide : std::to_array<Encoding>({{4}, {4, true}, {2}, {2, true}})) {
    if (start.size() < wide.unit_bytes) continue;
    if (wide.first_unit(start) == byte_order_mark) return wide;
    std::size_t ascii = 0;
    for (std::size_t at = 0; at + wide.unit_bytes <= start.size(); at += wide.unit_bytes) {
      const char32_t unit = wide.first_unit(start.substr(at));
      if ('\t' <= unit && unit <= '~') ascii += wide.unit_bytes;
    }
    // A stray zero byte in UTF-8 text, or at its end, must not count.
    if (ascii > std::max({most_ascii, wide.unit_bytes, start.size() / 64})) {
      best = wide;
      most_ascii = ascii;
    }
  }
  return best;
}

struct Likeness {
  char32_t first;
  char32_t last;
  char plain;
};

constexpr auto likenesses = std::to_array<Likeness>({
    {0x00a0, 0x00a0, ' '}, {0x00ab, 0x00ab, '"'}, {0x00ad, 0x00ad, 0},   {0x00bb, 0x00bb, '"'},
    {0x034f, 0x034f, 0},   {0x061c, 0x061c, 0},   {0x1680, 0x1680, ' '}, {0x180e, 0x180e, 0},
    {0x2000, 0x200a, ' '}, {0x200b, 0x200f, 0},   {0x2010, 0x2015, '-'}, {0x2018, 0x201b, '\''},
    {0x201c, 0x201f, '"'}, {0x202a, 0x202e, 0},   {0x202f, 0x202f, ' '}, {0x205f, 0x205f, ' '},
    {0x2060, 0x206f, 0},   {0x20e3, 0x20e3, 0},   {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'}, {0x300c, 0x300f, '"'}, {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'}, {0x3164, 0x3164, ' '}, {0xfe00, 0xfe0f, 0},   {0xfeff, 0xfeff, 0},
});

}  // namespace

std::string decode_text(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  std::string text;
  text.reserve(bytes.size() / encoding.unit_bytes);
  bool after_return = false;
  while (!bytes.empty()) {
    const char32_t character = encoding.take(bytes);
    if (character == '\n' || character == '\r') {
      if (character == '\r' || !after_return) text += '\n';
    } else if (character == 0x85 || character == 0x2028 || character == 0x2029) {
      text += '\n';
    } else if (character != byte_order_mark || !text.empty()) {
      append_utf8(text, character);
    }
    after_return = character == '\r';
    if (encoding.unit_bytes == 1 && !after_return) text += take_simple(bytes);
  }
  return text;
}

char32_t plain_form(char32_t character) {
  if (character < 0x7f) {
    if (character >= ' ' || character == '\t' || character == '\n') return character;
    if (character == '\v' || character == '\f') return ' ';
    constexpr char32_t dos_end_of_file = 0x1a;
    return character == dos_end_of_file ? 0 : character;
  }
  if (0xff01 <= character && character <= 0xff5e) return character - 0xff01 + '!';
  for (const Likeness& likeness : likenesses) {
    if (likeness.first <= character && character <= likeness.last) {
      return static_cast<char32_t>(likeness.plain);
    }
  }
  return character;
}

std::string in_plain_forms(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    if (const char32_t form = plain_form(take_character(text))) append_utf8(plain, form);
  }
  return plain;
}

}  // namespace gridprobe
