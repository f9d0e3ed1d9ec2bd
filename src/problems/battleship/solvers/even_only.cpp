#include "problems/battleship/bisection.hpp"

namespace gridprobe::battleship {

// WRONG: on tidy boards the empty square starts in an even row
// and an even column, so this stops once its frame has room for
// only one such square. But both can be odd.
Answer even_only(Size size, Oracle& oracle) {
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  Bisection search(probe);
  while (search.longer_side() > 3) {
    const Cut cut = search.begin_cut();
    for (const Cell cell : cut.band) {
      probe.is_ship(cell, Why("why.read_to_even", {cut.name}));
    }
    search.choose_half(probe.count(outline(cut.first_half)));
  }
  const auto [row, col] = search.frame().first;
  return answer_at({row + (row % 2), col + (col % 2)});
}

}  // namespace gridprobe::battleship
