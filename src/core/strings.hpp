#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridprobe {

/// ASCII white space, whatever the locale.
constexpr bool is_space(char c) { return c == ' ' || ('\t' <= c && c <= '\r'); }
constexpr bool is_digit(char c) { return '0' <= c && c <= '9'; }

std::string_view trim(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of characters between white space.
std::vector<std::string_view> words(std::string_view text);

std::string join(std::span<const std::string> pieces, std::string_view separator);

/// Someone else's text made safe to quote in a message: valid UTF-8 without control characters
/// (others become `\xNN`), cut with an ellipsis after `limit` characters.
std::string excerpt(std::string_view text, std::size_t limit = 40);

/// The decimal number that is all of `text`, if it fits in `Integer`.
template <class Integer = int>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace gridprobe
