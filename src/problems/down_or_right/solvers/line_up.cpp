#include "problems/down_or_right/probe.hpp"

namespace gridprobe::down_or_right {

// The textbook's two halves are parts of one path. Once their ends
// share a row or a column, that path has only one way to go. So the
// last move is always free: at most 2n - 3 queries.
Answer line_up(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const int n = size.rows;
  const Cell goal{n, n};
  End head{start};
  End tail{goal};

  probe.phase("forwards");
  for (int move = 1; move < n; ++move) {
    if (probe.reaches(head.down(), goal, Why("prefer_down", {head}))) {
      head.go_down();
    } else {
      head.go_right();
    }
  }

  probe.phase("line_up");
  while (!in_line(head, tail)) {
    if (probe.reaches(start, tail.left(), Why("not_in_line", {tail}))) {
      tail.go_left();
    } else {
      tail.go_up();
    }
  }

  head.go_straight_to(tail);
  return join(head, tail);
}

}  // namespace gridprobe::down_or_right
