#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "ui/theme.hpp"

// A player's source, coloured and wrapped for a narrow panel.

namespace gridprobe::ui {

struct Lexeme {
  std::string_view text;
  Colour colour;
};

/// The lexeme that starts a line of C++ or Python, which is not empty. It is only for colours.
Lexeme first_lexeme(const Colours& colours, std::string_view line);

/// One row on the screen: a line of the file, or a piece of one that is too long.
struct Row {
  int number;
  std::string_view text;
  std::size_t indent = 0;  ///< In columns, for a piece after the first.
  bool in_comment = false;
};

/// With no tabs or carriage returns, as `wrap` requires.
std::string with_plain_spaces(std::string_view file);

std::vector<Row> wrap(std::string_view file, std::size_t columns);

}  // namespace gridprobe::ui
