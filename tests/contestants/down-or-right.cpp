// The textbook solution of Down or Right, with one-line mistakes to choose from.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;

  const auto reaches = [&](int r1, int c1, int r2, int c2) {
    if (mistake("column-first")) std::swap(r1, c1);
    if (mistake("byte-coordinates")) r2 = static_cast<unsigned char>(r2);
    std::printf("? %d %d %d %d\n", r1, c1, r2, c2);
    if (!mistake("no-flush")) std::fflush(stdout);
    char reply[8];
    if (std::scanf("%7s", reply) != 1 || reply[0] == 'B') std::exit(0);
    return std::string(reply) == (mistake("reply-in-lower-case") ? "Yes" : "YES");
  };

  std::string head;
  for (int r = 1, c = 1, move = mistake("one-move-too-many") ? 0 : 1; move < n; ++move) {
    bool down = reaches(r + 1, c, n, n);
    if (mistake("asks-again-in-each-branch") && !reaches(r + 1, c, n, n)) reaches(r, c + 1, n, n);
    if (mistake("asks-again-in-each-branch")) reaches(1, 1, n, n), reaches(r, c, n, n);
    ++(down ? r : c);
    head += down ? 'D' : 'R';
  }

  std::string tail;
  for (int r = n, c = n, move = 1; move < n; ++move) {
    bool left = mistake("prefers-up") ? !reaches(1, 1, r - 1, c) : reaches(1, 1, r, c - 1);
    --(left ? c : r);
    tail += left != mistake("swapped-letters") ? 'R' : 'D';
  }
  if (!mistake("tail-not-reversed")) std::reverse(tail.begin(), tail.end());

  char path[1000];
  std::snprintf(path, mistake("buffer-for-n") ? 505 : sizeof path, "%s", (head + tail).c_str());
  std::printf(mistake("no-space-after-mark") ? "!%s\n" : "! %s\n", path);
}
