#include "core/strings.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace gridprobe {
namespace {

/// The bytes in the printable character that starts `text`, or 0 if none does.
std::size_t printable_length(std::string_view text) {
  std::string_view rest = text;
  const char32_t character = take_character(rest);
  const std::size_t length = text.size() - rest.size();
  if (length == 1) return ' ' <= character && character <= '~' ? 1 : 0;
  return character >= 0xa0 ? length : 0;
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

std::string excerpt(std::string_view text, std::size_t limit) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string shown;
  for (; !text.empty() && limit > 0; --limit) {
    const std::size_t length = printable_length(text);
    if (length > 0) {
      shown += text.substr(0, length);
    } else {
      const unsigned byte = static_cast<unsigned char>(text.front());
      shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text.empty() ? shown : shown + "…";
}

}  // namespace gridprobe
