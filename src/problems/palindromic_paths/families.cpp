#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "problems/common/grids.hpp"
#include "problems/palindromic_paths/digits.hpp"
#include "problems/palindromic_paths/parts.hpp"

namespace gridprobe::palindromic_paths {
namespace {

/// A grid on which every path from corner to corner reads `digits`, over and over.
Grid repeating(Size size, std::span<const std::uint8_t> digits) {
  Grid grid(size);
  for (const Cell cell : size.cells()) {
    grid[cell] = digits[(cell.row + cell.col - 2) % std::ssize(digits)];
  }
  return with_corners(std::move(grid));
}

Grid coin_flips(Size size, std::optional<int> /*k*/, Random& random) {
  return with_corners(noise(size, 50, random));
}

Grid sparse(Size size, std::optional<int> /*k*/, Random& random) {
  return with_corners(noise(size, 10, random));
}

Grid checkerboard(Size size, std::optional<int> /*k*/, Random& random) {
  using Digits = std::array<std::uint8_t, 2>;
  return repeating(size, random.coin() ? Digits{1, 0} : Digits{0, 1});
}

Grid stripes(Size size, std::optional<int> /*k*/, Random& random) {
  const Grid digits = noise({1, size.rows + size.cols - 1}, 50, random);
  return repeating(size, digits.values());
}

Grid mirror(Size size, std::optional<int> /*k*/, Random& random) {
  Grid grid = noise(size, 50, random);
  for (const Cell cell : size.cells()) {
    grid[cell] = grid[{size.cols + 1 - cell.col, size.rows + 1 - cell.row}];
  }
  return with_corners(std::move(grid));
}

/// Any four cells in a row hold an odd number of ones, so they are a palindrome in neither twin.
/// Both corners get the pattern's first digit, and one of them has to break it: only the queries
/// three moves long that end there can decide.
Grid needle(Size size, std::optional<int> /*k*/, Random& random) {
  std::array<std::uint8_t, 4> digits{};
  digits[random.below(4)] = 1;
  if (random.coin()) {
    for (std::uint8_t& digit : digits) digit ^= 1U;
  }
  return repeating(size, digits);
}

constexpr auto all = std::to_array<Family>({
    {"random", coin_flips},
    {"sparse", sparse},
    {"checkerboard", checkerboard},
    {"stripes", stripes},
    {"mirror", mirror},
    {"needle", needle},
});

}  // namespace

std::span<const Family> families() { return all; }

}  // namespace gridprobe::palindromic_paths
