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
constexpr char to_lower(char c) { return 'A' <= c && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_alphanumeric(char c) {
  return is_digit(c) || ('a' <= to_lower(c) && to_lower(c) <= 'z');
}

/// Whether `text` is `word`, in any case.
bool spells(std::string_view text, std::string_view word);

/// Whether `text` is one or more digits.
bool is_digits(std::string_view text);

/// Whether `text` is digits, with or without a minus sign, however many.
bool is_integer(std::string_view text);

/// Removes and returns what comes before the first `separator`, and removes that too.
std::string_view take_until(std::string_view& text, char separator);

std::string_view trim(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of characters between white space.
std::vector<std::string_view> words(std::string_view text);

std::string join(std::span<const std::string> pieces, std::string_view separator);

/// Someone else's text made safe to quote in a message, and cut with an ellipsis after `limit`
/// characters. Control characters and bytes that are not UTF-8 become `\xNN`, and invisible
/// characters `\uNNNN` or `\UNNNNNNNN`.
std::string excerpt(std::string_view text, std::size_t limit = 40);

/// `value` with at most three decimals.
std::string decimal(double value);

/// The decimal number that is all of `text`, if it fits in `Integer`.
template <class Integer = int>
std::optional<Integer> parse_integer(std::string_view text) {
  Integer value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// The same, or one with a power of ten, as limits are written: "2e5".
template <class Integer = int>
std::optional<Integer> parse_round_number(std::string_view text) {
  const std::size_t e = text.find_first_of("eE");
  if (e == std::string_view::npos) return parse_integer<Integer>(text);
  const auto zeros = parse_integer<unsigned char>(text.substr(e + 1));
  if (!zeros || !is_integer(text.substr(0, e))) return std::nullopt;
  return parse_integer<Integer>(std::string(text.substr(0, e)).append(*zeros, '0'));
}

}  // namespace gridprobe
