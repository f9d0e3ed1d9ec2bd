#include "ui/layout.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "app/display.hpp"
#include "app/names.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

void framed_boards(Frame& frame, Camera& camera, Box box) {
  const Box viewport = board_viewport(frame.app, box, 0);
  camera.resize({viewport.width, viewport.height});
  boards(frame, box);
}

/// The board with its toolbar above, and its caption and the transport below.
void centre(Frame& frame, Camera& camera, Box box) {
  const bool roomy = box.width > 500 && box.height > 560;
  const float margin = roomy ? padding : gap;
  box.cut_top(roomy ? 12 : 4);
  box.cut_bottom(roomy ? 12 : 4);
  const Box transport = box.cut_bottom(frame.control() + (roomy ? 34 : 30));
  const Box caption = box.cut_bottom(box.height > 280 ? 32 : 0);
  board_toolbar(frame, box.cut_top(frame.control(), roomy ? gap : 0).inset(margin, 0));
  framed_boards(frame, camera, box.inset(roomy ? gap : 0, 0));
  if (caption.height > 0) board_caption(frame, caption.inset(margin, 0));
  transport_bar(frame, transport.inset(margin, 0));
}

void tabbed_panels(Frame& frame, Box box) {
  const auto tab = [&](Tab which) {
    return Button{.label = Text::keyed("ui.tab.", name_of(which)),
                  .action = {"tab", std::string(name_of(which))},
                  .on = frame.app.tab == which};
  };
  frame.canvas.fill(box, frame.colours.surface);
  tabs(frame, box.cut_top(44),
       std::array{tab(Tab::step), tab(Tab::log), tab(Tab::source), tab(Tab::setup)});
  constexpr std::array panels{step_panel, log_panel, source_panel, setup_panel};
  panels[std::to_underlying(frame.app.tab)](frame, box);
}

void take_over_button(Frame& frame, Box& row) {
  const Stage& stage = frame.app.stage;
  if (stage.grid() == nullptr || stage.fault() || stage.in_hand()) return;
  const Button take_over{"ui.take_over", {"take-over"}, icon::hand, Button::Look::quiet};
  button(frame, row.cut_right(width_of(frame, take_over)).inset(0, 3), take_over);
}

void stacked_panels(Frame& frame, Box box) {
  const Playground& app = frame.app;
  const auto begin = [&](Box& panel, const char* title) {
    frame.canvas.fill(panel.cut_top(1), frame.colours.border);
    Box row = panel.cut_top(38);
    heading(frame, row.inset(padding, 0).cut_left(160), title);
    return row.inset(gap, 0);
  };
  frame.canvas.fill(box, frame.colours.surface);

  const bool tall = compares_counts(app) || app.stage.first_disagreement();
  step_panel(frame, box.cut_top(tall ? box.height * 0.6F : 268));
  const bool with_source = !app.scene().recording && !tall;
  Box log = box.cut_top(with_source ? box.height * 0.42F : box.height);
  Box log_title = begin(log, "ui.log");
  take_over_button(frame, log_title);
  log_panel(frame, log);
  if (!with_source) return;
  begin(box, "ui.source");
  source_panel(frame, box);
}

void playground(Frame& frame, Camera& camera, Box box) {
  const Colour border = frame.colours.border;
  header(frame, box.cut_top(box.width < medium_screen || box.height < 500 ? 48 : 54));
  frame.mirror.open({.kind = "main", .id = "main", .box = box});
  if (box.width >= wide_screen && box.height >= 560) {
    const Box setup = box.cut_left(304);
    frame.canvas.fill(setup, frame.colours.surface);
    frame.canvas.fill(box.cut_left(1), border);
    const Box side = box.cut_right(std::clamp(box.width * 0.39F, 360.F, 580.F));
    frame.canvas.fill(box.cut_right(1), border);
    setup_panel(frame, setup);
    centre(frame, camera, box);
    stacked_panels(frame, side);
  } else if (box.width >= medium_screen || box.width > box.height * 1.3F) {
    const Box side = box.cut_right(std::clamp(box.width * 0.38F, 280.F, 440.F));
    frame.canvas.fill(box.cut_right(1), border);
    centre(frame, camera, box);
    tabbed_panels(frame, side);
  } else {
    constexpr float around_board = 150;
    const Box panels = box.cut_bottom(std::max(box.height * 0.36F, box.height - box.width - around_board));
    frame.canvas.fill(box.cut_bottom(1), border);
    centre(frame, camera, box);
    tabbed_panels(frame, panels);
  }
  frame.mirror.close();
}

/// What an embed says of the step: in one place of a fixed height, so that the figure holds still.
void embed_story(Frame& frame, Box box) {
  const Playground& app = frame.app;
  const Lane& lane = app.stage.lane();
  if (app.stage.in_hand()) {
    Scroller scroller(frame, box.inset(-12, 0), "ui.tab.step", 2);
    hand_controls(frame, scroller.flow());
    return;
  }
  std::string story = frame.say(step_title(lane)) + ". " + step_story(app, lane);
  const Exchange* const exchange = lane.current();
  if (exchange != nullptr && lane.step() < lane.game().queries()) story += ' ' + frame.say(exchange->why.text);
  if (app.pointed) story = cell_story(app, *app.pointed);
  prose_in(frame, box, "story", std::move(story), "small");
}

float embed(Frame& frame, Camera& camera, Box box) {
  const Playground& app = frame.app;
  const std::string& caption = app.scene().figure.caption;
  const float width = box.width;
  const float full_height = box.height;
  frame.mirror.open({.kind = "main", .id = "main", .box = box});
  box = box.inset(0, gap);

  const float caption_height =
      caption.empty() ? 0 : std::min(frame.page.prose_height(caption, "strong", width - 24), 120.F);
  Box controls = box.cut_bottom(app.stage.fault() ? 64 : frame.control()).inset(gap, 0);
  const float story_lines = width < 480 ? 4 : 3;
  const Box story = box.cut_bottom(app.stage.in_hand() ? 64 + (2 * frame.control()) + gap : story_lines * 18, 4);
  const Box caption_box = box.cut_bottom(caption_height, caption.empty() ? 0 : 4);
  Box top = box.cut_top(frame.control()).inset(gap, 0);
  box.cut_bottom(4);

  Button open{"ui.open_full", {}, icon::external_link, Button::Look::quiet, width < 560};
  const Box open_box = top.cut_right(width_of(frame, open));
  board_toolbar(frame, top);
  link(frame, open_box, open, "playground");
  framed_boards(frame, camera, box);
  if (!caption.empty()) prose_in(frame, caption_box.inset(12, 0), "caption", caption, "strong");
  if (app.stage.fault()) {
    fault_bar(frame, controls);
  } else {
    embed_story(frame, story.inset(12, 0));
    step_buttons(frame, controls, width >= 480);
    timeline(frame, controls.inset(4, 0));
  }
  frame.mirror.close();

  const float board_width = app.stage.lanes().size() > 1 && width >= 560 ? width / 2 : width;
  const float boards_down = app.stage.lanes().size() > 1 && width < 560 ? 1.7F : 1;
  return full_height - box.height + (std::min(board_width - 20, 400.F) * boards_down);
}

}  // namespace

float draw_screen(Frame& frame, Camera& camera) {
  const Box screen{0, 0, frame.screen.size.x, frame.screen.size.y};
  if (frame.app.scene().embed) return embed(frame, camera, screen);
  playground(frame, camera, screen);
  return 0;
}

}  // namespace gridprobe::ui
