#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "problems/common/grids.hpp"
#include "problems/last_rook/parts.hpp"
#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {
namespace {

Grid shuffled_around(Cell free, Size size, Random& random) {
  std::vector<int> order = first_numbers(size.rows - 1);
  random.shuffle(order);
  return place_rooks(free, order);
}

Grid scattered(Size size, std::optional<int> /*k*/, Random& random) {
  const Cell free = random_cell(size, random);
  return shuffled_around(free, size, random);
}

Grid diagonal(Size size, std::optional<int> /*k*/, Random& random) {
  return place_rooks(random_cell(size, random), first_numbers(size.rows - 1));
}

Grid antidiagonal(Size size, std::optional<int> /*k*/, Random& random) {
  std::vector<int> order = first_numbers(size.rows - 1);
  std::ranges::reverse(order);
  return place_rooks(random_cell(size, random), order);
}

Grid corner(Size size, std::optional<int> /*k*/, Random& random) {
  const int row = random.coin() ? 1 : size.rows;
  const int col = random.coin() ? 1 : size.cols;
  return shuffled_around({row, col}, size, random);
}

/// On either side of a binary search's first cut.
Grid centre(Size size, std::optional<int> /*k*/, Random& random) {
  const int row = (size.rows / 2) + random.below(2);
  const int col = (size.cols / 2) + random.below(2);
  return shuffled_around({row, col}, size, random);
}

constexpr auto all = std::to_array<Family>({
    {"random", scattered},
    {"diagonal", diagonal},
    {"antidiagonal", antidiagonal},
    {"corner", corner},
    {"centre", centre},
});

}  // namespace

std::span<const Family> families() { return all; }

}  // namespace gridprobe::last_rook
