#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/directive.hpp"
#include "core/words/text.hpp"

// The parts of a figure that links, saved runs and commands all write in the same words.

namespace gridprobe {

inline constexpr std::size_t max_drawing_bytes = 16'000;
inline constexpr std::size_t max_strip_steps = 12;

/// Directives that draw, without their '@' and joined by ';'.
Result<std::vector<Directive>> read_drawing(std::string_view text);
std::string write_drawing(std::span<const Directive> drawing);

/// Steps with commas or spaces between them. "last" is INT_MAX.
Result<std::vector<int>> read_strip(std::string_view text);
std::string write_strip(std::span<const int> steps);

}  // namespace gridprobe
