#pragma once

#include <string>
#include <string_view>

#include "core/formats/read_error.hpp"
#include "core/problem.hpp"
#include "core/scene.hpp"
#include "core/words/text.hpp"

// A scene as a JSON file. docs/formats.md describes the format.

namespace gridprobe {

inline constexpr std::string_view saved_run_format = "gridprobe-run";
inline constexpr int saved_run_version = 1;

/// Whether `bytes` start like a saved run, rather than a grid, a log or a link.
bool looks_like_saved_run(std::string_view bytes);

/// As with `read_link`, the grids are not validated and a recording is for `replay` to judge.
Read<Scene> read_saved_run(Problems problems, std::string_view bytes);

/// Shortens the stderr of a run that would otherwise be too long to read back.
std::string write_saved_run(const Scene& scene);

}  // namespace gridprobe
