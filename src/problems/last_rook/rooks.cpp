#include "problems/last_rook/rooks.hpp"

#include <cstring>
#include <numeric>
#include <string>

namespace gridprobe::last_rook {

std::vector<Cell> rooks_of(const Grid& grid) {
  std::vector<Cell> rooks;
  const std::span values = grid.values();
  for (std::size_t index = 0; index < values.size(); ++index) {
    // Nearly all of a large board is empty, and is passed over eight cells at a time.
    for (std::uint64_t eight = 0; index + sizeof eight < values.size(); index += sizeof eight) {
      std::memcpy(&eight, &values[index], sizeof eight);
      if (eight != 0) break;
    }
    if (values[index] != 0) rooks.push_back(grid.cell(index));
  }
  return rooks;
}

std::vector<int> first_numbers(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

Grid place_rooks(Cell free, std::span<const int> order) {
  const auto skipping = [](int line, int skipped) { return line < skipped ? line : line + 1; };
  Grid grid(Size::square(static_cast<int>(order.size()) + 1));
  for (int row = 1; row < grid.rows(); ++row) {
    grid[{skipping(row, free.row), skipping(order[row - 1], free.col)}] = 1;
  }
  return grid;
}

}  // namespace gridprobe::last_rook
