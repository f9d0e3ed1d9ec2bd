#pragma once

#include <span>
#include <string_view>

#include "core/formats/read_error.hpp"
#include "core/grid.hpp"
#include "core/problem.hpp"
#include "core/scene.hpp"

namespace gridprobe {

/// Whether `bytes` hold a query, an answer in numbers, or the marked lines of an `.interaction`
/// file.
bool looks_like_log(const Problem& problem, std::string_view bytes);

/// Reads a Kattis `.interaction` file or plain query and reply lines, for `replay` to judge.
///
/// `grids` give the sizes where the log does not; they may be empty. A log that states other sizes
/// than theirs is refused, so to open a log of another grid, read it again with none.
Read<Recording> read_log(const Problem& problem, std::string_view bytes,
                         std::span<const Grid> grids);

}  // namespace gridprobe
