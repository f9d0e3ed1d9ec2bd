#pragma once

#include <optional>
#include <vector>

#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {

/// The rows, or the columns: which of them are proved to hold a rook.
class Lines {
 public:
  explicit Lines(int n) : n_(n) {}

  /// The first query that proves a rook on `line`, or 0.
  int proof(int line) const {
    const Taken* const taken = first_with(line);
    return taken == nullptr ? 0 : taken->number;
  }

  /// Takes in that query `number` counted `rooks` on `lines`, over all their length or a part.
  void learn(Range lines, bool whole_length, int rooks, int number) {
    if (rooks == length(lines)) taken_.push_back({lines, number});
    if (rooks >= length(lines) || !whole_length) return;
    taken_.push_back({{1, lines.min - 1}, number});
    taken_.push_back({{lines.max + 1, n_}, number});
  }

  /// The rooks on the whole length of `lines`, if it is known whether the free one is among them.
  std::optional<int> rooks_on(Range lines) const {
    if (next_open(lines.min) > lines.max) return length(lines);
    if (next_open(1) >= lines.min && previous_open(n_) <= lines.max) return length(lines) - 1;
    return std::nullopt;
  }

  /// From the first line that may still be free to the last. All of them, if replies rule out every
  /// one.
  Range open() const {
    const int first = next_open(1);
    return first > n_ ? Range{1, n_} : Range{first, previous_open(n_)};
  }

 private:
  /// Lines that each hold a rook, by the reply to query `number`.
  struct Taken {
    Range lines;
    int number;
  };

  const Taken* first_with(int line) const {
    for (const Taken& taken : taken_) {
      if (taken.lines.contains(line)) return &taken;
    }
    return nullptr;
  }

  /// Both begin at `line` itself, and may end off the board.
  int next_open(int line) const {
    while (const Taken* const taken = first_with(line)) line = taken->lines.max + 1;
    return line;
  }
  int previous_open(int line) const {
    while (const Taken* const taken = first_with(line)) line = taken->lines.min - 1;
    return line;
  }

  int n_;
  std::vector<Taken> taken_;
};

}  // namespace gridprobe::last_rook
