#pragma once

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

/// The least number of `row` among `columns`, of which there must be one.
int least_number_among(const Grid& grid, int row, std::span<const int> columns);

/// The first cell that holds it.
Cell least_among(const Grid& grid, int row, std::span<const int> columns);

/// The first cell of `row` with its least number off the diagonal.
Cell least_in_row(const Grid& grid, int row);

}  // namespace gridprobe::hongcow
