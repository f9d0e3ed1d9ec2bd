#pragma once

#include <cstddef>
#include <optional>

#include "cli/options.hpp"
#include "cli/player.hpp"
#include "core/stress/tally.hpp"
#include "core/stress/trial.hpp"

// The threads and clocks of a stress test. What to play is decided in core/stress.

namespace gridprobe::cli {

struct Findings {
  /// The simplest failure, else the case with the most queries.
  Case input = {};
  Played played = {};

  Tally tally;             ///< Of the runs that passed.
  std::size_t tested = 0;  ///< Runs up to and including the first failure.
  std::size_t tiny_tested = 0;
  std::size_t tiny_total = 0;
  int passing_n = 0;  ///< Every grid up to this size passed.
  int largest_n = 0;  ///< Of the runs that `tested` counts.
  int target_n = 0;   ///< The largest size that the search set out to try.
  bool interrupted = false;
  Duration elapsed = {};

  int found_n = 0;  ///< The largest n in the failure as it was found.
  std::size_t found_games = 0;
  bool shrunk_fully = true;  ///< The shrinker ended by itself.
  /// Where a rerun went another way, if one did.
  std::optional<Moment> difference = {};
};

/// Searches, shrinks a failure, and runs the result again. Ctrl-C ends it with what it has so far.
Result<Findings> search(const Problem& problem, const Player& player, const StressOptions& options);

}  // namespace gridprobe::cli
