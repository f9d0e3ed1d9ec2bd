#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/read_error.hpp"
#include "core/formats/unicode.hpp"
#include "core/grid.hpp"
#include "core/mark.hpp"
#include "core/problem.hpp"

namespace gridprobe {

/// Reads a grid as people paste and save it (see docs/formats.md), or several games within the
/// protocol's limits. The grids have legal sizes, but are not validated.
Read<std::vector<Grid>> read_grids(const Problem& problem, std::string_view bytes);

struct GameFault {
  Fault fault;           ///< Its message names the game, when there are several.
  std::size_t game = 0;  ///< An index into the grids.
};

/// The first promise of the statement that one of `grids` breaks.
std::optional<GameFault> first_fault(const Problem& problem, std::span<const Grid> grids);

/// The canonical text: n and the rows of each grid, after their number if there are several.
std::string write_grids(const Problem& problem, std::span<const Grid> grids);

}  // namespace gridprobe
