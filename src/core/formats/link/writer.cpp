#include <algorithm>
#include <limits>
#include <utility>

#include "core/formats/figure_text.hpp"
#include "core/formats/link/grids.hpp"
#include "core/formats/link/jottings.hpp"
#include "core/formats/link/keys.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/link/packing.hpp"
#include "core/formats/link/text.hpp"
#include "core/formats/link/values.hpp"
#include "core/play/script.hpp"
#include "core/recipe.hpp"
#include "core/scene_names.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

/// A game by hand in which nothing has happened, which `play=1` says in full.
bool is_challenge(const Scene& scene) {
  if (!scene.recording || scene.grids.empty()) return false;
  const Run& run = scene.recording->run;
  return scene.recording->kind == Recording::Kind::hand && !scene.recording->source &&
         run.ending == Ending{} && run.games.size() == 1 && run.games[0].exchanges.empty() &&
         !run.games[0].answer;
}

bool needs_replies(const Scene& scene) {
  const auto disagrees = [](const Game& game) {
    return std::ranges::any_of(game.exchanges,
                               [](const Exchange& e) { return e.logged.has_value(); });
  };
  return scene.grids.empty() || scene.recording->kind == Recording::Kind::log ||
         std::ranges::any_of(scene.recording->run.games, disagrees);
}

/// Writes the recipe and what differs from its grid. Returns false if the scene has none to write.
bool set_recipe(LinkKeys& keys, const Scene& scene, std::span<const Grid> base) {
  if (!scene.recipe || !std::ranges::equal(base, scene.grids, {}, &Grid::size, &Grid::size))
    return false;
  const Recipe& recipe = *scene.recipe;

  keys.set("n", std::to_string(recipe.n));
  keys.set("family", std::string(recipe.family->name));
  keys.set("seed", std::to_string(recipe.seed));
  if (recipe.k) keys.set("k", std::to_string(*recipe.k));
  if (recipe.m) keys.set("m", std::to_string(*recipe.m));
  if (recipe.games > 1) keys.set("games", std::to_string(recipe.games));
  if (std::ranges::equal(base, scene.grids)) return true;

  // Packing a large grid is slow, and cannot gain much on a short list of edits.
  constexpr std::size_t short_enough = 100;
  std::string edits = pack_edits(*scene.problem, base, scene.grids);
  if (edits.size() > short_enough) {
    if (std::string packed = pack_grids(*scene.problem, scene.grids);
        packed.size() < edits.size()) {
      keys.set("grid", std::move(packed));
      return true;
    }
  }
  keys.set("edits", std::move(edits));
  return true;
}

void set_recording(LinkKeys& keys, const Scene& scene) {
  const Recording& recording = *scene.recording;
  const auto set_text = [&](std::string_view name, const std::string& text) {
    if (!text.empty()) keys.set(name, seal(text));
  };
  keys.set("moves", pack_moves(*scene.problem, recording, needs_replies(scene)));
  set_text("directives", write_script(recording.run));
  if (const Source* source = published_source(recording)) {
    keys.set("code", pack_source(*source));
    set_text("trace", write_trace(recording.trace));
  }
}

std::string cell_name(Cell cell) {
  return 'r' + std::to_string(cell.row) + 'c' + std::to_string(cell.col);
}

void add(std::string& fragment, std::string_view name, std::string_view value) {
  fragment.append("&").append(name).append("=").append(value);
}

