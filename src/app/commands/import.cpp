// Taking in links, text and the runs of programs.

#include "app/import.hpp"

#include <array>
#include <cstddef>
#include <utility>

#include "app/commands.hpp"
#include "app/scenes.hpp"
#include "core/advice.hpp"
#include "core/dialogue.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/link.hpp"
#include "core/lookup.hpp"
#include "core/referee.hpp"

namespace gridprobe {
namespace {

/// The page's own address, which says everything about its presentation too.
Status visit(Playground& app, Arguments args) {
  Result<Scene> scene = read_link(app.problems, args[0]);
  if (!scene) return std::unexpected(scene.error());
  app.open(std::move(*scene));
  if (app.grids_shown() == 1) app.history = {};  // Nothing came before the first page.
  return {};
}

/// A link from a script, which leaves an embed embedded.
Status load(Playground& app, Arguments args) {
  Result<Scene> scene = read_link(app.problems, args[0]);
  if (!scene) return std::unexpected(scene.error());
  const bool embed = scene->embed;
  Scene presented = presented_as(std::move(*scene), app.scene());
  presented.embed |= embed;
  app.open(std::move(presented));
  return {};
}

/// Shows a bad grid's fault, or the first reply that a log has wrong.
Status import_text(Playground& app, Arguments args) {
  Read<Scene> scene = scene_from_text(app, args[0]);
  if (!scene) return std::unexpected(scene.error().message);
  app.open(std::move(*scene));
  if (app.scene().recording) app.tab = Tab::step;
  if (const auto& fault = app.stage.fault()) app.show_game(static_cast<int>(fault->game) + 1);
  const auto query = app.stage.first_disagreement();
  if (query && app.scene().step == 0) app.seek(*query);
  return {};
}

/// The scene on the valid grids in `text`, or on the current ones if it is empty.
Result<Scene> scene_for_run(const Playground& app, std::string_view text) {
  Scene scene = app.scene();
  scene.game = 1;
  scene.step = 0;
  if (!text.empty()) {
    Read<std::vector<Grid>> grids = read_grids(app.problem(), text);
    if (!grids) return std::unexpected(grids.error().message);
    if (*grids != scene.grids) scene = on_grids(scene, std::move(*grids));
  }
  if (scene.grids.empty()) return failure("error.no_grid");
  if (auto fault = first_fault(app.problem(), scene.grids)) {
    return std::unexpected(std::move(fault->fault.message));
  }
  return scene;
}

void show_run(Playground& app, Scene scene, bool at_failure) {
  const Change change = scene.grids == app.scene().grids ? Change::edit : Change::grid;
  if (at_failure) scene.view = View::truth;
  app.show(std::move(scene), change);
  if (!at_failure) return;
  app.show_game(static_cast<int>(app.stage.lane().run().games.size()));
  app.seek(app.stage.lane().game().queries());
}

/// Arguments: grid or nothing; "1" to open where it failed; language; source; the cause and detail
/// of its ending; then its stdout and stderr, in turns. The output is judged here, afresh.
Status show_program_run(Playground& app, Arguments args) {
  Result<Scene> scene = scene_for_run(app, args[0]);
  if (!scene) return std::unexpected(scene.error());
  const std::optional<Ending::Cause> cause = cause_named(args[4]);
  if (!cause) return failure("error.choice", {Text::verbatim(excerpt(args[4]))});

  Dialogue dialogue(app.problem(), scene->grids);
  for (std::size_t i = 6; i < args.size(); i += 2) {
    dialogue.hear(args[i]);
    dialogue.remark(args[i + 1]);
  }
  dialogue.end({*cause, excerpt(args[5], 200)});
  Text advice = advice_on(dialogue);
  scene->recording = Recording{.kind = Recording::Kind::program, .run = std::move(dialogue).run()};
  app.program = Source{std::string(args[2]), std::string(args[3])};
  show_run(app, std::move(*scene), args[1] == "1");
  app.advice = std::move(advice);
  return {};
}

/// Arguments: a grid, and the solver that fails on it.
Status show_solver_failure(Playground& app, Arguments args) {
  Result<Scene> scene = scene_for_run(app, args[0]);
  if (!scene) return std::unexpected(scene.error());
  const Result<const Solver*> solver = find_solver(app.problem(), args[1]);
  if (!solver) return std::unexpected(solver.error());
  scene->solver = *solver;
  scene->recording.reset();
  show_run(app, std::move(*scene), true);
  return {};
}

}  // namespace

std::span<const Command> import_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"visit", visit},
      {"load", load},
      {"import", import_text},
      {"program-run", show_program_run},
      {"solver-failure", show_solver_failure},
  });
  return commands;
}

}  // namespace gridprobe
