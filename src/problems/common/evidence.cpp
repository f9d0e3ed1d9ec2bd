#include "problems/common/evidence.hpp"

namespace gridprobe {

Reason Evidence::both(Reason first, Reason second) {
  if (first == Reason() || first == second) return second;
  if (second == Reason()) return first;
  unions_.push_back({first, second});
  return Reason(static_cast<int>(unions_.size()));
}

std::vector<int> Evidence::queries(std::initializer_list<Reason> reasons) const {
  // A union's parts are older than it is, so one sweep from new to old finds them all.
  std::vector<char> used(queries_ + 1 + unions_.size());
  for (const Reason reason : reasons) used[queries_ + reason.code_] = 1;
  for (int code = static_cast<int>(unions_.size()); code > 0; --code) {
    if (used[queries_ + code] == 0) continue;
    for (const Reason part : unions_[code - 1]) used[queries_ + part.code_] = 1;
  }
  std::vector<int> numbers;
  for (int number = 1; number <= queries_; ++number) {
    if (used[queries_ - number] != 0) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace gridprobe
