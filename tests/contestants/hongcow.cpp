// The textbook solution of Hongcow's Game, with one-line mistakes to choose from.

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;

  std::vector<int> least(n, mistake("infinity-of-nine-nines") ? 999'999'999 : 1'000'000'000);
  const int bits_end = mistake("nine-bits") ? std::min(n, 512) : n;
  for (int mask = 1; mask < bits_end + (mistake("one-bit-too-many") ? 1 : 0); mask *= 2) {
    for (const int wanted : {mask, 0}) {
      if (mistake("only-set-bits") && wanted == 0) continue;
      std::string columns;
      int count = 0;
      for (int c = 0; c < n; ++c) {
        if ((c & mask) != wanted) continue;
        columns += std::to_string(mistake("columns-from-zero") ? c : c + 1) + ' ';
        ++count;
      }
      std::printf("%d\n%s\n", count, columns.c_str());
      std::fflush(stdout);
      for (int r = 0; r < n; ++r) {
        int reply = 0;
        if (std::scanf("%d", &reply) != 1) return 0;
        if (mistake("zero-means-diagonal") && reply == 0) continue;
        if (mistake("no-room-for-row-1000") && r == 999) continue;
        if ((r & mask) != wanted) least[r] = std::min(least[r], reply);
      }
    }
  }

  std::puts("-1");
  for (const int number : least) std::printf("%d ", number);
  std::puts("");
}
