#include "problems/battleship/solvers/walk.hpp"

namespace gridprobe::battleship {

// The textbook search, but a cut need not be straight, and one
// that keeps to water need not be read in full. It costs 2/3 of
// a query a cell at most: 2n + O(log n) in all.
Answer water_walk(Size size, Oracle& oracle) {
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  Fence fence(probe);
  while (fence.has_room()) {
    Walker walker = fence.begin_cut();
    step_off_ship(walker, probe);
    while (walker.distance_left() >= 3) stride(walker, probe);
    land(walker, probe);
    fence.end_cut(walker);
  }
  return look_closely(fence.finish(), probe);
}

// From water to water. A cell with water before and behind it is
// in no pair and at no turn, so the count does not need it.
void stride(Walker& walker, Probe& probe) {
  const Cell between = walker.ahead(1);
  const Cell target = walker.ahead(2);
  walker.go(target);
  if (probe.is_ship(target, Why("why.stride", {between}))) {
    probe.is_ship(between, Why("why.between", {walker.beside(1)}));
    step_off_ship(walker, probe);
  }
}

}  // namespace gridprobe::battleship
