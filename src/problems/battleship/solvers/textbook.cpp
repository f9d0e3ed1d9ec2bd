#include "problems/battleship/bisection.hpp"

namespace gridprobe::battleship {

// Binary search by parity, in at most 3n - 2 queries.
//
// Every corner of a cell belongs to one ship, except the centre
// of the empty square, and each ship has an even number. So a
// frame of cells holds the empty square exactly when
//     the corners inside it
//   + the ship cells at its four turns
//   + the pairs of adjacent ship cells along it
// is odd. Only the frame itself has to be read.
Answer textbook(Size size, Oracle& oracle) {
  // With n odd, the ships take all (n + 1)² corners.
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  Bisection search(probe);
  while (search.longer_side() > 2) {
    // Each half has three sides known. The cut is the fourth.
    const Cut cut = search.begin_cut();
    for (const Cell cell : cut.band) {
      probe.is_ship(cell, Why("why.read_cut", {cut.name}));
    }
    search.choose_half(probe.count(outline(cut.first_half)));
  }
  return answer_at(search.frame().first);
}

}  // namespace gridprobe::battleship
