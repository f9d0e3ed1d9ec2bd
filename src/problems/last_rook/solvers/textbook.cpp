#include "problems/last_rook/probe.hpp"

namespace gridprobe::last_rook {

// Whole rows hold one rook each, unless the free row is among them.
// Two binary searches take at most 10 queries each.
Answer textbook(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const Range all{1, size.rows};

  probe.phase("row");
  Range rows = all;
  while (length(rows) > 1) {
    const Range top = first_half(rows);
    const int rooks = probe.rooks(top, all, Why("rows", {length(top)}));
    rows = rooks < length(top) ? top : second_half(rows);
  }

  probe.phase("column");
  Range cols = all;
  while (length(cols) > 1) {
    const Range left = first_half(cols);
    const int rooks =
        probe.rooks(all, left, Why("cols", {length(left)}));
    cols = rooks < length(left) ? left : second_half(cols);
  }
  return answer_at({rows.min, cols.min});
}

}  // namespace gridprobe::last_rook
