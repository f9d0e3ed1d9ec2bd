#include "core/recipe.hpp"

#include <algorithm>
#include <cstddef>

#include "core/random.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {

Recipe usual_recipe(const Problem& problem) {
  return {.family = &problem.families.front(), .n = problem.sizes.usual};
}

Result<Size> legal_size(const Problem& problem, std::int64_t n, std::int64_t m) {
  const Sizes& sizes = problem.sizes;
  if (sizes.square()) {
    if (sizes.contains(n)) return Size::square(static_cast<int>(n));
    if (sizes.step == 1) return failure("size.range", {n, sizes.min, sizes.max});
    return failure("size.steps", {n, sizes.min, sizes.min + sizes.step, sizes.max});
  }
  const Range sides{sizes.narrowest, sizes.max};
  if (!sides.contains(n)) return failure("size.range", {n, sides.min, sides.max});
  if (!sides.contains(m)) return failure("size.range_m", {m, sides.min, sides.max});
  if (std::max(n, m) < sizes.min) return failure("size.small", {n, m, sizes.min});
  return Size{static_cast<int>(n), static_cast<int>(m)};
}

Result<std::vector<Grid>> generate(const Problem& problem, const Recipe& recipe) {
  const Result<Size> size = legal_size(problem, recipe.n, recipe.size().cols);
  if (!size) return std::unexpected(size.error());
  if (recipe.k) {
    const std::optional<Range> range = problem.workshop->k_range(*size);
    if (!range) return failure("k.unused");
    if (!range->contains(*recipe.k)) {
      return failure("k.range", {*recipe.k, recipe.n, range->min, range->max});
    }
  }
  const int most = problem.protocol.most_games(recipe.n);
  if (recipe.games < 1 || recipe.games > most) return failure("games.range", {recipe.games, most});

  Random random(recipe.seed);
  std::vector<Grid> grids(static_cast<std::size_t>(recipe.games));
  for (Grid& grid : grids) grid = recipe.family->generate(*size, recipe.k, random);
  return grids;
}

Grid grid_from_rows(std::string_view rows) {
  const auto lines = split(rows, ',');
  Grid grid({static_cast<int>(lines.size()), static_cast<int>(lines.front().size())});
  std::size_t index = 0;
  for (const char symbol : rows) {
    if (symbol != ',') grid.values()[index++] = symbol == '1' ? 1 : 0;
  }
  return grid;
}

}  // namespace gridprobe
