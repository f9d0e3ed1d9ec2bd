#include "app/scenes.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "app/stage.hpp"

namespace gridprobe {
namespace {

bool is_log_of(const Recording& recording, const std::vector<Grid>& grids) {
  const auto& games = recording.run.games;
  return recording.kind == Recording::Kind::log && games.size() <= grids.size() &&
         std::ranges::equal(games, std::span(grids).first(games.size()), {}, &Game::size,
                            &Grid::size);
}

/// A challenge stays as hard on another grid, though its budget is for one size.
void keep_terms(const Scene& from, Scene& to) {
  to.worksheet.offers_hints = from.worksheet.offers_hints;
  const Run& run = from.recording->run;
  if (run.games.front().size == to.grids.front().size()) to.recording->run.budget = run.budget;
}

}  // namespace

Scene presented_as(Scene scene, const Scene& page) {
  scene.embed = page.embed;
  scene.presenting = scene.presenting || page.presenting;
  if (scene.theme == Theme::system) scene.theme = page.theme;
  if (scene.language.empty()) scene.language = page.language;
  return scene;
}

Scene on_grids(const Scene& scene, std::vector<Grid> grids, std::optional<Recipe> recipe) {
  Scene next = presented_as({.problem = scene.problem,
                             .grids = std::move(grids),
                             .recipe = recipe,
                             .solver = scene.solver,
                             .rival = scene.rival,
                             .view = scene.view},
                            scene);
  next.worksheet.deductions = scene.worksheet.deductions;
  if (played_by_hand(scene) && next.grids.size() == 1) {
    next = taken_over(next, {});
    keep_terms(scene, next);
    return next;
  }
  if (const Recording* program = program_with_source(scene); program && !next.grids.empty()) {
    next.recording = Recording{.run = {.games = {{.size = next.grids.front().size()}}},
                               .source = program->source,
                               .source_withheld = program->source_withheld,
                               .origin = program->origin};
  }
  return next;
}

Scene on_own_grids(const Scene& scene, std::vector<Grid> grids, std::optional<Recipe> recipe) {
  Scene next = on_grids(scene, std::move(grids), recipe);
  if (played_by_hand(next)) next.recording.reset();
  if (scene.recording && is_log_of(*scene.recording, next.grids)) next.recording = scene.recording;
  return next;
}

Scene with_grids_edited(const Scene& scene, std::vector<Grid> grids) {
  Scene next = on_own_grids(scene, std::move(grids), scene.recipe);
  next.game = scene.game;
  next.step = scene.step;
  next.figure = scene.figure;
  next.figure.way_back.clear();
  return next;
}

Scene with_grid_edited(const Scene& scene, Grid grid) {
  std::vector<Grid> grids = scene.grids;
  grids[static_cast<std::size_t>(scene.game - 1)] = std::move(grid);
  return with_grids_edited(scene, std::move(grids));
}

Scene taken_over(const Scene& scene, std::vector<Exchange> exchanges) {
  Scene next = scene;
  next.grids = {scene.grids[static_cast<std::size_t>(scene.game - 1)]};
  if (next.recipe && next.recipe->games > 1) next.recipe.reset();
  next.game = 1;
  next.step = static_cast<int>(exchanges.size());
  next.view = View::player;
  const Game game{.size = next.grids.front().size(), .exchanges = std::move(exchanges)};
  next.recording =
      Recording{.kind = Recording::Kind::hand, .run = {.games = {game}}, .origin = Origin::visitor};
  if (played_by_hand(scene)) keep_terms(scene, next);
  return next;
}

const Recording* program_with_source(const Scene& scene) {
  const std::optional<Recording>& recording = scene.recording;
  const bool found = recording && recording->kind == Recording::Kind::program && recording->source;
  return found ? &*recording : nullptr;
}

bool awaits_run(const Scene& scene) {
  const Recording* const program = program_with_source(scene);
  if (program == nullptr) return false;
  const Game& game = program->run.games.front();
  return program->run.ending == Ending{} && game.exchanges.empty() && !game.answer;
}

Recipe recipe_of(const Scene& scene, Size size) {
  Recipe usual = usual_recipe(*scene.problem);
  usual.resize(size);
  return scene.recipe.value_or(usual);
}

}  // namespace gridprobe
