#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

// What links, saved runs and commands call the values of a scene's enumerations, in the order
// declared.

namespace gridprobe {

using Names = std::span<const std::string_view>;

inline constexpr auto view_names =
    std::to_array<std::string_view>({"player", "truth", "plain", "idea"});
inline constexpr auto theme_names = std::to_array<std::string_view>({"system", "light", "dark"});
inline constexpr auto kind_names = std::to_array<std::string_view>({"program", "hand", "log"});

constexpr std::string_view name_in(Names names, auto value) {
  return names[static_cast<std::size_t>(value)];
}

/// Sets `value` to the one called `name`, if there is one.
template <class Enum>
constexpr bool choose(Names names, std::string_view name, Enum& value) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] != name) continue;
    value = static_cast<Enum>(index);
    return true;
  }
  return false;
}

}  // namespace gridprobe