void add_figure(std::string& fragment, const Figure& figure) {
  if (!figure.caption.empty()) {
    add(fragment, "caption", percent_encode(clip_utf8(figure.caption, max_caption_bytes)));
  }
  if (const auto& steps = figure.steps) {
    add(fragment, "steps", std::to_string(steps->min) + '-' + std::to_string(steps->max));
  }
  for (std::size_t i = 0; i < std::min(figure.highlights.size(), max_highlights); ++i) {
    fragment.append(i == 0 ? "&mark=" : ",").append(cell_name(figure.highlights[i]));
  }
  const auto add_region = [&](std::string_view name, const std::optional<Rect>& region) {
    if (region) add(fragment, name, cell_name(region->first) + '-' + cell_name(region->last));
  };
  add_region("zoom", figure.region);
  add_region("frame", figure.frame);
  if (!figure.drawing.empty()) add(fragment, "draw", percent_encode(write_drawing(figure.drawing)));
  if (!figure.strip.empty()) add(fragment, "strip", write_strip(figure.strip));
  if (figure.shows_source) add(fragment, "source", "1");
  if (figure.editable) add(fragment, "edit", "1");
  if (!figure.way_back.empty()) add(fragment, "was", percent_encode(figure.way_back));
}

void add_worksheet(std::string& fragment, const Scene& scene) {
  const auto& [deductions, answer, notes, offers_hints, hints_used] = scene.worksheet;
  if (!deductions) add(fragment, "deduce", "0");
  if (!answer.empty()) add(fragment, "answer", pack_jottings(answer));
  if (!notes.empty()) add(fragment, "notes", pack_jottings(notes));
  if (!offers_hints) add(fragment, "hints", "0");
  if (hints_used >= (is_challenge(scene) ? 1 : 0))
    add(fragment, "hinted", std::to_string(*hints_used));
}

}  // namespace

LinkContent pack_content(const Scene& scene, std::span<const Grid> base, std::size_t room) {
  LinkKeys keys;
  keys.set("p", std::string(scene.problem->id));
  if (!set_recipe(keys, scene, base) && !scene.grids.empty()) {
    keys.set("grid", pack_grids(*scene.problem, scene.grids));
  }
  keys.set("solver", std::string(scene.solver->name));
  if (scene.recording && !is_challenge(scene)) set_recording(keys, scene);
  if (scene.recording && scene.recording->run.budget) {
    keys.set("budget", std::to_string(*scene.recording->run.budget));
  }
  LinkContent content{.keys = keys.content()};
  content.check = checksum(content.keys);
  constexpr std::size_t most_view_bytes = std::size_t{256} << 10U;
  if (content.keys.size() + most_view_bytes <= room) return content;
  std::string stub = "p=" + std::string(scene.problem->id);
  add(stub, "grid", omitted_grid);
  return {std::move(stub), content.check};
}

std::string write_fragment(const Scene& scene, const LinkContent& content) {
  // Whatever decides which grid is shown comes before the end of the checked keys, so a cut that
  // loses it also fails the check.
  std::string fragment = "v=1";
  add(fragment, "check", content.check);
  if (scene.game != 1) add(fragment, "game", std::to_string(scene.game));
  if (is_challenge(scene)) add(fragment, "play", "1");
  fragment.append("&").append(content.keys);

  if (scene.rival != nullptr) add(fragment, "vs", scene.rival->name);
  if (scene.view != View::player) add(fragment, "view", name_in(view_names, scene.view));
  add_figure(fragment, scene.figure);
  add_worksheet(fragment, scene);
  if (scene.embed) add(fragment, "embed", "1");
  if (scene.presenting) add(fragment, "present", "1");
  if (scene.autoplay) add(fragment, "autoplay", "1");
  if (scene.theme != Theme::system) add(fragment, "theme", name_in(theme_names, scene.theme));
  if (!scene.language.empty()) add(fragment, "lang", percent_encode(scene.language));
  // Always last, so that a link ends in a way that no punctuation after it can belong to.
  const bool last = scene.step == std::numeric_limits<int>::max();
  add(fragment, "step", last ? "last" : std::to_string(scene.step));
  return fragment;
}

std::string write_fragment(const Scene& scene, std::size_t room) {
  std::vector<Grid> base;
  if (scene.recipe) base = generate(*scene.problem, *scene.recipe).value_or(base);
  return write_fragment(scene, pack_content(scene, base, room));
}

bool holds_scene(std::string_view fragment) {
  return !fragment.contains("&grid=" + std::string(omitted_grid));
}

}  // namespace gridprobe
