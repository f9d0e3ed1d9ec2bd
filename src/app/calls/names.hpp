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
inline constexpr auto nib_names =
    std::to_array<std::string_view>({"highlight", "box", "arrow", "path", "label"});
inline constexpr auto tab_names =
    std::to_array<std::string_view>({"step", "log", "source", "setup"});
inline constexpr auto origin_names = std::to_array<std::string_view>({"link", "visitor", "script"});
inline constexpr auto severity_names = std::to_array<std::string_view>({"error", "warning"});

constexpr Names names_of(Mode /*any*/) { return mode_names; }
constexpr Names names_of(Pen::Nib /*any*/) { return nib_names; }
constexpr Names names_of(Tab /*any*/) { return tab_names; }
constexpr Names names_of(View /*any*/) { return view_names; }
constexpr Names names_of(Theme /*any*/) { return theme_names; }
constexpr Names names_of(Origin /*any*/) { return origin_names; }
constexpr Names names_of(Diagnostic::Severity /*any*/) { return severity_names; }

constexpr std::string_view name_of(Mode mode) { return name_in(mode_names, mode); }
constexpr std::string_view name_of(Tab tab) { return name_in(tab_names, tab); }

/// A solver's name, or the kind of recording.
inline std::string_view player_name(const Scene& scene) {
  return scene.recording ? name_in(kind_names, scene.recording->kind) : scene.solver->name;
}

}  // namespace gridprobe
