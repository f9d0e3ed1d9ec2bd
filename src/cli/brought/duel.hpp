#pragma once

#include <string>
#include <string_view>

#include "brought/run/ruling.hpp"
#include "brought/run/transcript.hpp"
#include "cli/judging/meter.hpp"
#include "cli/process/process.hpp"

// Runs the programs of a brought problem. Each function fails if one cannot be started, or if the
// launcher is interrupted, and leaves nothing running.

namespace gridprobe::cli {

struct Contender {
  Command command;
  Limits limits;
};

struct Duel {
  brought::Bout bout;
  brought::Transcript transcript;
  Duration cpu;        ///< The solution's.
  std::string advice;  ///< On how to flush, where both sides wait.
};

/// Relays between an interactor and a solution until the run is decided.
Result<Duel> run_duel(Launcher& launcher, const brought::Sides<Contender>& contenders,
                      brought::Convention convention);

struct Solo {
  brought::Finish finish;
  std::string output;
};

/// Runs a generator, a validator or a checker.
Result<Solo> run_solo(Launcher& launcher, const Contender& contender, std::string_view input = {});

}  // namespace gridprobe::cli
