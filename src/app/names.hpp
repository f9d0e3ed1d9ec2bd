#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "app/playground.hpp"
#include "core/scene.hpp"

// How commands and readouts spell each enumerator, in the order declared.

namespace gridprobe {

inline constexpr auto mode_names = std::to_array<std::string_view>(
    {"inspect", "paint", "tool", "highlight", "ask", "answer", "note"});
inline constexpr auto tab_names =
    std::to_array<std::string_view>({"step", "log", "source", "setup"});
inline constexpr auto view_names = std::to_array<std::string_view>({"player", "truth"});
inline constexpr auto theme_names = std::to_array<std::string_view>({"system", "light", "dark"});
inline constexpr auto recording_names = std::to_array<std::string_view>({"program", "hand", "log"});

constexpr std::string_view name_of(Mode mode) { return mode_names[std::to_underlying(mode)]; }
constexpr std::string_view name_of(Tab tab) { return tab_names[std::to_underlying(tab)]; }
constexpr std::string_view name_of(View view) { return view_names[std::to_underlying(view)]; }
constexpr std::string_view name_of(Theme theme) { return theme_names[std::to_underlying(theme)]; }

/// A solver's name, or the kind of recording.
inline std::string_view player_name(const Scene& scene) {
  return scene.recording ? recording_names[std::to_underlying(scene.recording->kind)]
                         : scene.solver->name;
}

}  // namespace gridprobe
