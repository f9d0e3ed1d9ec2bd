#include "core/words/strings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

/// Unicode's default-ignorable characters, and its spaces and line breaks beyond ASCII.
constexpr auto invisibles = std::to_array<CodeRange>({
    {0x00a0, 0x00a0}, {0x00ad, 0x00ad}, {0x034f, 0x034f},   {0x061c, 0x061c},   {0x115f, 0x1160},
    {0x1680, 0x1680}, {0x17b4, 0x17b5}, {0x180b, 0x180f},   {0x2000, 0x200f},   {0x2028, 0x202f},
    {0x205f, 0x206f}, {0x3000, 0x3000}, {0x3164, 0x3164},   {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},
    {0xffa0, 0xffa0}, {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
});

/// Whether a reader would miss `character` after `shown`, or take it for a plain space.
bool is_invisible(char32_t character, std::string_view shown) {
  // Emoji and several scripts are spelt with joiners, which then show in the shape of the text.
  const bool joins = character == 0x200c || character == 0x200d || character == 0xfe0f;
  if (joins && !shown.empty() && static_cast<unsigned char>(shown.back()) >= 0x80) return false;
  return std::ranges::any_of(invisibles, [character](CodeRange range) {
    return range.first <= character && character <= range.last;
  });
}

void append_escape(std::string& text, char letter, char32_t code, unsigned digits) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  text += {'\\', letter};
  while (digits-- > 0) text += hex[(code >> (4 * digits)) % 16];
}

/// Moves a character, or a byte that starts no printable one, from `text` to `shown`.
void show_next(std::string_view& text, std::string& shown) {
  const std::string_view start = text;
  const char32_t character = take_character(text);
  const std::size_t length = start.size() - text.size();
  if (length == 1 ? character < ' ' || character > '~' : character < 0xa0) {
    append_escape(shown, 'x', static_cast<unsigned char>(start.front()), 2);
    text = start.substr(1);
  } else if (length > 1 && is_invisible(character, shown)) {
    append_escape(shown, length < 4 ? 'u' : 'U', character, length < 4 ? 4 : 8);
  } else {
    shown += start.substr(0, length);
  }
}

}  // namespace

bool spells(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, {}, to_lower, to_lower);
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

bool is_integer(std::string_view text) {
  return is_digits(text.substr(text.starts_with('-') ? 1 : 0));
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + 1));
  return piece;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  for (text = trim(text); !text.empty(); text = trim(text.substr(found.back().size()))) {
    found.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return found;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  std::string joined;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) joined += separator;
    joined += piece;
  }
  return joined;
}

std::string decimal(double value) {
  const long long thousandths = std::llround(std::abs(value) * 1000);
  std::string text = (value < 0 ? "-" : "") + std::to_string(thousandths / 1000);
  if (thousandths % 1000 == 0) return text;
  text += '.' + std::to_string(1000 + (thousandths % 1000)).substr(1);
  return text.substr(0, text.find_last_not_of('0') + 1);
}

std::string excerpt(std::string_view text, std::size_t limit) {
  std::string shown;
  for (; !text.empty() && limit > 0; --limit) show_next(text, shown);
  return text.empty() ? shown : shown + "…";
}

}  // namespace gridprobe
