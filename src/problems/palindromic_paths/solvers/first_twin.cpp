#include "problems/palindromic_paths/solvers/twins.hpp"

namespace gridprobe::palindromic_paths {

// Wrong on purpose. The grid it finds agrees with every reply, but so
// does that grid's twin. It is right for half of all grids.
Answer first_twin(Size size, Oracle& oracle) {
  Probe probe(oracle);
  return spell(find_twin(size, probe));
}

}  // namespace gridprobe::palindromic_paths
