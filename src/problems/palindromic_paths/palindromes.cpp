#include "problems/palindromic_paths/palindromes.hpp"

#include <algorithm>

#include "problems/common/cell_pairs.hpp"

namespace gridprobe::palindromic_paths {

Palindromes::Palindromes(const Grid& grid) : size_(grid.size()) {
  const auto [rows, cols] = size_;
  std::array<std::array<Word, max_n + 1>, 2> columns_with{};  // By digit and row.
  for (int row = 1; row <= rows; ++row) {
    Word ones = 0;
    for (int col = cols; col >= 1; --col) ones = (ones | grid[{row, col}]) << 1U;
    columns_with[0][row] = ~ones;
    columns_with[1][row] = ones;
  }

  // One more row and one more column of first cells, all zero, stand for those beyond the edge.
  for (int row = 1; row <= rows + 1; ++row) {
    row_starts_[row + 1] = row_starts_[row] + ((cols + 1) * words_per_cell(row));
  }
  words_ = std::make_unique_for_overwrite<Word[]>(row_starts_[rows + 2]);
  std::fill(words_.get() + row_starts_[rows + 1], words_.get() + row_starts_[rows + 2], 0);

  for (int row = rows; row >= 1; --row) {
    const int last_rows = rows - row + 1;
    std::fill_n(&words_[first_word({row, cols + 1}) - padding], words_per_cell(row), 0);
    for (int col = cols; col >= 1; --col) {
      // All four are indexed by how far the last row lies below `row`.
      const Cell from{row, col};
      Word* const own = &words_[first_word(from)];
      const Word* const right = &words_[first_word(from.right())];
      const Word* const below = &words_[first_word(from.down()) - 1];
      const Word* const equal = &columns_with[grid[from]][row];
      own[-2] = own[-1] = 0;
      // Equal ends around a shorter palindrome, which ends to the left of the last cell or above
      // it.
      for (int i = 0; i < last_rows; ++i) {
        own[i] = equal[i] & (((right[i] | below[i]) << 1U) | right[i - 1] | below[i - 1]);
      }
      // One cell, or two equal neighbours, have nothing between them.
      own[0] |= equal[0] & (Word{3} << col);
      if (last_rows > 1) own[1] |= equal[1] & (Word{1} << col);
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
