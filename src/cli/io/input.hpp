#pragma once

#include <string>
#include <string_view>

#include "core/problem.hpp"
#include "core/scene.hpp"
#include "core/words/text.hpp"

// From arguments to the things they name. A misspelt name gets a suggestion.

namespace gridprobe::cli {

Result<const Problem*> problem_named(std::string_view name);

/// An empty name means the problem's first.
Result<const Family*> family_named(const Problem& problem, std::string_view name);
Result<const Solver*> solver_named(const Problem& problem, std::string_view name);

/// What `load_scene` makes of a text. The failure is in English.
Result<Scene> read_scene(const Problem& problem, std::string_view bytes);

/// Reads a GRID argument: a link, or a file or "-" that holds grids, a link, a saved run or
/// a plain transcript. The scene is of `problem`, and has at least one grid, all valid.
Result<Scene> load_scene(const Problem& problem, const std::string& argument);

}  // namespace gridprobe::cli
