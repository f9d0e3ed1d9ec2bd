#include "problems/down_or_right/probe.hpp"

namespace gridprobe::down_or_right {

// Where walls are rare, the lowest path mostly leaves the head
// downwards and enters the tail from the left. One YES confirms both.
// Two queries on an open grid, and never more than 2n + 2.
Answer both_ends(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const int n = size.rows;
  const Cell goal{n, n};
  End head{start};
  End tail{goal};

  probe.phase("border");
  const Cell corner{n, 1};
  if (probe.reaches(start, corner, Why("left_edge")) &&
      probe.reaches(corner, goal, Why("bottom_edge"))) {
    head.go_straight_to(corner);
    head.go_straight_to(goal);
    return join(head, tail);
  }

  // Credit counts the queries that this bet may still lose.
  probe.phase("both_ends");
  int credit = 3;
  while (credit > 0 && moves_between(head, tail) > n) {
    const Cell below = head.down();
    if (probe.reaches(below, tail.left(), Why("bet", {head, tail}))) {
      head.go_down();
      tail.go_left();
      ++credit;
    } else if (probe.reaches(below, goal, Why("blame", {head}))) {
      head.go_down();
      tail.go_up();
    } else {
      head.go_right();
      --credit;
    }
  }

  probe.phase("forwards");
  while (moves_between(start, head) < n - 1 && !in_line(head, tail)) {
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
