#include "problems/battleship/bisection.hpp"

namespace gridprobe::battleship {

// WRONG: the textbook search with one term of the count left
// out. Where a frame turns on a ship cell, it takes in one of
// that cell's four corners, and that changes the parity.
Answer no_turns(Size size, Oracle& oracle) {
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  Bisection search(probe);
  while (search.longer_side() > 2) {
    const Cut cut = search.begin_cut();
    for (const Cell cell : cut.band) {
      probe.is_ship(cell, Why("why.read_pairs", {cut.name}));
    }
    Count count = probe.count(outline(cut.first_half));
    count.turns = 0;  // The mistake.
    search.choose_half(count);
  }
  return answer_at(search.frame().first);
}

}  // namespace gridprobe::battleship
