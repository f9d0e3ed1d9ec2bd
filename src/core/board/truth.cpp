#include "core/board/truth.hpp"

#include <algorithm>
#include <string>

namespace gridprobe {

Truth::Truth(const Problem& problem, const Grid& grid)
    : grid_(&grid),
      portrait_(problem.tutor->portrait(grid)),
      marks_(problem.tutor->reveal(grid, problem.look)) {
  survey(problem.secret.has(Secret::Part::matrix));
}

void Truth::survey(bool is_matrix) {
  std::uint32_t used = 0;
  for (const std::uint8_t symbol : symbols().values()) used |= 1U << symbol;
  symbols_used_ = used;
  if (is_matrix) {
    const auto [least, most] = std::ranges::minmax(grid_->numbers);
    digits_ = static_cast<int>(std::max(std::to_string(least).size(), std::to_string(most).size()));
  }
}

}  // namespace gridprobe
