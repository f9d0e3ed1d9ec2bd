#pragma once

#include <optional>
#include <span>

#include "cli/arguments/options.hpp"
#include "cli/judging/build.hpp"
#include "cli/judging/supervisor.hpp"
#include "cli/process/process.hpp"
#include "core/problem.hpp"
#include "core/scene.hpp"
#include "core/stress/trial.hpp"

namespace gridprobe::cli {

/// The program or built-in solver that the options name.
class Player {
 public:
  /// `farewell` is as in `Limits`.
  static Result<Player> create(const Problem& problem, const PlayerOptions& options,
                               Launcher& launcher, Duration farewell = {});

  /// Safe from any thread. Fails if the program cannot start, or is cut short by Ctrl-C.
  Result<Played> play(std::span<const Grid> grids) const;

  bool interrupted() const { return launcher_->interrupted(); }

  /// Makes this the player of `scene`, on whose grids it played `run`.
  void cast_in(Scene& scene, const Run& run) const;

 private:
  Player() = default;

  const Problem* problem_ = nullptr;
  const Solver* solver_ = nullptr;
  Limits limits_ = {};
  Launcher* launcher_ = nullptr;
  std::optional<Build> program_;
};

}  // namespace gridprobe::cli
