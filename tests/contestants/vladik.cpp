// The textbook solution of Vladik and Favorite Game, with one-line mistakes to choose from.

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "mistake.hpp"

int main(int argc, char** argv) {
  const Mistake mistake(argc, argv);
  int n = 0, m = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 0;
  if (mistake("sides-swapped")) std::swap(n, m);

  // Cell (r, c) is number r * stride + c, and the cells around the board are deadly.
  constexpr int stride = 102;
  constexpr std::array<int, 4> steps = {1, -1, stride, -stride};
  std::vector<char> board(stride * stride, '*');
  std::vector<int> queue;
  for (int r = 1; r <= n; ++r) {
    for (int c = 1; c <= m; ++c) {
      const int cell = (r * stride) + c;
      if (std::scanf(" %c", &board[cell]) != 1) return 0;
      if (mistake("no-room-for-column-100") && c == 100) board[cell] = '*';
      if (board[cell] == 'F') queue.push_back(cell);
    }
  }
  if (queue.empty()) return 0;

  const int infinity = mistake("infinity-of-1000") ? 1000 : 1'000'000;
  std::vector<int> moves_left(board.size(), infinity);
  moves_left[queue[0]] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const int step : steps) {
      if (mistake("only-down-and-right") && step > 0) continue;
      const int next = queue[head] + step;
      if (board[next] == '*' || moves_left[next] <= moves_left[queue[head]] + 1) continue;
      moves_left[next] = moves_left[queue[head]] + 1;
      queue.push_back(next);
    }
  }

  std::string buttons = "RLDU";
  int here = stride + 1;
  const auto press = [&](int way) {
    std::printf("%c\n", buttons[way]);
    std::fflush(stdout);
    int r = -1, c = -1;
    if (std::scanf("%d %d", &r, &c) != 2 || r < 0) std::exit(0);
    const bool bumped =
        mistake("compares-rows-only") ? r == here / stride : (r * stride) + c == here;
    here = (r * stride) + c;
    if (bumped) std::swap(buttons[way], buttons[way ^ 1]);
    if (bumped && mistake("half-a-swap")) buttons[way ^ 1] = buttons[way];
  };

  if (mistake("tries-right-first") && m > 1) press(0);
  while (moves_left[here] > 0) {
    int way = 0;
    while (way < 3 && moves_left[here + steps[way]] >= moves_left[here]) ++way;
    press(way);
  }
}
