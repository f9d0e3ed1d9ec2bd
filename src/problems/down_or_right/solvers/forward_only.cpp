#include "problems/down_or_right/probe.hpp"

namespace gridprobe::down_or_right {

// Wrong on purpose. Every move it finds is a good one, but beyond the
// antidiagonal its queries are shorter than the rules allow.
Answer forward_only(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const Cell goal{size.rows, size.cols};
  End head{start};

  probe.phase("all_the_way");
  while (!in_line(head, goal)) {
    if (probe.reaches(head.down(), goal, Why("keep_going", {head}))) {
      head.go_down();
    } else {
      head.go_right();
    }
  }

  head.go_straight_to(goal);
  return {head.moves};
}

}  // namespace gridprobe::down_or_right
