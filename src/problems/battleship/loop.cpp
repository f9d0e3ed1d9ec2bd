#include "problems/battleship/loop.hpp"

#include <cstdlib>

namespace gridprobe::battleship {

Loop outline(Rect frame) {
  Loop loop;
  Cell at = frame.first;
  for (; at.col < frame.last.col; at = at.right()) loop.push_back(at);
  for (; at.row < frame.last.row; at = at.down()) loop.push_back(at);
  for (; at.col > frame.first.col; at = at.left()) loop.push_back(at);
  for (; at.row > frame.first.row; at = at.up()) loop.push_back(at);
  return loop;
}

Count count_along(const Loop& loop, const std::function<bool(Cell)>& is_ship) {
  Count count;
  Cell before = loop[loop.size() - 2];
  Cell at = loop.back();
  for (const Cell next : loop) {
    count.corners += at.col * (next.row - at.row);  // The shoelace formula.
    if (is_ship(at)) {
      if (before.row != next.row && before.col != next.col) ++count.turns;
      if (is_ship(next)) ++count.pairs;
    }
    before = at;
    at = next;
  }
  count.corners = std::abs(count.corners);
  return count;
}

}  // namespace gridprobe::battleship
