// A solution of Serval and Snake that may need all 2019 queries, with one-line mistakes to choose
// from.

#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;

  // Whether the first `length` cells of a row, or of a column, hold exactly one end.
  bool by_rows = true;
  const auto holds_end = [&](int line, int length) {
    if (by_rows) std::printf("? %d 1 %d %d\n", line, line, length);
    if (!by_rows) std::printf("? 1 %d %d %d\n", line, length, line);
    std::fflush(stdout);
    int reply = -1;
    if (std::scanf("%d", &reply) != 1 || reply < 0) std::exit(0);
    return mistake("one-for-odd") ? reply == 1 : reply % 2 == 1;
  };

  std::vector<int> lines;
  for (int r = 1; r <= n; ++r) {
    if (holds_end(r, n)) lines.push_back(r);
  }
  if (lines.empty() && !mistake("rows-must-differ")) {
    by_rows = false;
    for (int c = 1; c < (mistake("asks-the-last-column") ? n + 1 : n) && lines.size() < 2; ++c) {
      if (holds_end(c, n)) lines.push_back(c);
    }
    if (lines.size() == 1 && !mistake("last-column-forgotten")) lines.push_back(n);
  }

  std::vector<std::pair<int, int>> ends;
  for (const int line : lines) {
    int without = mistake("first-cell-skipped") ? 1 : 0;
    int with = n;
    for (int step = mistake("nine-halvings") ? 1 : 0; step < 10 && with - without > 1; ++step) {
      const int length = (without + with) / 2;
      (holds_end(line, length) ? with : without) = length;
    }
    ends.emplace_back(line, with);
    if (!by_rows && !mistake("not-transposed-back")) ends.back() = {with, line};
  }
  ends.resize(2);
  std::printf("! %d %d %d %d\n", ends[0].first, ends[0].second, ends[1].first, ends[1].second);
}
