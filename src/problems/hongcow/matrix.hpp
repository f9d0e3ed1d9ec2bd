#pragma once

#include <limits>
#include <span>
#include <vector>

#include "core/board/grid.hpp"
#include "core/play/run.hpp"

namespace gridprobe::hongcow {

inline constexpr int max_number = 1'000'000'000;
inline constexpr int max_queries = 20;

using Columns = std::vector<int>;

/// The columns from 1 to `n` of which `is_chosen` holds.
Columns columns_where(int n, auto is_chosen) {
  Columns columns;
  for (int col = 1; col <= n; ++col) {
    if (is_chosen(col)) columns.push_back(col);
  }
  return columns;
}

Query query_about(std::span<const int> columns);
std::span<const int> columns_of(const Query& query);

Answer answer_of(std::span<const int> minima);

/// A matrix with `number` everywhere off the diagonal.
Grid flat_matrix(Size size, int number);

/// Covers some columns, so that a row's least number in the others takes one pass in order.
class Stencil {
 public:
  /// It shows `columns`, of `n`.
  Stencil(int n, std::span<const int> columns);

  void show(int col) { covers_[col - 1] = 0; }
  void cover(int col) { covers_[col - 1] = opaque; }

  /// Requires a column that shows.
  int least_number(const Grid& grid, int row) const;

 private:
  static constexpr int opaque = std::numeric_limits<int>::max();

  std::vector<int> covers_;
};

/// The first cell of `row` with its least number among `columns`, of which there must be one.
Cell least_among(const Grid& grid, int row, std::span<const int> columns);

/// The first cell of `row` with its least number off the diagonal.
Cell least_in_row(const Grid& grid, int row);

}  // namespace gridprobe::hongcow
