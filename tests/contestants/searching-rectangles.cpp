// A solution of Searching Rectangles that searches the whole board twice, the second time without
// counting the first rectangle, with one-line mistakes to choose from.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "mistake.hpp"

namespace {

struct Box {
  int x1 = 0, y1 = 0, x2 = 0, y2 = 0;
};

}  // namespace

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0;
  if (std::scanf("%d", &n) != 1) return 0;
  if (mistake("side-in-16-bits")) n = static_cast<std::uint16_t>(n);

  Box first;  // Off the board until it is found.
  const auto count_new = [&](Box box) {
    std::printf("? %d %d %d %d\n", box.x1, box.y1, box.x2, box.y2);
    std::fflush(stdout);
    int reply = 0;
    if (std::scanf("%d", &reply) != 1) std::exit(0);
    const bool right_fits = mistake("strictly-inside") ? first.y2 < box.y2 : first.y2 <= box.y2;
    const bool fits = box.x1 <= first.x1 && box.y1 <= first.y1 && first.x2 <= box.x2 && right_fits;
    return fits ? reply - 1 : reply;
  };

  const auto find_new = [&] {
    Box box{1, 1, n, n};
    const auto pull = [&](int& side, int bad) {
      int good = side;
      for (int step = mistake("fifteen-halvings") ? 1 : 0; step < 16; ++step) {
        if (std::abs(good - bad) == 1) break;
        side = (good + bad) / 2;
        if (mistake("asks-in-each-branch")) count_new(box);
        const int count = count_new(box);
        ((mistake("two-is-a-miss") ? count == 1 : count > 0) ? good : bad) = side;
      }
      side = good;
    };
    pull(box.x2, 0);
    pull(box.y2, 0);
    pull(box.x1, mistake("never-one-row-high") && box.x2 > 1 ? box.x2 : box.x2 + 1);
    pull(box.y1, box.y2 + 1);
    return box;
  };

  first = find_new();
  Box second = find_new();
  if (mistake("both-rows-first")) std::swap(second.y1, second.x2);
  std::printf("! %d %d %d %d", first.x1, first.y1, first.x2, first.y2);
  std::printf(" %d %d %d %d\n", second.x1, second.y1, second.x2, second.y2);
}
