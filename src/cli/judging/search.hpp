#pragma once

#include <optional>

#include "cli/arguments/options.hpp"
#include "cli/judging/player.hpp"
#include "core/stress/search.hpp"

// The threads and the clock of a stress test. What to play is decided in core/stress.

namespace gridprobe::cli {

struct Searched {
  Findings findings;
  /// The case to report: the failure, else one that did not repeat and that nothing explains, else
  /// the costliest.
  Case input = {};
  Played played = {};
  std::optional<Moment> difference = {};  ///< Where another run of that case went another way.
  bool interrupted = false;
  Duration elapsed = {};
};

/// Refuses bounds that leave no size to try.
Result<void> check_sizes(const Sizes& sizes, const StressOptions& options);

/// Plays a `Search` to its end. Ctrl-C ends it with what it has so far.
Result<Searched> search(const Problem& problem, const Player& player, const StressOptions& options);

}  // namespace gridprobe::cli
