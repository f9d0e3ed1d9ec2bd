#include "problems/battleship/solvers/walk.hpp"

namespace gridprobe::battleship {
namespace {

// A ship cell beside the trail has water on its diagonals, two
// and four steps ahead: four cells for one query.
bool hop(Walker& walker, Probe& probe, Why why) {
  if (!probe.is_ship(walker.beside(3), std::move(why))) return false;
  probe.deduce_water(walker.ahead(2));
  probe.deduce_water(walker.ahead(4));
  walker.go(walker.ahead(4));
  return true;
}

// At worst five queries for four cells.
void gamble(Walker& walker, Probe& probe) {
  if (hop(walker, probe, Why("why.hop", {walker.ahead(4)}))) return;

  const Cell missed = walker.beside(3);
  walker.go(walker.ahead(1));
  if (probe.is_ship(walker.at(), Why("why.shift", {missed}))) {
    step_off_ship(walker, probe);
    walker.go(missed);
    return;
  }
  if (hop(walker, probe, Why("why.rehop", {walker.ahead(4)}))) return;

  // Both misses are water, and take the trail one cell further.
  const Cell missed_again = walker.beside(3);
  stride(walker, probe);
  if (walker.at() == missed_again) return;
  walker.go(missed);
  walker.go(missed_again);
}

}  // namespace

// The water walk, betting that ships line the water. It bets only
// what it has saved on 2/3 of a query a cell, and four more, so
// no board costs it much more than the water walk's worst.
Answer ship_hop(Size size, Oracle& oracle) {
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  Fence fence(probe);
  int savings = 12;  // In thirds of a query. A gamble can lose 7.
  while (fence.has_room()) {
    Walker walker = fence.begin_cut();
    step_off_ship(walker, probe);
    while (walker.distance_left() >= 3) {
      const int distance = walker.distance_left();
      const int queries = probe.queries();
      if (savings >= 7 && distance >= 5) {
        gamble(walker, probe);
      } else {
        stride(walker, probe);
      }
      savings += 2 * (distance - walker.distance_left());
      savings -= 3 * (probe.queries() - queries);
    }
    land(walker, probe);
    fence.end_cut(walker);
  }
  return look_closely(fence.finish(), probe);
}

}  // namespace gridprobe::battleship
