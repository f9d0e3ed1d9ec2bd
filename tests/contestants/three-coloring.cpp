// The textbook solution of 3-Coloring, with one-line mistakes to choose from.

#include <array>
#include <cstdio>
#include <vector>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;

  // The empty cells of each class of the chessboard. Class k prefers the colour k + 1.
  std::array<std::vector<int>, 2> empty;
  for (int cell = 0; cell < n * n; ++cell) {
    auto& cells = empty[mistake("parity-of-the-index") ? cell % 2 : ((cell / n) + (cell % n)) % 2];
    if (!mistake("no-room-for-cell-5000") || cells.size() < 4999) cells.push_back(cell);
  }

  const int turns = mistake("equal-halves") ? n * n / 2 * 2 : n * n;
  for (int turn = 0; turn < turns; ++turn) {
    int ban = 0;
    if (std::scanf("%d", &ban) != 1) return 0;
    int k = ban == 1 ? 1 : 0;
    if (mistake("three-too-early") && ban == 1) k = 0;
    if (empty[k].empty() && (k == 0 || !mistake("odd-class-never-full"))) k = 1 - k;
    if (empty[k].empty()) return 0;
    const int spare = mistake("other-colour-for-three") ? 2 - k : 3;
    const int colour = ban == k + 1 ? spare : k + 1;
    const int cell = empty[k].back();
    empty[k].pop_back();
    const int base = mistake("cells-from-zero") ? 0 : 1;
    std::printf("%d %d %d\n", colour, (cell / n) + base, (cell % n) + base);
    std::fflush(stdout);
  }
}
