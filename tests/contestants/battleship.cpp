// The textbook solution of Battleship: New Rules, with one-line mistakes to choose from.

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "mistake.hpp"

namespace {

int read_number() {
  std::fflush(stdout);
  int number = -1;
  if (std::scanf("%d", &number) != 1 || number < 0) std::exit(0);
  return number;
}

struct Solution {
  Mistake mistake;
  char* known;  ///< For each cell: 0 if not asked yet, else 1 + the reply.
  int n = 0;
  int asked = 0;

  char& memo(int r, int c) const {
    return known[(r * (mistake("stride-of-100") ? 100 : 1002)) + c];
  }

  int ship(int r, int c) {
    if (r < 1 || c < 1 || r > n || (c > n && !mistake("no-right-border"))) return 0;
    if (memo(r, c) != 0 && !mistake("no-memo")) return memo(r, c) - 1;
    if (mistake("count-not-reset") && ++asked > 6 * n) return 0;
    std::printf("? %d %d\n", r, c);
    memo(r, c) = static_cast<char>(1 + read_number());
    return memo(r, c) - 1;
  }

  bool holds_square(int r0, int r1, int c0, int c1) {
    int sum = mistake("no-area-term") ? 0 : (r1 - r0) * (c1 - c0);
    if (!mistake("no-corner-term"))
      sum += ship(r0, c0) + ship(r0, c1) + ship(r1, c0) + ship(r1, c1);
    for (const int r : {r0, r1}) {
      for (int c = c0; c < c1; ++c) sum += ship(r, c) & ship(r, c + 1);
    }
    for (const int c : {c0, c1}) {
      for (int r = r0; r < r1; ++r) sum += ship(r, c) & ship(r + 1, c);
    }
    return sum % 2 == 1;
  }

  std::pair<int, int> find_square() {
    if (n % 2 == 1 && !mistake("no-odd-case")) return {-1, -1};
    const int cleared = mistake("memo-cleared-below-n") ? n - 1 : n;
    for (int r = 1; r <= cleared && !mistake("memo-not-cleared"); ++r) {
      for (int c = 1; c <= cleared; ++c) memo(r, c) = 0;
    }
    int r0 = 0, r1 = n + 1, c0 = 0, c1 = n + 1;
    while (r1 - r0 > 1 || c1 - c0 > 1) {
      if (mistake("cuts-rows-first") ? r1 - r0 > 1 : r1 - r0 >= c1 - c0) {
        const int cut = (r0 + r1) / 2;
        (holds_square(r0, cut, c0, c1) ? r1 : r0) = cut;
      } else {
        const int cut = (c0 + c1) / 2;
        (holds_square(r0, r1, c0, cut) ? c1 : c0) = cut;
      }
    }
    return mistake("column-first") ? std::pair(c0, r0) : std::pair(r0, c0);
  }
};

}  // namespace

int main(int argc, char** argv) {
  static char known[1002 * 1002];
  Solution solution{Mistake(argc, argv), known};
  for (int games = read_number(); games > 0; --games) {
    solution.n = read_number();
    const auto [r, c] = solution.find_square();
    std::printf("! %d %d\n", r, c);
    if (!solution.mistake("verdict-not-read")) read_number();
  }
}
