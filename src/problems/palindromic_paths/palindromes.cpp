#include "problems/palindromic_paths/palindromes.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "problems/common/cell_pairs.hpp"

namespace gridprobe::palindromic_paths {

namespace {

/// Two words in one SIMD register. The page is built for size, so its compiler vectorises no loop
/// unasked.
using Two [[gnu::vector_size(16)]] = std::uint64_t;

Two load(const std::uint64_t* words) {
  Two two;
  std::memcpy(&two, words, sizeof two);
  return two;
}

void store(std::uint64_t* words, Two two) { std::memcpy(words, &two, sizeof two); }

/// The padding of a cell in column `col`. Its one bit stands for the empty palindrome, which is all
/// that lies between two neighbours.
Two nothing_between(int col) { return Two{0, std::uint64_t{1} << col}; }

}  // namespace

Palindromes::Palindromes(const Grid& grid) : size_(grid.size()) {
  const auto [rows, cols] = size_;
  std::array<std::array<Word, max_n + 2>, 2> columns_with{};  // By digit and row.
  for (int row = 1; row <= rows; ++row) {
    Word ones = 0;
    for (int col = cols; col >= 1; --col) ones = (ones | grid[{row, col}]) << 1U;
    columns_with[0][row] = ~ones;
    columns_with[1][row] = ones;
  }

  // One more row and one more column of first cells, which join nothing, stand for those beyond the
  // edge.
  for (int row = 1; row <= rows + 1; ++row) {
    row_starts_[row + 1] = row_starts_[row] + ((cols + 1) * words_per_cell(row));
  }
  words_ = std::make_unique_for_overwrite<Word[]>(row_starts_[rows + 2]);
  for (int col = 1; col <= cols + 1; ++col) {
    store(&words_[first_word({rows + 1, col}) - padding], nothing_between(col));
  }

  for (int row = rows; row >= 1; --row) {
    const int stride = words_per_cell(row);
    Word* own = &words_[first_word({row, cols + 1})];
    std::fill_n(own - padding, stride, 0);
    for (int col = cols; col >= 1; --col) {
      // All four are indexed by how far the last row lies below `row`.
      const Word* const right = std::exchange(own, own - stride);
      const Word* const below = &words_[first_word({row + 1, col}) - 1];
      const Word* const equal = &columns_with[grid[{row, col}]][row];
      Two above = nothing_between(col);
      store(own - padding, above);
      // Equal ends around a shorter palindrome, which ends left of the last cell or above it.
      for (int i = 0; i < stride - padding; i += 2) {
        const Two inner = load(right + i) | load(below + i);
        store(own + i,
              load(equal + i) & ((inner << 1U) | __builtin_shufflevector(above, inner, 1, 2)));
        above = inner;
      }
    }
  }
}

std::vector<Cell> Palindromes::path(Cell from, Cell to) const {
  const auto inner_pair = [this](Rect outer) {
    for (const Cell first : {outer.first.down(), outer.first.right()}) {
      for (const Cell last : {outer.last.left(), outer.last.up()}) {
        if (!Rect{first, last}.empty() && join(first, last)) return Rect{first, last};
      }
    }
    return Rect{};
  };
  std::vector<Cell> cells(moves_between(from, to) + 1);
  Rect ends{from, to};
  for (std::size_t i = 0; 2 * i < cells.size(); ++i, ends = inner_pair(ends)) {
    cells[i] = ends.first;
    cells[cells.size() - 1 - i] = ends.last;
  }
  return cells;
}

}  // namespace gridprobe::palindromic_paths
