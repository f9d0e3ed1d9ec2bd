#include "problems/palindromic_paths/solvers/twins.hpp"

namespace gridprobe::palindromic_paths {

// Wrong on purpose. A 1 does prove that the two ends are equal, but a
// 0 may only mean that the cells between them spoil every path.
Answer fixed_decider(Size size, Oracle& oracle) {
  Probe probe(oracle);
  const Grid grid = find_twin(size, probe);

  probe.phase("decide");
  const Cell from{1, 1}, to{2, 3};
  const bool equal = probe.palindrome(from, to, Why("hope"));
  if (equal == (grid[from] == grid[to])) return spell(grid);
  return spell(twin_of(grid));
}

}  // namespace gridprobe::palindromic_paths
