#include "problems/battleship/bisection.hpp"

namespace gridprobe::battleship {
namespace {

// Each ship owns an even number of cell corners,
// and only the centre of the empty square has no
// owner. So a frame holds that square exactly when
// corners + turns + pairs is odd.
Count count_frame(Rect frame, const Probe& probe) {
  const auto [top, left] = frame.first;
  const auto [bottom, right] = frame.last;
  const auto ship = [&](int row, int col) { return probe.saw_ship({row, col}) ? 1 : 0; };

  const int corners = (bottom - top) * (right - left);
  const int turns = ship(top, left) + ship(top, right) + ship(bottom, left) + ship(bottom, right);
  int pairs = 0;
  for (int col = left; col < right; ++col) {
    pairs += ship(top, col) * ship(top, col + 1);
    pairs += ship(bottom, col) * ship(bottom, col + 1);
  }
  for (int row = top; row < bottom; ++row) {
    pairs += ship(row, left) * ship(row + 1, left);
    pairs += ship(row, right) * ship(row + 1, right);
  }
  return {corners, turns, pairs};
}

}  // namespace

// Binary search by that parity, in at most 3n - 2 queries.
Answer textbook(Size size, Oracle& oracle) {
  // With n odd, the ships take all (n + 1)² corners.
  if (size.rows % 2 == 1) return no_square();

  Probe probe(size, oracle);
  Bisection search(probe);  // A frame of water around the board.
  while (search.longer_side() > 2) {
    // Each half has three sides known. The cut is the fourth.
    const Cut cut = search.begin_cut();
    for (const Cell cell : cut.band) {
      probe.is_ship(cell, Why("why.read_cut", {cut.name}));
    }
    // The first half if its count is odd, and else the second.
    search.choose_half(count_frame(cut.first_half, probe));
  }
  return answer_at(search.frame().first);
}

}  // namespace gridprobe::battleship
