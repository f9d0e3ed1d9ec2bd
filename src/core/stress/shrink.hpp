#pragma once

#include <cstdint>
#include <functional>

#include "core/problem.hpp"
#include "core/stress/trial.hpp"

namespace gridprobe {

struct ShrinkOptions {
  std::uint64_t seed = 1;
  /// Every single grid up to this n is known to pass, so none is tried (`Plan::exhausted_n`).
  int passing_n = 0;
  /// Told of each simpler failure as it is found.
  std::function<void(const Trial&)> on_progress = {};
};

/// The simplest failure it can find with the same verdict: first fewer games, then a smaller n,
/// then less `Workshop::clutter`. Every grid that it plays is valid.
///
/// For a single game it tries every grid of the tiny sizes, so a tiny result is the least there is.
/// It ends by itself after some thousands of plays; if `play` stops it, it returns its best so far.
Trial shrink(const Problem& problem, Trial failure, const PlayBatch& play,
             const ShrinkOptions& options = {});
Trial shrink(const Problem& problem, Trial failure, const Play& play,
             const ShrinkOptions& options = {});

}  // namespace gridprobe
