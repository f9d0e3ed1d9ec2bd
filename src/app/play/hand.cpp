#include "app/play/hand.hpp"

#include <utility>

#include "core/formats/link/jottings.hpp"
#include "core/play/referee.hpp"

namespace gridprobe {
namespace {

/// The scene with the game as the judge has it, which is all that a link keeps of it.
Scene scene_so_far(const Playground& app) {
  Scene scene = app.scene();
  scene.recording = Recording{
      .kind = Recording::Kind::hand, .run = app.stage.lane().run(), .origin = Origin::visitor};
  return scene;
}

}  // namespace

Status ask_by_hand(Playground& app, const Query& query) {
  const Problem& problem = app.problem();
  const Game& game = app.stage.lane().game();
  if (game.queries() >= app.stage.query_limit()) return failure("hand.no_queries_left");
  if (const auto rule = rule_against(problem, *app.stage.grid(), game, query)) {
    return failure("hand.illegal", {*rule});
  }
  Scene scene = scene_so_far(app);
  scene.recording->run.games.back().exchanges.push_back({query});
  scene.step = game.queries() + 1;
  if (app.mode != Mode::note) app.mode = Mode::ask;  // To show the reply.
  app.show(std::move(scene), Change::edit);
  if (!app.stage.in_hand()) app.stage.set_view(View::truth);  // The judge has ended the game.
  app.follow_query();
  return {};
}

Status take_back(Playground& app) {
  Scene scene = scene_so_far(app);
  Game& game = scene.recording->run.games.back();
  if (game.exchanges.empty()) return failure("error.not_now");
  game.exchanges.pop_back();
  scene.step = game.queries();
  app.show(std::move(scene), Change::edit);
  app.follow_query();
  return {};
}

Status pick_cell(Playground& app, Cell cell) {
  Hand& hand = app.hand;
  const int needed = app.problem().gestures.cells_per_query;
  if (needed == 0) return failure("hand.no_cells");
  std::vector<Cell> picked = hand.picked;
  const Size size = app.stage.size();
  if (can_ask_alone(app.problem(), size, cell) || std::erase(picked, cell) == 0)
    picked.push_back(cell);
  if (std::ssize(picked) == needed)
    return ask_by_hand(app, app.problem().tutor->query_from(picked, app.choice));

  std::vector<Rect> illegal;
  if (!picked.empty() && std::ssize(picked) == needed - 1) {
    illegal = illegal_targets(app.problem(), size, picked);
    int cells = 0;
    for (const Rect& run : illegal) cells += run.cols();
    if (!illegal.empty() && cells == size.area()) return failure("hand.no_target", {cell});
  }
  hand.picked = std::move(picked);
  hand.illegal = std::move(illegal);
  app.seek(app.stage.steps().max);
  return {};
}

Status ask_picked(Playground& app) {
  if (app.problem().gestures.cells_per_query != Gestures::any_number) {
    return failure("error.not_now");
  }
  if (app.hand.picked.empty()) return failure("hand.no_picks");
  return ask_by_hand(app, app.problem().tutor->query_from(app.hand.picked, app.choice));
}

void answer_by_hand(Playground& app, Answer answer) {
  Scene scene = scene_so_far(app);
  Run& run = scene.recording->run;
  run.games.back().answer = std::move(answer);
  if (run.games.size() == scene.grids.size()) run.ending = {Ending::Cause::exited};
  scene.step = run.games.back().queries();
  scene.worksheet.answer.clear();
  scene.worksheet.notes.clear();
  app.show(std::move(scene), Change::edit);
  if (!app.stage.in_hand()) app.stage.set_view(View::truth);
}

std::vector<Cell> marked_answer(const Playground& app) {
  const Jottings& answer = app.scene().worksheet.answer;
  std::vector<Cell> marked;
  if (app.problem().gestures.answering != Gestures::Answering::digits) {
    for (const auto& [cell, jotting] : answer) marked.push_back(cell);
    return marked;
  }
  for (const Cell cell : app.stage.size().cells()) {
    using enum CellState::Value;
    const CellState::Value value = app.stage.lane().sheet()[cell].value;
    if (value == unknown ? answer.contains(cell) : value == one) marked.push_back(cell);
  }
  return marked;
}

Status cycle_note(Playground& app, Cell cell) {
  Jottings& notes = app.stage.notes();
  const auto note = notes.find(cell);
  if (note == notes.end() && notes.size() == max_jottings) {
    return failure("hand.full", {max_jottings});
  }
  app.begin_jotting();
  if (note == notes.end()) {
    notes[cell] = Jotting::one;
  } else if (note->second == Jotting::unsure) {
    notes.erase(note);
  } else {
    note->second = note->second == Jotting::one ? Jotting::zero : Jotting::unsure;
  }
  return {};
}

}  // namespace gridprobe
