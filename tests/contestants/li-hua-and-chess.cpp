// A solution of Li Hua and Chess, with one-line mistakes to choose from.

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "mistake.hpp"

namespace {

int read_number() {
  std::fflush(stdout);
  int number = -1;
  if (std::scanf("%d", &number) != 1) std::exit(0);
  return number;
}

}  // namespace

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);

  // One more than the distance: from the first row or column, that is a coordinate.
  const auto reach = [&](int r, int c) {
    std::printf("? %d %d\n", r, c);
    const int moves = read_number();
    return 1 + (mistake("reply-in-a-float") ? static_cast<int>(static_cast<float>(moves)) : moves);
  };

  for (int games = read_number(); games > 0; --games) {
    int n = read_number();
    int m = read_number();
    if (mistake("sides-swapped")) std::swap(n, m);
    const int ring = reach(1, 1);
    const bool has_column = ring <= m || mistake("column-always-on-board");
    const bool has_row = mistake("last-row-off-board") ? ring < n : ring <= n;
    const int r = has_column ? reach(1, ring) : ring;
    int c = has_row ? reach(ring, 1) : ring;
    if (mistake("bend-forgotten") && r == c && ring > 1) --c;
    if (mistake("checks-the-answer")) reach(r, c);
    std::printf("! %d %d\n", r, c);
    if (mistake("returns-on-a-zero") && ring == 1) return 0;
  }
}
