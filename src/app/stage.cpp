#include "app/stage.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/play/referee.hpp"
#include "core/scene_names.hpp"

namespace gridprobe {
namespace {

std::optional<int> first_different_query(const Game& a, const Game& b) {
  const int common = common_queries(a, b);
  if (common == a.queries() && common == b.queries()) return std::nullopt;
  return common + 1;
}

std::optional<int> first_misreported_query(const Game& game) {
  const auto found =
      std::ranges::find_if(game.exchanges, [](const Exchange& e) { return e.logged.has_value(); });
  if (found == game.exchanges.end()) return std::nullopt;
  return static_cast<int>(found - game.exchanges.begin()) + 1;
}

/// Whoever opens an unfinished game by hand plays it on. A finished one may be anyone's.
Text player_of(const Recording& recording, const Run& run) {
  const bool over = !run.games.empty() && run.outcome() != nullptr;
  if (recording.kind == Recording::Kind::hand && recording.origin == Origin::link && over) {
    return "player.elsewhere";
  }
  return Text::keyed("player.", name_in(kind_names, recording.kind));
}

}  // namespace

bool played_by_hand(const Scene& scene) {
  return scene.recording && scene.recording->kind == Recording::Kind::hand;
}

void Stage::set(Scene scene) {
  lanes_.clear();  // First, so that two large sheets are never in memory together.
  scene_ = std::move(scene);
  fault_ = first_fault(problem(), scene_.grids);

  const bool playable = !fault_ && !scene_.grids.empty();
  const auto add_solver = [&](const Solver& solver) {
    lanes_.emplace_back(Text::keyed("solver.", solver.name),
                        playable ? play(problem(), scene_.grids, solver) : Run{});
  };
  if (const auto& recording = scene_.recording) {
    Run run = fault_ ? Run{} : replay(problem(), scene_.grids, recording->run);
    Text player = player_of(*recording, run);
    lanes_.emplace_back(std::move(player), std::move(run));
  } else {
    add_solver(*scene_.solver);
  }
  // A rival's replies would give a hidden grid away.
  if (scene_.rival != nullptr && playable && !in_hand()) add_solver(*scene_.rival);
  show_game(scene_.game);

  // Only a game in play has jottings. The switch lasts into the next game by hand.
  const Rect board = in_hand() ? size().cells() : Rect{};
  for (Jottings* jottings : {&answer(), &notes()}) {
    std::erase_if(*jottings, [&](const auto& entry) { return !board.contains(entry.first); });
  }
  if (!played_by_hand(scene_)) scene_.worksheet = {};
  // Hints are counted in a game that the visitor plays from its start.
  if (in_hand() && lane().run().games.size() == 1 && lane().game().queries() == 0) {
    worksheet().hints_used = worksheet().hints_used.value_or(0);
  }
}

View Stage::view() const {
  if (grid() == nullptr || in_hand()) return View::player;
  return scene_.view == View::idea && (fault_ || !problem().insight) ? View::plain : scene_.view;
}

void Stage::set_view(View view) {
  // A still view shows other grids in the lanes' places, or leaves a lane undrawn.
  if (view != scene_.view && std::max(view, scene_.view) >= View::plain) {
    for (Lane& lane : lanes_) lane.mark_all_changed();
  }
  scene_.view = view;
}

const Lesson& Stage::lesson() const {
  return lesson_ ? *lesson_ : lesson_.emplace(problem(), *grid(), frame());
}

Rect Stage::frame() const {
  const auto [rows, cols] = size();
  const Rect usual{{2, 2}, {(rows / 2) + 1, cols - 1}};
  const auto [first, last] = size().around(scene_.figure.frame.value_or(usual), 0);
  if (scene_.figure.frame && first == last) return {};
  const Cell least{std::min(first.row, rows - 1), std::min(first.col, cols - 1)};
  return Rect{least, last}.including(least.down().right());
}

void Stage::set_frame(Rect frame) {
  if (std::exchange(scene_.figure.frame, frame) != frame) lesson_.reset();
}

void Stage::mark_drawn() {
  for (Lane& lane : lanes_) lane.mark_drawn();
}

int Stage::games() const {
  return static_cast<int>(scene_.grids.empty() ? lane().run().games.size() : scene_.grids.size());
}

void Stage::show_game(int game) {
  truth_.reset();
  lesson_.reset();
  if (in_hand()) game = static_cast<int>(lane().run().games.size());
  scene_.game = std::clamp(game, 1, games());
  for (Lane& lane : lanes_) {
    lane.open(problem(), static_cast<std::size_t>(scene_.game - 1), size(), shows_deductions());
  }
  first_difference_ = first_different_query(lanes_.front().game(), lanes_.back().game());
  first_disagreement_ = first_misreported_query(lane().game());
  seek(scene_.step);
}

const Grid* Stage::grid() const {
  return scene_.grids.empty() ? nullptr : &scene_.grids[static_cast<std::size_t>(scene_.game - 1)];
}

const Truth* Stage::truth() const {
  if (!truth_ && grid() != nullptr) truth_.emplace(problem(), *grid());
  return truth_ ? &*truth_ : nullptr;
}

Size Stage::size() const {
  if (const Grid* shown = grid()) return shown->size();
  return lane().run().games[static_cast<std::size_t>(scene_.game - 1)].size;
}

bool Stage::in_hand() const {
  return played_by_hand(scene_) && !scene_.grids.empty() && !fault_ && lane().outcome() == nullptr;
}

void Stage::show_deductions(bool shown) {
  scene_.worksheet.deductions = shown;
  show_game(scene_.game);
}

Range Stage::all_steps() const {
  return {0, std::max(lanes_.front().game().queries(), lanes_.back().game().queries())};
}

Range Stage::steps() const { return scene_.embed ? figure_steps() : all_steps(); }

Range Stage::figure_steps() const {
  if (is_still()) return {0, 0};
  const Range all = all_steps();
  const std::optional<Range>& chosen = scene_.figure.steps;
  if (!chosen || in_hand()) return all;
  return {all.clamp(chosen->min), all.clamp(std::max(chosen->min, chosen->max))};
}

void Stage::seek(int step) {
  scene_.step = steps().clamp(step);
  for (Lane& lane : lanes_) lane.seek(scene_.step);
}

}  // namespace gridprobe
