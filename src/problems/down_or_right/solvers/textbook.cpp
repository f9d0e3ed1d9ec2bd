#include "problems/down_or_right/probe.hpp"

namespace gridprobe::down_or_right {

// Both halves trace the lowest path there is, so they must meet.
// One query a move: 2n - 2 in all.
Answer textbook(Size size, Oracle& oracle) {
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

  // Beyond the antidiagonal the goal is too close to ask about,
  // but the start is now far enough away.
  probe.phase("backwards");
  for (int move = 1; move < n; ++move) {
    if (probe.reaches(start, tail.left(), Why("prefer_left", {tail}))) {
      tail.go_left();
    } else {
      tail.go_up();
    }
  }
  return join(head, tail);
}

}  // namespace gridprobe::down_or_right
