#include "problems/hongcow/matrix.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

namespace gridprobe::hongcow {

Query query_about(std::span<const int> columns) {
  Query query{{static_cast<int>(columns.size())}};
  for (const int col : columns) query.operands.push_back(col);
  return query;
}

std::span<const int> columns_of(const Query& query) {
  const std::span<const int> operands(query.operands);
  return operands.subspan(operands.empty() ? 0 : 1);
}

Answer answer_of(std::span<const int> minima) {
  Answer answer;
  for (const int least : minima) answer.push_back(std::to_string(least));
  return answer;
}

Grid flat_matrix(Size size, int number) {
  Grid grid = Grid::bare(size, {}, std::vector<int>(size.area(), number));
  for (int i = 1; i <= size.rows; ++i) grid.number_at({i, i}) = 0;
  return grid;
}

Stencil::Stencil(int n, std::span<const int> columns) : covers_(n, opaque) {
  for (const int col : columns) show(col);
}

int Stencil::least_number(const Grid& grid, int row) const {
  const int* const numbers = &grid.numbers[(row - 1) * grid.cols()];
  const auto shown = [&](std::size_t col) { return numbers[col] | covers_[col]; };
  // Two halves at once keep the processor busy. A build for size vectorises a loop only if that
  // leaves no remainder.
  const std::size_t half = covers_.size() / 8 * 4;
  int least = opaque;
  for (std::size_t col = 0; col < half; ++col) {
    const int lesser = std::min(shown(col), shown(half + col));
    least = std::min(least, lesser);
  }
  for (std::size_t col = 2 * half; col < covers_.size(); ++col) least = std::min(least, shown(col));
  return least;
}

Cell least_among(const Grid& grid, int row, std::span<const int> columns) {
  return {row, std::ranges::min(columns, {}, [&](int col) { return grid.number_at({row, col}); })};
}

Cell least_in_row(const Grid& grid, int row) {
  return least_among(grid, row, columns_where(grid.cols(), [row](int col) { return col != row; }));
}

}  // namespace gridprobe::hongcow
