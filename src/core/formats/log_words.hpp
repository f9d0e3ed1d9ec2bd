#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/protocol.hpp"
#include "core/strings.hpp"

// The first half of reading a log: from any layout to a list of words.

namespace gridprobe {

/// More than any run can have.
inline constexpr std::size_t max_log_words = 400'000;

struct LogWord {
  /// Who wrote the word, as far as the layout shows.
  enum class Side : std::uint8_t {
    unknown,
    judge,
    player,
    aside,  ///< It stands in a line of prose, though an answer may yet claim it.
  };

  std::string_view text;
  Side side;
};

/// The words in `plain`, the text of a `PlainText`, without marks, arrows, labels and comments.
/// Stops one word past `max_log_words`.
std::vector<LogWord> find_log_words(const Protocol& protocol, std::string_view plain);

/// `word` as the protocol spells it, if it is a reply, the refusal or a number. Else empty.
std::string_view as_judges_word(const Protocol& protocol, std::string_view word);

}  // namespace gridprobe
