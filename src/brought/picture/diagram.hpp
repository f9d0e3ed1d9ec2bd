#pragma once

#include <optional>
#include <string_view>

#include "core/board/grid.hpp"
#include "core/board/look.hpp"

namespace gridprobe::brought {

/// A board with more cells than this is drawn sparse: it has marks, and nothing in its cells.
inline constexpr int max_drawn_cells = 1 << 22;

/// What a test shows of itself.
struct Diagram {
  Grid grid;
  Look look = {};
};

/// The first grid in a test, or else its first array, as one row. Absent if it has neither.
std::optional<Diagram> diagram_of(std::string_view test);

/// The size that the numbers at the head of a test give, if `least` fits in it. Otherwise `least`.
Size stated_size(std::string_view test, Size least, bool is_one_row);

}  // namespace gridprobe::brought
