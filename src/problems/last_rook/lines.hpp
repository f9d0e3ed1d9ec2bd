#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {

/// The rows, or the columns: which of them are proved to hold a rook.
class Lines {
 public:
  explicit Lines(int n) : n_(n), proofs_(n + 1) {}

  /// The query that proves a rook on `line`, or 0.
  int proof(int line) const { return proofs_[line]; }

  /// Takes in that query `number` counted `rooks` on `lines`, over all their length or a part of
  /// it. Returns the lines that this newly proves to hold a rook.
  std::vector<int> learn(Range lines, bool whole_length, int rooks, int number) {
    const int count = length(lines);
    std::vector<int> taken;
    for (int line = 1; line <= n_; ++line) {
      const bool proved = lines.contains(line) ? rooks == count : whole_length && rooks < count;
      if (!proved || proofs_[line] != 0) continue;
      proofs_[line] = number;
      taken.push_back(line);
    }
    return taken;
  }

  /// The rooks on the whole length of `lines`, if it is known whether the free one is among them.
  std::optional<int> rooks_on(Range lines) const {
    const int count = length(lines);
    const auto first = proofs_.begin();
    const auto open_inside = std::count(first + lines.min, first + lines.max + 1, 0);
    if (open_inside == 0) return count;
    if (open_inside == std::count(first + 1, proofs_.end(), 0)) return count - 1;
    return std::nullopt;
  }

  /// From the first line that may still be free to the last. All of them, if replies rule out every
  /// one.
  Range open() const {
    Range lines{1, n_};
    while (lines.min <= n_ && proofs_[lines.min] != 0) ++lines.min;
    if (lines.min > n_) return {1, n_};
    while (proofs_[lines.max] != 0) --lines.max;
    return lines;
  }

 private:
  int n_;
  std::vector<int> proofs_;
};

}  // namespace gridprobe::last_rook
