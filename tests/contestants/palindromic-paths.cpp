// The textbook solution of Palindromic Paths, with one-line mistakes to choose from.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;

  const auto palindrome = [&](int r1, int c1, int r2, int c2) {
    std::printf("? %d %d %d %d\n", r1, c1, r2, c2);
    std::fflush(stdout);
    int reply = -1;
    if (std::scanf(mistake("newline-in-scanf") ? "%d\n" : "%d", &reply) != 1) std::exit(0);
    if (reply < 0) std::exit(0);
    return reply == 1;
  };

  // Cells with an odd sum of coordinates are first found relative to (1, 2).
  int cell[52][52] = {};
  const auto derive = [&](int r, int c, int from_r, int from_c) {
    const bool backwards = from_c > c && !mistake("ends-out-of-order");
    const bool equal =
        backwards ? palindrome(r, c, from_r, from_c) : palindrome(from_r, from_c, r, c);
    cell[r][c] = cell[from_r][from_c] ^ (equal ? 0 : 1);
  };
  cell[1][1] = mistake("corner-left-at-zero") ? 0 : 1;
  derive(2, 2, 1, 1);
  derive(2, 3, 1, 2);
  derive(2, 1, 2, 3);
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= n; ++c) {
      if (r > 2) derive(r, c, r - 2, c);
      if (c > 2 && (r == 1 || (r == 2 && c > 3) || mistake("asks-from-both-sides"))) {
        derive(r, c, r, c - 2);
      }
    }
  }

  int i = 1;
  while (!mistake("always-the-first-square") && i + 2 < n && cell[i + 2][i + 2] == 1) {
    i += mistake("diagonal-step-of-one") ? 1 : 2;
  }
  const int first_four = cell[i][i] ^ cell[i][i + 1] ^ cell[i + 1][i + 1] ^ cell[i + 1][i + 2];
  bool flip = first_four == 0 || mistake("always-the-first-four")
                  ? palindrome(i, i, i + 1, i + 2) != (cell[i][i] == cell[i + 1][i + 2])
                  : palindrome(i, i + 1, i + 2, i + 2) != (cell[i][i + 1] == cell[i + 2][i + 2]);
  if (mistake("never-flips")) flip = false;

  std::puts("!");
  for (int r = 1; r <= n; ++r) {
    std::uint64_t bits = 0;
    for (int c = 1; c <= n; ++c) {
      bits |= static_cast<std::uint64_t>(cell[r][c] ^ (flip && (r + c) % 2 == 1 ? 1 : 0))
              << (c - 1);
    }
    if (mistake("rows-in-16-bits")) bits = static_cast<std::uint16_t>(bits);
    if (mistake("rows-in-32-bits")) bits = static_cast<std::uint32_t>(bits);
    const int width = mistake("no-room-for-terminator") && n == 49 ? 48 : n;
    for (int c = 0; c < width; ++c) {
      std::printf(mistake("spaces-between-digits") ? "%d " : "%d", static_cast<int>(bits >> c & 1));
    }
    std::puts("");
  }
}
