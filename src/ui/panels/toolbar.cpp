#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "app/calls/names.hpp"
#include "app/view/display.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

void choice(Frame& frame, Box box, const Text& name, std::span<const Button> choices) {
  segments(frame, box.cut_left(std::min(width_of(frame, choices), box.width)), name, choices);
}

void view_choice(Frame& frame, Box box) {
  const Playground& app = frame.app;
  const bool truth = shows_truth(app);
  const View view = app.stage.view();
  const std::array views{Button{.label = "ui.view.player",
                                .action = {"view", "player"},
                                .disabled = app.stage.fault().has_value(),
                                .on = !truth},
                         Button{.label = "ui.view.truth",
                                .action = {"view", "truth"},
                                .disabled = app.stage.grid() == nullptr,
                                .on = truth && !app.stage.is_still()},
                         Button{.label = "ui.view.idea",
                                .action = {"view", "idea"},
                                .icon = box.width < 290 ? icon::lightbulb : nullptr,
                                .icon_only = box.width < 290,
                                .disabled = app.stage.grid() == nullptr,
                                .on = view == View::idea}};
  choice(frame, box, "ui.view", std::span(views).first(app.problem().insight ? 3 : 2));
}

void editing_controls(Frame& frame, Box box) {
  const Button done{"ui.done", {"mode", "inspect"}, icon::check, Button::Look::primary};
  button(frame, box.cut_left(width_of(frame, done), 4), done);
  const Playground& app = frame.app;
  if (app.mode == Mode::tool && app.tool->target == Tool::Target::number) {
    const auto [cell, number] = app.entry;
    // A new element starts empty, and takes the focus if a cell is waiting for it.
    const std::string id =
        "entry" + std::to_string(app.scenes_shown()) + frame.say(cell.value_or(Cell{}));
    field(frame, box.cut_left(std::min(box.width, 140.F), 4),
          {.kind = "number",
           .id = id,
           .name = frame.say("ui.number"),
           .action = {"number"},
           .value = number ? std::to_string(*number) : "",
           .detail = frame.say("ui.number"),
           .on = cell.has_value(),
           .range = app.problem().secret.numbers});
    return;
  }
  // Where there is room for it, the setup panel is on screen with its own pair.
  if (!shows_all_panels(frame.screen) && app.tab != Tab::setup) {
    history_buttons(frame, box);
  }
}

}  // namespace

void hand_mode_choice(Frame& frame, Box box) {
  const auto segment = [&](Mode mode) {
    return Button{.label = mode == Mode::inspect ? Text("ui.proof.mode")
                                                 : Text::keyed("ui.mode.", name_of(mode)),
                  .action = {"mode", std::string(name_of(mode))},
                  .on = frame.app.mode == mode};
  };
  const std::array modes{segment(Mode::ask), segment(Mode::note), segment(Mode::inspect),
                         segment(Mode::answer)};
  const bool marks = frame.app.problem().gestures.answering != Gestures::Answering::typed;
  choice(frame, box, "ui.mode", std::span(modes).first(marks ? 4 : 3));
}

void pen_bar(Frame& frame, Box box) {
  const Pen& pen = frame.app.pen;
  const auto list = [&](const char* command, Names names, std::string_view chosen) {
    std::vector<Option> options;
    for (const std::string_view name : names) {
      options.push_back({std::string(name), frame.say(Text::keyed("ui.pen.", name))});
    }
    select(frame, box.cut_left(std::min(box.width, 112.F), gap), Text::keyed("ui.pen.", command),
           command, std::string(chosen), std::move(options));
  };
  list("nib", nib_names, name_in(nib_names, pen.nib));
  if (pen.nib == Pen::Nib::highlight) return;
  list("ink", std::span(colour_names).first(colour_names.size() - 1), pen.colour);
  if (pen.nib != Pen::Nib::label) return;
  const std::string name = frame.say("ui.pen.text");
  field(frame, box.cut_left(std::min(box.width, 160.F)),
        {.kind = "words", .name = name, .action = {"label"}, .value = pen.label, .detail = name});
}

void board_toolbar(Frame& frame, Box box) {
  const Playground& app = frame.app;
  Button follow = icon_button(icon::crosshair, "ui.follow", {"follow"});
  follow.on = app.following;
  Button fit = icon_button(icon::maximize, "ui.fit", {"fit"});
  Button zoom_out = icon_button(icon::zoom_out, "ui.zoom_out", {"zoom-out"});
  fit.disabled = zoom_out.disabled = app.camera.fits();
  const std::array zoom{zoom_out, icon_button(icon::zoom_in, "ui.zoom_in", {"zoom-in"}), fit,
                        follow};

  // In a tight spot, "fit" stands in for "zoom out".
  const auto shown = std::span(zoom).subspan(box.width < 400 ? 1 : 0);
  Box zoom_box = box.cut_right(static_cast<float>(shown.size()) * frame.control(), 4);
  if (app.stage.in_hand()) {
    hand_mode_choice(frame, box);
  } else if (app.mode == Mode::inspect) {
    view_choice(frame, box);
  } else {
    editing_controls(frame, box);
  }
  for (const Button& one : shown) button(frame, zoom_box.cut_left(frame.control()), one);
}

}  // namespace gridprobe::ui
