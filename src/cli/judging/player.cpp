#include "cli/judging/player.hpp"

#include <utility>

#include "cli/io/input.hpp"
#include "core/play/referee.hpp"

namespace gridprobe::cli {

Result<Player> Player::create(const Problem& problem, const PlayerOptions& options,
                              Launcher& launcher, Duration farewell) {
  const Result<const Solver*> solver = solver_named(problem, options.solver);
  if (!solver) return std::unexpected(solver.error());
  Player player;
  player.problem_ = &problem;
  player.solver_ = *solver;
  player.launcher_ = &launcher;
  if (!options.command.empty()) {
    Result<Build> program = build_solution(options.command, problem.budget.macro, launcher);
    if (!program) return std::unexpected(program.error());
    player.program_ = std::move(*program);
  }
  player.limits_ = Limits::of(options, problem.budget.milliseconds, problem.budget.megabytes);
  player.limits_.farewell = farewell;
  return player;
}

Result<Played> Player::play(std::span<const Grid> grids) const {
  if (!program_) return Played{gridprobe::play(*problem_, grids, *solver_)};
  if (!program_->error) return supervise(*problem_, grids, *launcher_, program_->command, limits_);
  Referee referee(*problem_, grids);
  referee.end({Ending::Cause::compile_error, *program_->error});
  return Played{std::move(referee).run()};
}

void Player::cast_in(Scene& scene, const Run& run) const {
  scene.solver = solver_;
  scene.recording.reset();
  if (program_) scene.recording = Recording{Recording::Kind::program, run};
}

}  // namespace gridprobe::cli
