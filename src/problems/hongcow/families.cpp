#include <array>
#include <bit>
#include <optional>

#include "problems/hongcow/matrix.hpp"
#include "problems/hongcow/parts.hpp"

namespace gridprobe::hongcow {
namespace {

/// Two digits while a cell can show them, and then enough for the rows' minima to differ.
int usual_largest(Size size) { return size.rows <= 16 ? 99 : size.area() * size.rows; }

Grid drawn_from(Range numbers, Size size, Random& random) {
  Grid grid = flat_matrix(size, 0);
  auto number = grid.numbers.begin();
  for (const Cell cell : size.cells()) {
    *number++ = cell.row == cell.col ? 0 : random.between(numbers.min, numbers.max);
  }
  return grid;
}

/// Large numbers, but for one in each row, in the column that `column_for` gives.
Grid with_needles(Size size, Random& random, int (*column_for)(int row, int n, Random& random)) {
  const int largest = usual_largest(size);
  Grid grid = drawn_from({largest / 2, largest}, size, random);
  for (int row = 1; row <= size.rows; ++row) {
    const int col = column_for(row, size.cols, random);
    grid.number_at({row, col}) = random.between(1, largest / 4);
  }
  return grid;
}

Grid uniform(Size size, std::optional<int> /*k*/, Random& random) {
  return drawn_from({0, usual_largest(size)}, size, random);
}

Grid one_bit(Size size, std::optional<int> /*k*/, Random& random) {
  return with_needles(size, random, [](int row, int n, Random& random) {
    const int bits = std::bit_width(static_cast<unsigned>(n - 1));
    while (true) {
      const int col = ((row - 1) ^ (1 << random.below(bits))) + 1;
      if (col <= n) return col;
    }
  });
}

Grid last_column(Size size, std::optional<int> /*k*/, Random& random) {
  return with_needles(size, random,
                      [](int row, int n, Random& /*random*/) { return row < n ? n : 1; });
}

Grid zeros(Size size, std::optional<int> /*k*/, Random& random) {
  return drawn_from({0, size.cols - 1}, size, random);
}

Grid huge(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid = drawn_from({max_number - size.area(), max_number}, size, random);
  const int row = random.between(1, size.rows);
  for (int col = 1; col <= size.cols; ++col) {
    if (col != row) grid.number_at({row, col}) = max_number;
  }
  return grid;
}

Grid flat(Size size, std::optional<int> /*k*/, Random& random) {
  return flat_matrix(size, random.between(1, usual_largest(size)));
}

constexpr auto all = std::to_array<Family>({
    {"random", uniform},
    {"one-bit", one_bit},
    {"last-column", last_column},
    {"zeros", zeros},
    {"huge", huge},
    {"flat", flat},
});

}  // namespace

std::span<const Family> families() { return all; }

}  // namespace gridprobe::hongcow
