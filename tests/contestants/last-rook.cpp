// A solution of Last Rook, with one-line mistakes to choose from.

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;

  const auto rooks = [&](int top, int bottom, int left, int right) {
    if (mistake("corner-by-corner")) std::swap(bottom, left);
    std::printf("? %d %d %d %d\n", top, bottom, left, right);
    std::fflush(stdout);
    int reply = -1;
    if (std::scanf("%d", &reply) != 1 || reply < 0) std::exit(0);
    return reply;
  };

  // The first `full` lines all hold a rook, and the first `lacking` do not.
  const auto free_line = [&](bool is_row) {
    int full = mistake("first-line-skipped") ? 1 : 0;
    int lacking = mistake("last-line-skipped") ? n - 1 : n;
    for (int step = mistake("nine-halvings") ? 1 : 0; step < 10 && lacking - full > 1; ++step) {
      const int lines = (full + lacking) / 2;
      const int count = is_row ? rooks(1, lines, 1, n) : rooks(1, n, 1, lines);
      (count == (mistake("expects-the-range-only") ? lines - full : lines) ? full : lacking) =
          lines;
    }
    return lacking;
  };

  int row = free_line(true);
  int column = free_line(false);
  if (mistake("checks-the-answer")) rooks(row, row, column, column);
  if (mistake("column-first")) std::swap(row, column);
  std::printf("! %d %d\n", row, column);
}
