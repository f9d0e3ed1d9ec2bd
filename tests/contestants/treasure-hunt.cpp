// A solution of Interactive Treasure Hunt that keeps every pair of cells that fits the replies,
// with one-line mistakes to choose from.

#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "mistake.hpp"

namespace {

struct Chests {
  int r1 = 0, c1 = 0, r2 = 0, c2 = 0;
};

int read_number() {
  std::fflush(stdout);
  int number = -1;
  if (std::scanf("%d", &number) != 1) std::exit(0);
  return number;
}

bool dig(int r, int c) {
  std::printf("DIG %d %d\n", r, c);
  return read_number() == 1;
}

}  // namespace

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  std::vector<Chests> pairs;

  const auto scan = [&](int r, int c) {
    std::printf("SCAN %d %d\n", r, c);
    const int reply = read_number();
    std::erase_if(pairs, [&](const Chests& p) {
      return std::abs(p.r1 - r) + std::abs(p.c1 - c) + std::abs(p.r2 - r) + std::abs(p.c2 - c) !=
             reply;
    });
    if (pairs.empty()) std::exit(0);
  };

  for (int games = read_number(); games > 0; --games) {
    int n = read_number();
    int m = read_number();
    if (mistake("sides-swapped")) std::swap(n, m);
    if (!mistake("pairs-not-cleared")) pairs.clear();
    for (int a = 0; a < n * m; ++a) {
      for (int b = a + 1; b < n * m; ++b) {
        if (mistake("rows-must-differ") && a / m == b / m) continue;
        if (mistake("room-for-30000-pairs") && pairs.size() == 30'000) continue;
        pairs.push_back({(a / m) + 1, (a % m) + 1, (b / m) + 1, (b % m) + 1});
      }
    }

    // Two corners fix the middle of the chests, and scans in line with it fix their box.
    scan(1, 1);
    scan(mistake("opposite-corners") ? n : 1, m);
    scan((pairs[0].r1 + pairs[0].r2) / 2, 1);
    scan(1, (pairs[0].c1 + pairs[0].c2) / 2);
    if (mistake("scans-the-third-corner")) scan(n, 1);

    Chests guess = pairs[0];
    if (!dig(guess.r1, guess.c1)) {
      guess = pairs.back();
      if (!mistake("no-second-try")) dig(guess.r1, guess.c1);
    }
    dig(guess.r2, guess.c2);
  }
}
