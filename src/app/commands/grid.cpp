// Choosing the problem and the grid, and going back on a choice.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "app/commands.hpp"
#include "app/scenes.hpp"
#include "core/formats/link.hpp"
#include "core/lookup.hpp"
#include "core/recipe.hpp"

namespace gridprobe {
namespace {

Recipe current_recipe(const Playground& app) {
  return recipe_of(app.scene(), app.stage.size().rows);
}

Status show_recipe(Playground& app, const Recipe& recipe) {
  const Result<Grid>& grid = app.generated(recipe);
  if (!grid) return std::unexpected(grid.error());
  app.show(on_grids(app.scene(), std::vector(1, *grid), recipe), Change::grid);
  return {};
}

Status choose_problem(Playground& app, Arguments args) {
  const Result<const Problem*> problem = find_problem(app.problems, args[0]);
  if (!problem) return std::unexpected(problem.error());
  Scene scene = *read_link(app.problems, "p=" + std::string((*problem)->id));
  scene.view = app.scene().view;
  app.open(presented_as(std::move(scene), app.scene()));
  return {};
}

Status choose_family(Playground& app, Arguments args) {
  const Result<const Family*> family = find_family(app.problem(), args[0]);
  if (!family) return std::unexpected(family.error());
  Recipe recipe = current_recipe(app);
  recipe.family = *family;
  return show_recipe(app, recipe);
}

Status choose_size(Playground& app, Arguments args) {
  const Result<int> n = args.number(0, "n");
  if (!n) return std::unexpected(n.error());
  const Result<Size> size = legal_size(app.problem(), *n);
  if (!size) return std::unexpected(size.error());
  Recipe recipe = current_recipe(app);
  recipe.n = *n;
  const std::optional<Range> k_range = app.problem().workshop->k_range(*size);
  if (recipe.k && k_range && !k_range->contains(*recipe.k)) recipe.k.reset();
  return show_recipe(app, recipe);
}

Status choose_seed(Playground& app, Arguments args) {
  const auto seed = args.number<std::uint64_t>(0, "seed");
  if (!seed) return failure("error.seed", {Text::verbatim(excerpt(args[0]))});
  Recipe recipe = current_recipe(app);
  recipe.seed = *seed;
  return show_recipe(app, recipe);
}

/// An empty k leaves it to the family.
Status choose_k(Playground& app, Arguments args) {
  Recipe recipe = current_recipe(app);
  recipe.k.reset();
  if (!trim(args[0]).empty()) {
    const Result<int> k = args.number(0, "k");
    if (!k) return std::unexpected(k.error());
    recipe.k = *k;
  }
  return show_recipe(app, recipe);
}

Status roll_seed(Playground& app, Arguments /*args*/) {
  constexpr int short_seeds = 99'999;
  Recipe recipe = current_recipe(app);
  const auto step = static_cast<std::uint64_t>(app.random.between(1, short_seeds - 1));
  recipe.seed = ((recipe.seed % short_seeds) + step) % short_seeds;  // Never the same again.
  return show_recipe(app, recipe);
}

Status show_sample(Playground& app, Arguments /*args*/) {
  app.show(on_grids(app.scene(), {grid_from_rows(app.problem().sample)}), Change::grid);
  return {};
}

Status show_counterexample(Playground& app, Arguments /*args*/) {
  const Solver& solver = *app.scene().solver;
  if (solver.correct()) return failure("error.not_now");
  Scene scene = on_grids(app.scene(), {grid_from_rows(solver.counterexample)});
  scene.recording.reset();
  scene.view = View::truth;
  app.show(std::move(scene), Change::grid);
  app.seek(app.stage.steps().max);
  return {};
}

/// Makes every grid valid.
Status repair(Playground& app, Arguments /*args*/) {
  if (!app.stage.fault()) return failure("error.not_now");
  Scene scene = app.scene();
  for (Grid& grid : scene.grids) {
    if (app.problem().rules->validate(grid))
      grid = app.problem().workshop->repair(grid, app.random);
  }
  app.show(std::move(scene), Change::edit);
  return {};
}

/// Leaves a log on its own, to show what its replies prove.
Status drop_grid(Playground& app, Arguments /*args*/) {
  Scene scene = app.scene();
  if (!scene.recording || scene.recording->kind != Recording::Kind::log) {
    return failure("error.not_now");
  }
  scene.grids.clear();
  scene.recipe.reset();
  app.show(std::move(scene), Change::grid);
  return {};
}

Status recall(Playground& app, const std::optional<std::string>& fragment) {
  if (!fragment) return {};
  Result<Scene> scene = read_link(app.problems, *fragment);
  if (!scene) return std::unexpected(scene.error());
  scene->theme = app.scene().theme;
  scene->language = app.scene().language;
  app.show(std::move(*scene), Change::recall);
  return {};
}

Status undo(Playground& app, Arguments /*args*/) {
  return recall(app, app.history.undo(app.fragment()));
}

Status redo(Playground& app, Arguments /*args*/) {
  return recall(app, app.history.redo(app.fragment()));
}

}  // namespace

std::span<const Command> grid_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"problem", choose_problem},
      {"family", choose_family},
      {"size", choose_size},
      {"seed", choose_seed},
      {"k", choose_k},
      {"roll", roll_seed},
      {"sample", show_sample},
      {"counterexample", show_counterexample},
      {"repair", repair},
      {"drop-grid", drop_grid},
      {"undo", undo},
      {"redo", redo},
  });
  return commands;
}

}  // namespace gridprobe
