#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace gridprobe {

/// SplitMix64. Links store seeds, so a seed must mean the same on every platform for ever; the
/// standard library's distributions and shuffle do not promise that.
///
/// Draw at most once in an expression: compilers order function arguments differently.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// One of 0 .. count - 1. Requires count > 0. The bias is below count / 2^32.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  /// One of min .. max. Requires min <= max.
  constexpr int between(int min, int max) { return min + below(max - min + 1); }

  constexpr bool coin() { return (next() >> 63U) != 0; }
  constexpr bool percent(int chance) { return below(100) < chance; }

  /// One element of a sequence that is not empty.
  constexpr const auto& pick(const auto& items) {
    return items[static_cast<std::size_t>(below(static_cast<int>(std::size(items))))];
  }

  constexpr void shuffle(auto& items) {
    for (int count = static_cast<int>(std::size(items)); count > 1; --count) {
      const auto chosen = static_cast<std::size_t>(below(count));
      std::swap(items[static_cast<std::size_t>(count - 1)], items[chosen]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridprobe
