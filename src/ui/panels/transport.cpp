#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "app/display.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

/// Half the width of the slider's thumb in the style sheet.
constexpr float thumb_radius = 8;

float share(int part, int whole) {
  return whole <= 0 ? 0
                    : std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F);
}

std::string first_sentence(const std::string& text) {
  return text.substr(0, std::min(text.find(". "), text.find("。")));
}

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
  const bool fits = frame.canvas.text_width(words, Face::small) <= box.width;
  frame.canvas.text(box.cut_top(18, 3),
                    fits ? words : std::to_string(lane.step()) + " / " + std::to_string(limit),
                    {Face::small, frame.colours.muted, Align::right});
  const Box bar = box.cut_top(6);
  const auto part = [&](int queries) {
    return Box(bar).cut_left(bar.width * share(queries, limit));
  };
  frame.canvas.fill(bar, faded(frame.colours.text, 0.1F), 3);
  frame.canvas.fill(part(lane.game().queries()), faded(colour, 0.3F), 3);
  frame.canvas.fill(part(lane.step()), colour, 3);
}

void speed_choice(Frame& frame, Box box) {
  std::vector<Option> options;
  options.reserve(Transport::speeds.size());
  for (const int speed : Transport::speeds) {
    options.push_back({std::to_string(speed), frame.say({"ui.speed.value", {speed}})});
  }
  select(frame, box, "ui.speed", "speed", std::to_string(frame.app.speed()), std::move(options));
}

}  // namespace

void timeline(Frame& frame, Box box) {
  const Stage& stage = frame.app.stage;
  const Range steps = stage.steps();
  const int step = stage.scene().step;
  Box below_names = box;
  const Box names = below_names.cut_top(box.height >= 34 && !stage.scene().embed ? 12 : 0);
  const Box track = below_names.centred(box.width - (2 * thumb_radius), 6);
  const auto x_of = [&](int at) {
    return track.x + (track.width * share(at - steps.min, steps.max - steps.min));
  };

  // One stretch for each phase, though none so short that the gaps would take over.
  const Phase* phase = nullptr;
  float start = track.x;
  const auto end_stretch = [&](float end) {
    Box stretch{start, track.y, end - start, track.height};
    if (phase != nullptr && names.height > 0 && stretch.width > 56) {
      frame.canvas.text({start, names.y, stretch.width - gap, names.height},
                        first_sentence(frame.say(phase->name)), {Face::small, frame.colours.muted});
    }
    frame.canvas.fill(stretch, faded(frame.colours.text, 0.14F), 3);
    frame.canvas.fill(stretch.cut_left(std::min(stretch.width, x_of(step) - start)),
                      frame.colours.accent, 3);
    start = end + 2;
  };
  for (const Phase& next : stage.lane().game().phases) {
    const float x = x_of(next.first_query - 1);
    if (track.right() - x <= gap) break;
    if (x - start > gap) end_stretch(x - 2);
    phase = &next;
  }
  end_stretch(track.right());

  if (const auto& chosen = stage.scene().figure.steps; chosen && !stage.scene().embed) {
    const float from = x_of(chosen->min);
    frame.canvas.fill({from, track.bottom() + 3, x_of(chosen->max) - from, 3},
                      frame.colours.tone(Tone::highlight), 1.5F);
  }
  const auto flag = [&](std::optional<int> at, Colour colour) {
    if (!at || !steps.contains(*at)) return;
    const Point tip{x_of(*at), track.bottom()};
    frame.canvas.triangle(tip, tip + Point{5, 8}, tip + Point{-5, 8}, colour);
  };
  flag(stage.first_difference(), frame.colours.tone(Tone::highlight));
  flag(stage.first_disagreement(), frame.colours.bad);

  if (steps.min < steps.max) {
    const Point thumb{x_of(step), track.centre().y};
    frame.canvas.dot(thumb, thumb_radius, frame.colours.accent);
    frame.canvas.dot(thumb, thumb_radius - 3, frame.colours.surface);
  }
  frame.mirror.add({.kind = "slider",
                    .id = "timeline",
                    .box = box,
                    .name = frame.say("ui.timeline"),
                    .action = {"seek"},
                    .value = std::to_string(step),
                    .detail = frame.say(step_title(stage.lane())),
                    .range = steps});
}

void step_buttons(Frame& frame, Box& row, bool with_ends) {
  const Range steps = frame.app.stage.steps();
  const int step = frame.app.scene().step;
  const float size = std::min(frame.control(), 40.F);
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
  Box row = box.cut_bottom(frame.control());
  timeline(frame, box);
  const bool narrow = row.width < 440;
  step_buttons(frame, row, row.width > 330);
  row.cut_left(narrow ? 2 : gap);
  speed_choice(frame, row.cut_left(frame.app.speed() < 100 ? 72 : 88, gap));
  budget_meter(frame, row.cut_right(std::min(row.width, 190.F)));
}

}  // namespace gridprobe::ui
