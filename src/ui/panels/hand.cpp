#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "app/display.hpp"
#include "core/picture.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

void offered_hint(Frame& frame, Box& flow, const Hint& hint) {
  prose(frame, flow, "hint", frame.say(hint_story(frame.app.problem(), hint)), "reason");
  buttons(frame, flow,
          std::array{Button{hint.query ? "ui.hint.ask" : "ui.hint.mark",
                            {"follow-hint"},
                            nullptr,
                            Button::Look::primary}});
}

void answering(Frame& frame, Box& flow) {
  prose(frame, flow, "how", frame.say("play.answer"));
  buttons(frame, flow,
          std::array{Button{"ui.submit", {"submit"}, icon::check, Button::Look::primary},
                     Button{"ui.clear", {"clear-answer"}}});
}

void asking(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  const Lane& lane = app.stage.lane();
  if (app.hand.hint) {
    offered_hint(frame, flow, *app.hand.hint);
  } else if (app.mode == Mode::note) {
    prose(frame, flow, "how", frame.say("ui.how.note"));
  } else if (!app.hand.picked.empty()) {
    prose(frame, flow, "how", frame.say({"ui.how.pick", {app.hand.picked.back()}}));
  } else if (lane.step() == 0) {
    prose(frame, flow, "how", frame.say("play.ask"));
  } else {
    prose(frame, flow, "how", frame.say(narrate(app.problem(), lane.game(), lane.step())),
          "strong");
  }
}

}  // namespace

void hand_controls(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  const float top = flow.y;
  if (app.mode == Mode::answer) {
    answering(frame, flow);
  } else {
    asking(frame, flow);
  }
  flow.y = std::max(flow.y, top + 48);  // Two lines, so that the buttons below hold still.

  buttons(frame, flow,
          std::array{Button{"ui.hint", {"hint"}, icon::lightbulb},
                     Button{.label = "ui.take_back",
                            .action = {"take-back"},
                            .icon = icon::undo_2,
                            .disabled = app.stage.lane().game().queries() == 0},
                     Button{.label = "ui.deductions",
                            .action = {"deductions"},
                            .on = app.stage.deductions()}});
  const Protocol& protocol = app.problem().protocol;
  const Size size = app.stage.size();
  const std::array corners{Cell{1, 1}, Cell{size.rows, size.cols}};
  const auto picked =
      std::span(corners).first(static_cast<std::size_t>(app.problem().gestures.cells_per_query));
  const std::string example = protocol.write(app.problem().tutor->query_from(picked));
  field(frame, flow.cut_top(frame.control(), gap),
        {.kind = "prompt",
         .name = frame.say("ui.prompt"),
         .action = {"say"},
         .detail = frame.say({"ui.prompt.example", {Text::verbatim(example)}})});
}

}  // namespace gridprobe::ui
