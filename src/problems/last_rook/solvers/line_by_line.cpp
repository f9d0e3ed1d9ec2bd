#include "problems/last_rook/probe.hpp"

namespace gridprobe::last_rook {

// Wrong on purpose. It finds the right cell, but may take 2n - 2
// queries, and only 20 are allowed.
Answer line_by_line(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const int n = size.rows;
  const Range all{1, n};

  probe.phase("row");
  int row = 1;
  for (; row < n; ++row) {
    if (probe.rooks({row, row}, all, Why("one_row", {row})) == 0) break;
  }

  probe.phase("column");
  int col = 1;
  for (; col < n; ++col) {
    if (probe.rooks(all, {col, col}, Why("one_col", {col})) == 0) break;
  }
  return answer_at({row, col});
}

}  // namespace gridprobe::last_rook
