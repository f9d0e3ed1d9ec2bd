#include "app/playground.hpp"

#include <algorithm>
#include <utility>

#include "core/recipe.hpp"

namespace gridprobe {

Playground::Playground(Problems all, Catalog words) : problems(all), catalog(std::move(words)) {
  stage.set(*read_link(problems, ""));
  settle(true);
}

void Playground::show(Scene scene, Change change) {
  if (change == Change::grid || change == Change::edit) history.record(present());
  const bool same_grids = scene.grids == this->scene().grids;
  // Undo is a step on in the browser's history too, or two neighbours there would be equal.
  if (change == Change::grid || (change == Change::recall && !same_grids)) ++grids_shown_;
  ++scenes_shown_;
  if (scene.problem != &problem()) {
    if (edits_grid(mode)) mode = Mode::inspect;
    choice = 0;
  }

  const bool same_game = stage.in_hand() && same_grids;
  const int game = this->scene().game;
  stage.set(std::move(scene));
  if (!same_game || game != this->scene().game) take_up_game();
  settle(stage.size() != camera.board());
}

Status Playground::can_speak_of(const Problem& problem) const {
  if (catalog.find(problem.id, "summary") != nullptr) return {};
  return failure(unfetched_key, {Text::verbatim(problem.id)});
}

void Playground::open(Scene scene) {
  const bool autoplay = std::exchange(scene.autoplay, false);
  mode = Mode::inspect;
  show(std::move(scene), Change::grid);
  take_up_game();
  following = false;
  camera.show(stage.figure().region.value_or(stage.size().cells()));
  if (autoplay && !reduced_motion) play();
}

void Playground::recall(std::optional<Scene> scene) {
  if (!scene) return;
  scene->theme = this->scene().theme;
  scene->language = this->scene().language;
  scene->embed = this->scene().embed;
  scene->presenting = this->scene().presenting;
  // A hint that was seen cannot be taken back.
  if (std::optional<int>& used = scene->worksheet.hints_used;
      used && scene->grids == this->scene().grids) {
    used = std::max(used, this->scene().worksheet.hints_used);
  }
  show(std::move(*scene), Change::recall);
}

void Playground::show_game(int game) {
  stage.show_game(game);
  settle(true);
}

/// Chooses the mode in which a game by hand starts, or goes on from where it was left.
void Playground::take_up_game() {
  if (stage.in_hand()) mode = scene().worksheet.answer.empty() ? Mode::ask : Mode::answer;
}

/// Drops what belonged to the last scene or game.
void Playground::settle(bool new_board) {
  cache_ = {};
  transport.pause();
  selection.reset();
  entry = {};
  pen.anchor.reset();
  camera.set_rows_rise(problem().look.rows_rise);
  if (new_board) {
    camera.reset(stage.size());
    following = steering = false;
    pointed.reset();
    stroke.reset();
  }

  const bool editable = stage.grid() != nullptr && (mode != Mode::tool || !stage.fault());
  if (!editable || (is_for_hand(mode) && !stage.in_hand())) mode = Mode::inspect;
  if (edits_grid(mode)) stage.set_view(View::truth);
  hand = {};
}

void Playground::seek(int step) {
  stage.seek(step);
  selection.reset();
  follow_query();
}

void Playground::show_verdict() {
  const auto games = static_cast<int>(stage.lane().run().games.size());
  if (games > 0 && games != scene().game) show_game(games);
  transport.pause();
  tab = Tab::step;
  seek(stage.lane().game().queries());
}

void Playground::play() {
  const Range steps = stage.steps();
  stop_editing();
  if (scene().step == steps.max) seek(steps.min);
  if (steps.min < steps.max) transport.play();
}

void Playground::stop_editing() {
  if (stage.is_still() && !scene().embed) stage.set_view(View::truth);
  if (!edits_grid(mode)) return;
  mode = Mode::inspect;
  stroke.reset();
}

void Playground::tick(double now) {
  if (const int steps = transport.advance(now, speed()); steps > 0) seek(scene().step + steps);
  if (scene().step == stage.steps().max) transport.pause();
}

void Playground::follow_query() {
  if (!following) return;
  if (hand.hint && hand.hint->query && scene().step == stage.steps().max) {
    follower.show(camera, cells_of(problem(), stage.size(), {*hand.hint->query, Reply()}));
  } else {
    follower.follow(camera, stage);
  }
}

void Playground::zoom(double factor, Point anchor) {
  camera.zoom(camera.paced(factor), anchor);
  follower.keep_zoom(camera, stage);
}

const LinkContent& Playground::link_content() const {
  if (!cache_.content) cache_.content = pack_content(scene(), base_grids());
  return *cache_.content;
}

const std::vector<Standing>& Playground::solver_counts() const {
  if (!cache_.standings) {
    const bool open = stage.grid() != nullptr && !stage.fault() && !stage.in_hand();
    cache_.standings = open ? standings(problem(), *stage.grid()) : std::vector<Standing>{};
  }
  return *cache_.standings;
}

const Result<std::vector<Grid>>& Playground::generated(const Recipe& recipe) const {
  if (recipe != generated_.recipe) generated_ = {recipe, generate(problem(), recipe)};
  return generated_.grids;
}

std::span<const Grid> Playground::base_grids() const {
  const std::optional<Recipe>& recipe = scene().recipe;
  if (!recipe || !generated(*recipe)) return {};
  return *generated(*recipe);
}

bool Playground::follows_recipe() const {
  if (!cache_.follows_recipe) {
    cache_.follows_recipe = scene().recipe && std::ranges::equal(base_grids(), scene().grids);
  }
  return *cache_.follows_recipe;
}

}  // namespace gridprobe
