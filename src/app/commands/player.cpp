// Choosing who plays.

#include <array>
#include <string>
#include <utility>

#include "app/calls/commands.hpp"
#include "app/scenes.hpp"
#include "core/lookup.hpp"
#include "core/recipe.hpp"

namespace gridprobe {
namespace {

Status choose_solver(Playground& app, const std::string& name) {
  const Result<const Solver*> solver = find_solver(app.problem(), name);
  if (!solver) return std::unexpected(solver.error());
  Scene scene = app.scene();
  if (scene.grids.empty()) {  // A solver needs more than a log to play on.
    const Recipe recipe = recipe_of(scene, app.stage.size());
    scene = on_grids(scene, *app.generated(recipe), recipe);
  }
  scene.solver = *solver;
  scene.recording.reset();
  scene.step = 0;
  app.show(std::move(scene), Change::edit);
  return {};
}

/// An empty name ends the comparison.
Status choose_rival(Playground& app, const std::string& name) {
  Scene scene = app.scene();
  scene.rival = nullptr;
  if (!name.empty()) {
    const Result<const Solver*> solver = find_solver(app.problem(), name);
    if (!solver) return std::unexpected(solver.error());
    scene.rival = *solver;
  }
  app.show(std::move(scene), Change::edit);
  return {};
}

/// Hands the first `steps` queries of the game on show to the visitor.
Status hand_over(Playground& app, int steps) {
  if (app.stage.grid() == nullptr) return failure("error.no_grid");
  if (const auto& fault = app.stage.fault()) return std::unexpected(fault->fault.message);
  std::vector<Exchange> asked;
  for (const Exchange& exchange : app.stage.lane().game().exchanges) {
    if (std::ssize(asked) == steps || !exchange.reply) break;
    asked.push_back({exchange.query, exchange.reply});
  }
  Scene scene = taken_over(app.scene(), std::move(asked));
  // What a writer has marked on a run would give its grid away.
  if (!app.stage.in_hand()) scene.figure = {};
  app.show(std::move(scene), Change::edit);
  app.tab = Tab::step;
  return {};
}

Status play_by_hand(Playground& app) { return hand_over(app, 0); }

/// A game by hand on a grid that the visitor has not seen.
Status try_it(Playground& app) {
  Recipe recipe = usual_recipe(app.problem());
  do {
    recipe.seed = app.random.between(2, 99'999);
  } while (*app.generated(recipe) == app.scene().grids);
  app.show(taken_over(on_grids(app.scene(), *app.generated(recipe), recipe), {}), Change::grid);
  app.tab = Tab::step;
  return {};
}

Status take_over(Playground& app) { return hand_over(app, app.stage.lane().step()); }

}  // namespace

Calls player_commands() {
  static constexpr std::array commands{
      call<choose_solver>("solver"), call<choose_rival>("rival"),  call<play_by_hand>("by-hand"),
      call<try_it>("try"),           call<take_over>("take-over"),
  };
  return commands;
}

}  // namespace gridprobe
