// Choosing the problem and the grid, and going back on a choice.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "app/calls/commands.hpp"
#include "app/play/board.hpp"
#include "app/play/tinker.hpp"
#include "app/scenes.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/test_file.hpp"
#include "core/lookup.hpp"
#include "core/recipe.hpp"

namespace gridprobe {
namespace {

/// A number that someone typed, as the value of `name`.
Result<int> typed_number(std::string_view typed, std::string_view name) {
  if (const std::optional<int> value = parse_round_number(trim(typed))) return *value;
  return failure("error.number", {Text::verbatim(name), Text::verbatim(excerpt(typed))});
}

Recipe current_recipe(const Playground& app) { return recipe_of(app.scene(), app.stage.size()); }

Status show_recipe(Playground& app, const Recipe& recipe) {
  const Result<std::vector<Grid>>& grids = app.generated(recipe);
  if (!grids) return std::unexpected(grids.error());
  app.show(on_grids(app.scene(), *grids, recipe), Change::grid);
  return {};
}

Status choose_problem(Playground& app, const std::string& name) {
  const Result<const Problem*> problem = find_problem(app.problems, name);
  if (!problem) return std::unexpected(problem.error());
  if (Status fetched = app.can_speak_of(**problem); !fetched) return fetched;
  Scene scene = *read_link(app.problems, "p=" + std::string((*problem)->id));
  scene.view = std::min(app.scene().view, View::truth);
  app.open(presented_as(std::move(scene), app.scene()));
  return {};
}

Status choose_family(Playground& app, const std::string& name) {
  const Result<const Family*> family = find_family(app.problem(), name);
  if (!family) return std::unexpected(family.error());
  Recipe recipe = current_recipe(app);
  recipe.family = *family;
  return show_recipe(app, recipe);
}

Status choose_size(Playground& app, const std::string& typed) {
  const Result<int> n = typed_number(typed, "n");
  if (!n) return std::unexpected(n.error());
  Recipe recipe = current_recipe(app);
  const Result<Size> size = legal_size(app.problem(), *n, recipe.m.value_or(*n));
  if (!size) return std::unexpected(size.error());
  recipe.resize(*size);
  recipe.games = std::min(recipe.games, app.problem().protocol.most_games(*n));
  const std::optional<Range> k_range = app.problem().workshop->k_range(*size);
  if (recipe.k && k_range && !k_range->contains(*recipe.k)) recipe.k.reset();
  return show_recipe(app, recipe);
}

/// An empty m follows n.
Status choose_width(Playground& app, const std::string& typed) {
  Recipe recipe = current_recipe(app);
  const Result<int> m = trim(typed).empty() ? recipe.n : typed_number(typed, "m");
  if (!m) return std::unexpected(m.error());
  const Result<Size> size = legal_size(app.problem(), recipe.n, *m);
  if (!size) return std::unexpected(size.error());
  recipe.resize(*size);
  return show_recipe(app, recipe);
}

Status choose_games(Playground& app, const std::string& typed) {
  const Result<int> games = typed_number(typed, "t");
  if (!games) return std::unexpected(games.error());
  Recipe recipe = current_recipe(app);
  recipe.games = *games;
  return show_recipe(app, recipe);
}

Status choose_number(Playground& app, const std::string& typed) {
  const Range range = app.problem().secret.numbers;
  const std::optional<int> number = parse_round_number(trim(typed));
  if (!number || !range.contains(*number)) {
    return failure("test.bad_number",
                   {Text::verbatim(excerpt(typed)), "test.number", range.min, range.max});
  }
  return enter(app, {app.entry.cell, number});
}

Status choose_seed(Playground& app, const std::string& typed) {
  const auto seed = parse_integer<std::uint64_t>(trim(typed));
  if (!seed) return failure("error.seed", {Text::verbatim(excerpt(typed))});
  Recipe recipe = current_recipe(app);
  recipe.seed = *seed;
  return show_recipe(app, recipe);
}

/// An empty k leaves it to the family.
Status choose_k(Playground& app, const std::string& typed) {
  Recipe recipe = current_recipe(app);
  recipe.k.reset();
  if (!trim(typed).empty()) {
    const Result<int> k = typed_number(typed, "k");
    if (!k) return std::unexpected(k.error());
    recipe.k = *k;
  }
  return show_recipe(app, recipe);
}

Status roll_seed(Playground& app) {
  constexpr int short_seeds = 99'999;
  Recipe recipe = current_recipe(app);
  const auto step = static_cast<std::uint64_t>(app.random.between(1, short_seeds - 1));
  recipe.seed = ((recipe.seed % short_seeds) + step) % short_seeds;  // Never the same again.
  return show_recipe(app, recipe);
}

Status show_sample(Playground& app) {
  app.show(on_grids(app.scene(), grids_of_literal(app.problem(), app.problem().sample)),
           Change::grid);
  return {};
}

Status show_counterexample(Playground& app) {
  const Solver& solver = *app.scene().solver;
  if (solver.correct()) return failure("error.not_now");
  Scene scene = on_grids(app.scene(), grids_of_literal(app.problem(), solver.counterexample));
  scene.recording.reset();
  scene.view = View::truth;
  app.mode = Mode::inspect;
  app.show(std::move(scene), Change::grid);
  app.show_verdict();
  return {};
}

/// Makes every grid valid.
Status repair(Playground& app) {
  if (!app.stage.fault()) return failure("error.not_now");
  std::vector<Grid> grids = app.scene().grids;
  for (Grid& grid : grids) {
    if (!app.problem().rules->validate(grid)) continue;
    std::optional<Grid> repaired = app.problem().workshop->repair(grid, app.random);
    const Family& family = app.problem().families.front();
    grid = repaired ? std::move(*repaired) : family.generate(grid.size(), {}, app.random);
  }
  show_readers_grids(app, with_grids_edited(app.scene(), std::move(grids)));
  return {};
}

/// Leaves a log on its own, to show what its replies prove.
Status drop_grid(Playground& app) {
  Scene scene = app.scene();
  if (!scene.recording || scene.recording->kind != Recording::Kind::log) {
    return failure("error.not_now");
  }
  scene.grids.clear();
  scene.recipe.reset();
  app.show(std::move(scene), Change::grid);
  return {};
}

Status undo(Playground& app) {
  app.recall(app.history.undo(app.present()));
  return {};
}

Status redo(Playground& app) {
  app.recall(app.history.redo(app.present()));
  return {};
}

}  // namespace

Calls grid_commands() {
  static constexpr std::array commands{
      call<choose_problem>("problem"),
      call<choose_family>("family"),
      call<choose_size>("size"),
      call<choose_width>("width"),
      call<choose_games>("games"),
      call<choose_number>("number"),
      call<choose_seed>("seed"),
      call<choose_k>("k"),
      call<roll_seed>("roll"),
      call<show_sample>("sample"),
      call<show_counterexample>("counterexample"),
      call<repair>("repair"),
      call<restore_grid>("restore-grid"),
      call<drop_grid>("drop-grid"),
      call<undo>("undo"),
      call<redo>("redo"),
  };
  return commands;
}

}  // namespace gridprobe
