#pragma once

#include <optional>
#include <span>

#include "core/problem.hpp"

namespace gridprobe::battleship {

std::span<const Family> families();

/// A board in the style of the family `random`. Requires what `tile` does.
Grid irregular_board(Size size, int ships, std::optional<Cell> place, Random& random);

}  // namespace gridprobe::battleship
