#include "problems/battleship/bisection.hpp"

namespace gridprobe::battleship {

// WRONG: tries the squares one by one. It would find the empty
// one in the end, but that takes about n² queries, not 6n.
Answer scan(Size size, Oracle& oracle) {
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  probe.begin_phase("phase.scan", {});
  const auto holds_ship = [&](Cell place) {
    for (const Cell cell : square_at(place)) {
      if (probe.is_ship(cell, Why("why.scan", {place}))) return true;
    }
    return false;
  };
  for (const Cell place : places_within(size.cells())) {
    if (!holds_ship(place)) return answer_at(place);
  }
  return no_square();
}

}  // namespace gridprobe::battleship
