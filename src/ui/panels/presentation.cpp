#include <algorithm>
#include <string>

#include "app/view/display.hpp"
#include "app/view/story.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

// The page magnifies all of this to suit the screen: see web/page/magnifier.ts.

namespace gridprobe::ui {
namespace {

void commentary(Frame& frame, Box box) {
  const Playground& app = frame.app;
  const Stage& stage = app.stage;
  const Lane& lane = stage.lane();
  Scroller scroller(frame, box, "ui.tab.step", 0, std::to_string(app.scene().step));
  Box& flow = scroller.flow();
  prose(frame, flow, "caption", app.scene().figure.caption, "strong");
  if (stage.fault()) return;
  if (stage.in_hand()) {
    hand_mode_choice(frame, flow.cut_top(frame.control(), gap));
    return hand_controls(frame, flow);
  }
  if (stage.games() > 1) game_choice(frame, flow.cut_top(frame.control(), gap));
  if (stage.is_still() || app.scene().step == 0) {
    const std::string idea = idea_story(app);
    return prose(frame, flow, "story", idea.empty() ? frame.say("summary") : idea, "large");
  }
  Box row = flow.cut_top(28, gap);
  if (stage.lanes().size() == 1) exchange_chip(frame, row, *lane.current());
  label(frame, row, "step", frame.say(step_title(stage)), {Face::strong, frame.colours.text});
  prose(frame, flow, "story", players_story(app, app.scene().step, true),
        stage.lanes().size() == 1 ? "large" : "");
  situation(frame, flow, lane, "situation");
}

}  // namespace

void presentation(Frame& frame, Camera& camera, Box box) {
  frame.mirror.open({.kind = "main", .id = "main", .box = box});
  box = box.inset(gap, gap);
  const float share = pane_count(frame.app) > 1 ? 0.3F : 0.42F;
  Box side = box.width > box.height ? box.cut_right(box.width * share)
                                    : box.cut_bottom(box.height * share);
  Box title = side.cut_top(frame.control(), gap);
  const Box leave = title.cut_right(frame.control());
  title.cut_left(padding);
  label(frame, title, "title", frame.say("title"), {Face::title, frame.colours.text});

  const bool steps = frame.app.stage.view() < View::plain;
  Box transport = box.cut_bottom(frame.app.stage.fault() ? 80 : steps ? frame.control() : 0);
  const Box key = box.cut_bottom(40, 2);
  framed_boards(frame, camera, box);
  legend(frame, key);
  if (frame.app.stage.fault()) {
    fault_bar(frame, transport);
  } else if (steps) {
    step_buttons(frame, transport, false);
    timeline(frame, transport.inset(4, 1));
  }
  commentary(frame, side);
  button(frame, leave, icon_button(icon::x, "ui.present.leave", {"present"}));
  frame.mirror.close();
}

}  // namespace gridprobe::ui
