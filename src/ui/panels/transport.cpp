#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

#include "app/view/story.hpp"
#include "core/words/strings.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

/// Cut from the left of `row`, as wide as the speed on show needs.
void speed_choice(Frame& frame, Box& row) {
  std::vector<Option> options;
  options.reserve(Transport::speeds.size());
  for (const int speed : Transport::speeds) {
    options.push_back({std::to_string(speed), frame.say({"ui.speed.value", {speed}})});
  }
  // Under a finger, the style sheet sets a list in larger type than the canvas measures.
  const float scale = frame.screen.touch ? 16.F / 14 : 1;
  const std::string shown = frame.say({"ui.speed.value", {frame.app.speed()}});
  const float width = std::max(72.F, 42 + (scale * frame.canvas.text_width(shown, Face::body)));
  select(frame, row.cut_left(width, gap), "ui.speed", "speed", std::to_string(frame.app.speed()),
         std::move(options));
}

}  // namespace

void budget_meter(Frame& frame, Box box) {
  const Lane& lane = frame.app.stage.lane();
  const int limit = frame.app.stage.query_limit();
  const Colour colour = lane.step() > limit ? frame.colours.bad : frame.colours.accent;
  const std::string words = frame.say({"ui.budget.used", {lane.step(), limit}});
  frame.mirror.add({.kind = "meter",
                    .id = "budget",
                    .box = box,
                    .name = frame.say("ui.budget"),
                    .value = std::to_string(std::min(lane.step(), limit)),
                    .detail = words,
                    .range = Range{0, limit}});

  box = box.centred(box.width, 28);
  std::string shown = words;
  const std::string used = std::to_string(lane.step());
  for (const std::string& shorter : {used + " / " + std::to_string(limit), used}) {
    if (frame.canvas.text_width(shown, Face::small) > box.width) shown = shorter;
  }
  frame.canvas.text(box.cut_top(18, 3), shown, {Face::small, frame.colours.muted, Align::right});
  const Box bar = box.cut_top(6);
  const auto part = [&](int queries) {
    return Box(bar).cut_left(bar.width * share(queries, limit));
  };
  frame.canvas.fill(bar, faded(frame.colours.text, 0.1F), 3);
  frame.canvas.fill(part(lane.game().queries()), faded(colour, 0.3F), 3);
  frame.canvas.fill(part(lane.step()), colour, 3);
}

void step_buttons(Frame& frame, Box& row, bool with_ends) {
  const Range steps = frame.app.stage.steps();
  const int step = frame.app.scene().step;
  const float size = std::min(frame.control(), with_ends && row.width < 370 ? 36.F : 40.F);
  const auto add = [&](const char* icon, const char* name, Action action, bool disabled) {
    Button one = icon_button(icon, name, std::move(action));
    one.disabled = disabled;
    button(frame, row.cut_left(size), one);
  };

  if (with_ends) add(icon::skip_back, "ui.first", {"first"}, step == steps.min);
  add(icon::chevron_left, "ui.back", {"skip", "-1"}, step == steps.min);
  const bool playing = frame.app.transport.playing();
  const Button play{.label = playing ? "ui.pause" : "ui.play",
                    .action = {"play-or-pause"},
                    .icon = playing ? icon::pause : icon::play,
                    .look = Button::Look::primary,
                    .icon_only = row.width < 440,
                    .disabled = steps.min == steps.max};
  row.cut_left(2);
  button(frame, row.cut_left(play.icon_only ? 44 : 92, 2), play);
  add(icon::chevron_right, "ui.next", {"skip", "1"}, step == steps.max);
  if (with_ends) add(icon::skip_forward, "ui.last", {"last"}, step == steps.max);
}

void game_choice(Frame& frame, Box row) {
  const Stage& stage = frame.app.stage;
  const int shown = stage.scene().game;
  const bool last = shown == stage.games();
  const bool offered = !last && stage.scene().step == stage.steps().max && !stage.in_hand();
  const Button next{.label = "ui.game.next",
                    .action = {"game", std::to_string(shown + 1)},
                    .look = offered ? Button::Look::primary : Button::Look::outlined,
                    .disabled = last};
  const Box next_box = row.cut_right(width_of(frame, next), gap);
  std::vector<Option> options;
  for (int game = 1; game <= stage.games(); ++game) {
    // Of thousands, the near ones and the round ones are enough to reach any in two choices.
    if (std::abs(game - shown) >= 100 && game % 100 != 0 && game != 1) continue;
    options.push_back({std::to_string(game), frame.say({"ui.game.value", {game, stage.games()}})});
  }
  select(frame, row, "ui.game", "game", std::to_string(shown), std::move(options));
  button(frame, next_box, next);
}

std::string still_story(const Playground& app) {
  return std::string(trim(idea_story(app) + ' ' + app.say(invitation_to_tinker(app))));
}

void fault_bar(Frame& frame, Box box) {
  const auto& fault = frame.app.stage.fault();
  if (!fault) return;
  frame.canvas.fill(box, faded(frame.colours.bad, 0.1F), corner_radius);
  frame.mirror.open({.kind = "alert", .id = "fault", .box = box});
  box = box.inset(12, 4);
  const Button repair{"ui.repair",
                      {"repair"},
                      box.width < 440 ? nullptr : icon::wand_sparkles,
                      Button::Look::primary};
  const float width = width_of(frame, repair);
  const Box repair_box = box.cut_right(width, gap).centred(width, frame.control());
  prose_in(frame, box, "message", frame.say(fault->fault.message),
           box.width < 440 ? "small middle" : "middle");
  button(frame, repair_box, repair);
  frame.mirror.close();
}

void transport_bar(Frame& frame, Box box) {
  if (frame.app.stage.fault()) {
    fault_bar(frame, box.inset(0, 2));
    return;
  }
  if (frame.app.stage.is_still())
    return prose_in(frame, box, "story", still_story(frame.app),
                    box.width < 500 ? "small middle" : "middle");
  Box row = box.cut_bottom(frame.control());
  timeline(frame, box);
  const bool narrow = row.width < 440;
  step_buttons(frame, row, row.width > 330);
  row.cut_left(narrow ? 2 : gap);
  speed_choice(frame, row);
  budget_meter(frame, row.cut_right(std::min(row.width, 190.F)));
}

}  // namespace gridprobe::ui
