#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/problem.hpp"

// What problem.cpp puts together. Each part has a file of its name.

namespace gridprobe::down_or_right {

inline constexpr int max_n = 500;
inline constexpr std::uint8_t allowed = 0;
inline constexpr std::uint8_t blocked = 1;

const Rules& rules();
const Workshop& workshop();
const Tutor& tutor();
Illustration illustrate(const Grid& grid, Rect frame);
std::span<const Family> families();
std::unique_ptr<Judge> make_judge(const Grid& grid);
/// Why `moves` do not lead from the start to the goal, if they do not.
std::optional<Fault> check_path(const Grid& grid, std::string_view moves);
std::unique_ptr<Knowledge> make_knowledge(Sheet& sheet);

Answer textbook(Size size, Oracle& oracle);
Answer line_up(Size size, Oracle& oracle);
Answer both_ends(Size size, Oracle& oracle);
Answer forward_only(Size size, Oracle& oracle);
Answer always_vertical(Size size, Oracle& oracle);

}  // namespace gridprobe::down_or_right
