#include "app/playground.hpp"

#include <cstddef>
#include <span>
#include <utility>

#include "core/recipe.hpp"

namespace gridprobe {

Playground::Playground(Problems all) : problems(all) {
  stage.set(*read_link(problems, ""));
  settle(true);
}

void Playground::show(Scene scene, Change change) {
  if (change == Change::grid || change == Change::edit) history.record(fragment());
  if (change == Change::grid) ++grids_shown_;
  if (scene.problem != &problem() && mode == Mode::tool) mode = Mode::inspect;

  const bool same_game = stage.in_hand() && scene.grids == this->scene().grids;
  stage.set(std::move(scene));
  if (change != Change::amend) advice = {};
  if (!same_game) hand = {};
  settle(stage.size() != camera.board());
}

void Playground::open(Scene scene) {
  const bool autoplay = std::exchange(scene.autoplay, false);
  mode = Mode::inspect;
  hand = {};
  program = scene.recording ? scene.recording->source : std::nullopt;
  show(std::move(scene), Change::grid);
  following = false;
  camera.show(stage.figure().region.value_or(stage.size().cells()));
  if (autoplay) transport.play();
}

void Playground::show_game(int game) {
  stage.show_game(game);
  settle(true);
}

/// Drops what belonged to the last scene or game.
void Playground::settle(bool new_board) {
  cache_ = {};
  transport.pause();
  selection.reset();
  if (new_board) {
    camera.reset(stage.size());
    following = steering = false;
    pointed.reset();
    stroke.reset();
  }

  const bool editable = stage.grid() != nullptr && (mode != Mode::tool || !stage.fault());
  if (stage.in_hand() != is_for_hand(mode) || !editable) {
    mode = stage.in_hand() ? Mode::ask : Mode::inspect;
  }
  hand.picked.clear();
  hand.illegal.clear();
  hand.hint.reset();
  if (stage.in_hand() && hand.marked.size() != stage.size()) hand.marked = Grid(stage.size());
}

void Playground::seek(int step) {
  stage.seek(step);
  selection.reset();
  follow_query();
}

void Playground::tick(double now) {
  if (const int steps = transport.advance(now, speed()); steps > 0) seek(scene().step + steps);
  if (scene().step == stage.steps().max) transport.pause();
}

void Playground::follow_query() {
  const Lane& lane = stage.lane();
  if (!following || lane.step() == 0) return;
  const auto so_far = std::span(lane.game().exchanges).first(static_cast<std::size_t>(lane.step()));
  const Rect focus =
      problem().tutor->focus(stage.size(), so_far).intersection(stage.size().cells());
  if (!focus.empty()) camera.reveal(focus);
}

std::string Playground::fragment() const {
  if (!cache_.content) cache_.content = pack_content(scene(), base_grid());
  return write_fragment(scene(), *cache_.content);
}

const std::vector<Standing>& Playground::solver_counts() const {
  if (!cache_.standings) {
    const bool open = stage.grid() != nullptr && !stage.fault() && !stage.in_hand();
    cache_.standings = open ? standings(problem(), *stage.grid()) : std::vector<Standing>{};
  }
  return *cache_.standings;
}

const Result<Grid>& Playground::generated(const Recipe& recipe) const {
  if (recipe != generated_.recipe) generated_ = {recipe, generate(problem(), recipe)};
  return generated_.grid;
}

const Grid* Playground::base_grid() const {
  const std::optional<Recipe>& recipe = scene().recipe;
  return recipe && generated(*recipe) ? &*generated(*recipe) : nullptr;
}

bool Playground::follows_recipe() const {
  if (!cache_.follows_recipe) {
    const Grid* const base = base_grid();
    cache_.follows_recipe =
        base != nullptr && scene().grids.size() == 1 && *base == scene().grids.front();
  }
  return *cache_.follows_recipe;
}

}  // namespace gridprobe
