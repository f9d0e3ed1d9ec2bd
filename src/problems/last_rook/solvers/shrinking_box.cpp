#include "problems/last_rook/probe.hpp"

namespace gridprobe::last_rook {

// Wrong on purpose. It counts only inside the box that is left, but
// the rooks of that box's rows and columns may stand outside it.
Answer shrinking_box(Size size, Oracle& oracle) {
  Probe probe(oracle);
  Range rows{1, size.rows};
  Range cols{1, size.cols};

  probe.phase("box");
  while (length(rows) > 1 || length(cols) > 1) {
    if (length(rows) >= length(cols)) {
      const Range top = first_half(rows);
      const int rooks = probe.rooks(top, cols, Why("box_top"));
      rows = rooks < length(top) ? top : second_half(rows);
    } else {
      const Range left = first_half(cols);
      const int rooks = probe.rooks(rows, left, Why("box_left"));
      cols = rooks < length(left) ? left : second_half(cols);
    }
  }
  return answer_at({rows.min, cols.min});
}

}  // namespace gridprobe::last_rook
