#pragma once

#include <cstddef>
#include <string_view>

#include "core/strings.hpp"
#include "core/text.hpp"

namespace gridprobe {

/// The character that starts at byte `at` of a player's word, safe to show in a message.
inline Text quote_character(std::string_view word, std::size_t at) {
  const auto continues = [](unsigned char byte) { return (byte & 0xc0U) == 0x80U; };
  std::size_t end = at + 1;
  while (end < word.size() && end < at + 4 && continues(word[end])) ++end;
  return Text::verbatim(excerpt(word.substr(at, end - at)));
}

}  // namespace gridprobe
