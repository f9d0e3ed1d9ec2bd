// A solution of Find a Mine, with one-line mistakes to choose from.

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

int distance(int x, int y) {
  std::printf("? %d %d\n", x, y);
  return read_number();
}

}  // namespace

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  const auto half = [&](int even) {
    return mistake("halves-in-a-float") ? static_cast<int>(static_cast<float>(even) / 2) : even / 2;
  };

  bool found = false;
  for (int games = read_number(); games > 0; --games) {
    int n = read_number();
    int m = read_number();
    if (mistake("sides-swapped")) std::swap(n, m);
    if (!mistake("flag-not-reset")) found = false;

    // The mine nearest to (1, m) has either the least x + y or the greatest.
    const int least = distance(1, 1) + 2;
    const int greatest = n + m - distance(n, m);
    const int difference = distance(1, m) + 1 - (mistake("n-for-m") ? n : m);

    int x = half(least + difference);
    int y = half(least - difference);
    const int first = mistake("zero-is-on-board") ? 0 : 1;
    if (x >= first && distance(x, y) == 0) found = true;
    if (!found) {
      x = half(greatest + difference);
      y = half(greatest - difference);
      if (mistake("asks-both-cells")) distance(x, y);
    }
    std::printf("! %d %d\n", x, y);
  }
}
