#pragma once

#include <array>
#include <string_view>

#include "app/playground.hpp"
#include "core/scene.hpp"
#include "core/scene_names.hpp"

// How commands and readouts spell each enumerator, in the order declared.

namespace gridprobe {

inline constexpr auto mode_names = std::to_array<std::string_view>(
    {"inspect", "paint", "tool", "highlight", "ask", "answer", "note"});
inline constexpr auto tab_names =
    std::to_array<std::string_view>({"step", "log", "source", "setup"});

constexpr std::string_view name_of(Mode mode) { return name_in(mode_names, mode); }
constexpr std::string_view name_of(Tab tab) { return name_in(tab_names, tab); }
constexpr std::string_view name_of(View view) { return name_in(view_names, view); }
constexpr std::string_view name_of(Theme theme) { return name_in(theme_names, theme); }

/// A solver's name, or the kind of recording.
inline std::string_view player_name(const Scene& scene) {
  return scene.recording ? name_in(kind_names, scene.recording->kind) : scene.solver->name;
}

}  // namespace gridprobe
