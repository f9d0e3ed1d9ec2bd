#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/board/look.hpp"
#include "core/formats/plain_text.hpp"

// The pieces that one line of a pasted grid is made of.

namespace gridprobe {

/// Far more than the rows of the largest run, and few enough to keep in memory.
inline constexpr std::size_t max_rows = 20000;

/// Whether people write cells with this byte of a `PlainText`.
inline bool is_cell_symbol(char c) {
  // A table, because a branch on each of a million random cells is slow.
  static constexpr auto symbols = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
      const auto symbol = static_cast<char>(byte);
      table[byte] = is_pictograph(symbol) || std::string_view("01.#-_*~@xXoOS").contains(symbol);
    }
    return table;
  }();
  return symbols[static_cast<unsigned char>(c)];
}

inline bool is_own_symbol(const Look& look, char c) {
  return std::ranges::find(look.symbols, c, &Symbol::letter) != look.symbols.end();
}

/// What stands between two tokens. Single cells form a row across the weakest gaps in their line,
/// so "1;0;1" is one row and "1 0; 0 1" is two.
enum class Gap : std::uint8_t { none, space, comma, semicolon, bracket };

Gap gap_of(char c);

struct Token {
  std::string_view text;
  std::string_view before;  ///< The separators since the last token.

  Gap gap() const;
  /// Whether a spreadsheet had an empty cell just before this one.
  bool follows_empty_cell() const;
};

std::optional<Token> take_token(std::string_view& line);

bool made_of(std::string_view text, std::string_view characters);
bool is_symbols(std::string_view token);

/// A whole number that cannot be read as cells.
bool is_plain_number(std::string_view token);

/// The one cell that a token among others stands for: a character, "true", "1.0" or "0.0e+00".
std::optional<char> single_cell(std::string_view token);

/// The same, but a word among single cells, such as "NaN", is one faulty cell.
std::optional<char> spaced_cell(std::string_view token);

/// What a line's tokens are like.
struct Survey {
  std::string_view first;
  std::string_view second;
  std::size_t tokens = 0;
  std::size_t singles = 0;
  std::size_t cells = 0;  ///< Singles that are cell symbols.
  Gap weakest = Gap::bracket;
  bool clean = true;  ///< Every token is cells or a number.

  explicit Survey(std::string_view line);

  /// Whether single cells are to be joined, unlike the numbers in "4 4" or in "1 3 101 101 101".
  bool spaced() const;

  /// Whether the line is n and then n * n single cells.
  bool counts_its_cells() const;
};

/// Whether a line is a short caption with this word: "Output", "OutputCopy", "Sample output 1:".
bool is_caption_of(std::string_view line, std::string_view word);

}  // namespace gridprobe
