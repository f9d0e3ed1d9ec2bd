#include "problems/down_or_right/probe.hpp"

namespace gridprobe::down_or_right {

// Wrong on purpose. Going forwards, "down first" finds the lowest path.
// Going backwards, "up first" finds the highest. They need not meet.
Answer always_vertical(Size size, Oracle& oracle) {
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

  probe.phase("backwards");
  for (int move = 1; move < n; ++move) {
    if (probe.reaches(start, tail.up(), Why("prefer_up", {tail}))) {
      tail.go_up();
    } else {
      tail.go_left();
    }
  }
  return join(head, tail);
}

}  // namespace gridprobe::down_or_right
