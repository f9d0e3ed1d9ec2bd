#include "problems/palindromic_paths/solvers/twins.hpp"

namespace gridprobe::palindromic_paths {

// One query for each unknown cell, n * n - 2 in all: no solver can
// promise fewer.
Answer textbook(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const Grid grid = find_twin(size, probe);

  // The diagonal starts with 1 and ends with 0, so it drops somewhere.
  int i = 1;
  while (grid[{i + 2, i + 2}] == 1) i += 2;
  std::vector<Cell> path{{i, i},
                         {i, i + 1},
                         {i + 1, i + 1},
                         {i + 1, i + 2},
                         {i + 2, i + 2}};

  // The ends of these five cells differ, so the first four or the
  // last four hold an even number of ones.
  int ones = 0;
  for (int k = 0; k < 4; ++k) ones += grid[path[k]];
  path.erase(ones % 2 == 0 ? path.end() - 1 : path.begin());

  // Those four are a palindrome in the twin where their ends are equal.
  probe.phase("decide", path);
  const Cell from = path.front(), to = path.back();
  const bool equal =
      probe.palindrome(from, to, Why("decide", {from, to}));
  if (equal == (grid[from] == grid[to])) return spell(grid);
  return spell(twin_of(grid));
}

}  // namespace gridprobe::palindromic_paths
