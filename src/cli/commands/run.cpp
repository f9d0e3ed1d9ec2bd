#include <string>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/input.hpp"
#include "cli/io/links.hpp"
#include "cli/io/report.hpp"
#include "cli/judging/player.hpp"
#include "core/play/referee.hpp"

namespace gridprobe::cli {
namespace {

/// Long enough for a rejected program to print its own view of what happened.
constexpr Duration farewell = std::chrono::milliseconds(250);

/// Judges again the moves that a link or a saved run holds. If they break off, the player has quit.
Played replay_recording(const Scene& scene) {
  Run recorded = scene.recording->run;
  const bool breaks_off = recorded.ending.cause == Ending::Cause::pending;
  if (breaks_off) recorded.ending = {Ending::Cause::exited};
  Played played{replay(*scene.problem, scene.grids, recorded)};
  if (breaks_off && verdict_of(played.run) == Verdict::protocol_error) {
    played.advice =
        "The recording ends here. If it was cut short, the program is not at fault: name it after "
        "-- to play the whole game.";
  }
  return played;
}

/// Has the options' player play, else the scene's own, and leaves that player in the scene.
Result<Played> play_scene(Scene& scene, PlayerOptions options) {
  if (options.command.empty() && options.solver.empty()) {
    if (scene.recording) return replay_recording(scene);
    options.solver = scene.solver->name;
  }
  const std::unique_ptr<Launcher> launcher = Launcher::create();
  const Result<Player> player = Player::create(*scene.problem, options, *launcher, farewell);
  if (!player) return std::unexpected(player.error());
  Result<Played> played = player->play(scene.grids);
  if (!played) return played;
  // The caption and the rest of a figure were about another player's run.
  scene = {.problem = scene.problem, .grids = std::move(scene.grids), .recipe = scene.recipe};
  player->cast_in(scene, played->run);
  return played;
}

void report(const Scene& scene, const Played& played, const RunOptions& options) {
  const bool wants_link = options.link || !is_accepted(played.run);
  const std::string link = wants_link ? link_to(scene, options.report.base) : "";
  if (options.report.json) {
    JsonWriter json;
    write_run(json.begin_object(), scene, played, options.report);
    json.field("message", english(scene.problem, played.run.outcome()->message));
    if (!link.empty()) json.field("link", link);
    print_line(json.end().text());
    return;
  }
  print_run(scene, played, options.report);
  print_debugging(*scene.problem, played.run, options.player, options.report);
  if (!wants_link || verdict_of(played.run) == Verdict::compile_error) return;
  if (link.empty()) return print_fact("Replay", no_link);
  print_fact("Replay", options.link || is_short(link)
                           ? link
                           : "The link is long: --link prints it, and --save FILE writes a file.");
  if (options.link) warn_if_long(link);
}

}  // namespace

Result<int> execute(const Problem& problem, const RunOptions& options) {
  if (options.grid.empty()) return complaint("GRID is required. See gridprobe run --help.");
  Result<Scene> scene = load_scene(problem, options.grid);
  if (!scene) return std::unexpected(scene.error());
  std::vector<std::string> inputs = options.player.command;
  inputs.push_back(options.grid);
  if (const auto checked = check_outputs(options.report.files(), inputs); !checked) {
    return std::unexpected(checked.error());
  }
  const Result<Played> played = play_scene(*scene, options.player);
  if (!played) return std::unexpected(played.error());

  open_at_verdict(*scene, played->run);
  if (!takes_stdout(options.report)) report(*scene, *played, options);
  if (const auto written = write_files(options.report, files_of(*scene, played->run)); !written) {
    return std::unexpected(written.error());
  }
  return is_accepted(played->run) ? exit_done : exit_solution_failed;
}

}  // namespace gridprobe::cli
