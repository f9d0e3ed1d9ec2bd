#pragma once

#include <optional>

#include "brought/search/hunt.hpp"
#include "cli/brought/court.hpp"

// The threads, the clock and the memory of a hunt. What to play is decided in brought/search.

namespace gridprobe::cli {

struct Specimen {
  brought::Draw draw;
  TestData test;
  Judgement judgement;
};

struct Hunted {
  brought::Bag bag;
  /// The least failure, or the test that ended the hunt, or else the run with the most queries.
  Specimen specimen;
  bool is_old = false;  ///< It began with the failure of an earlier hunt.
  bool interrupted = false;
  Duration elapsed = {};
};

/// Ctrl-C ends it with what it has so far. A failure is kept for the next hunt to try first.
Result<Hunted> hunt(Court& court, const Entrant& entrant, const StressOptions& options);

}  // namespace gridprobe::cli
