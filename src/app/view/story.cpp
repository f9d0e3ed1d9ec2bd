#include "app/view/story.hpp"

#include <cstddef>

#include "app/play/tinker.hpp"
#include "core/board/picture.hpp"

namespace gridprobe {
namespace {

/// A figure has no room for phases on its timeline, so a program's go before its notes.
Text reason_at(const Game& game, int step) {
  const Text& why = game.exchanges[static_cast<std::size_t>(step - 1)].why.text;
  const Phase* const phase = phase_at(game, step);
  if (phase == nullptr || phase->name.is_key()) return why;
  return why.empty() ? phase->name : Text("step.phased", {phase->name, why});
}

}  // namespace

Text step_title(const Lane& lane) {
  if (lane.step() == 0) return "step.before";
  return {"step.title", {lane.step(), lane.game().queries()}};
}

Text step_title(const Stage& stage) {
  const Lane& rival = stage.lanes().back();
  return step_title(rival.game().queries() > stage.lane().game().queries() ? rival : stage.lane());
}

Text attributed(const Stage& stage, const Lane& lane, const Text& text) {
  return stage.lanes().size() == 1 ? text : Text("ui.named", {lane.name(), text});
}

std::string players_story(const Playground& app, int step, bool with_reasons) {
  std::string story;
  for (const Lane& lane : app.stage.lanes()) {
    const Game& game = lane.game();
    if (!story.empty()) story += '\n';
    if (step > game.queries()) {
      const Text end = game.outcome ? game.outcome->message : Text("step.over", {game.queries()});
      story += app.say(attributed(app.stage, lane, end));
      continue;
    }
    story += app.say(attributed(app.stage, lane, narrate(app.problem(), game, step)));
    const bool ends = step == game.queries() && game.outcome;
    const bool is_first = &lane == &app.stage.lane();
    const auto add = [&](const Text& text) { story += text.empty() ? "" : ' ' + app.say(text); };
    // Only a program's author can tell if its last note matters.
    if (with_reasons && step > 0 && (!ends || (is_first && app.scene().recording)))
      add(reason_at(game, step));
    if (!ends) continue;
    if (with_reasons) add(game.last_note);
    add(game.outcome->message);
    if (is_first) add(hints_story(app));
  }
  return story;
}

Text hints_story(const Playground& app) {
  const std::optional<int>& used = app.scene().worksheet.hints_used;
  if (!used || app.stage.in_hand()) return {};
  return *used == 0 ? Text("hand.no_hints_used") : Text("hand.hints_used", {*used});
}

std::string idea_story(const Playground& app) {
  return app.stage.view() == View::idea ? app.say(app.stage.lesson().story()) : "";
}

Text invitation_to_tinker(const Playground& app) {
  if (app.mode != Mode::inspect) return {};
  if (app.stage.view() == View::idea) return "idea.how";
  return taps_change_grid(app) ? "figure.how.edit" : Text();
}

bool verdict_is_due(const Playground& app, const Lane& lane) {
  if (lane.outcome() == nullptr || app.stage.is_still()) return false;
  if (app.scene().recording && &lane == &app.stage.lane()) return true;
  return &lane.game() == &lane.run().games.back() && lane.step() == lane.game().queries();
}

std::string step_story(const Playground& app) {
  if (const auto& fault = app.stage.fault()) return app.say(fault->fault.message);
  if (app.stage.is_still()) return idea_story(app);
  const std::string story = players_story(app, app.scene().step, false);
  return app.say({"step.told", {step_title(app.stage), Text::verbatim(story)}});
}

}  // namespace gridprobe
