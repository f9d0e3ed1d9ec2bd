#include "ui/layout.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "app/calls/names.hpp"
#include "ui/embed.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float tabs_height = 44;

/// The board with its toolbar above, and its caption and the transport below.
void centre(Frame& frame, Camera& camera, Box box) {
  const bool roomy = box.width > 500 && box.height > 560;
  const float margin = roomy ? padding : gap;
  box.cut_top(roomy ? 12 : 4);
  box.cut_bottom(roomy ? 12 : 4);
  const Box transport = box.cut_bottom(frame.control() + (roomy ? 34 : 30), roomy ? 4 : 0);
  const Box caption = box.cut_bottom(box.height > 280 ? (roomy ? 40 : 34) : 0);
  board_toolbar(frame, box.cut_top(frame.control(), roomy ? gap : 0).inset(margin, 0));
  if (frame.app.mode == Mode::highlight)
    pen_bar(frame, box.cut_top(frame.control() + 4).inset(margin, 2));
  framed_boards(frame, camera, box.inset(roomy ? gap : 0, 0));
  if (caption.height > 0) board_caption(frame, caption.inset(margin, 0));
  transport_bar(frame, transport.inset(margin, 0));
}

/// Cuts a ruled heading off `panel`, and returns its row.
Box title_row(Frame& frame, Box& panel, const char* title) {
  frame.canvas.fill(panel.cut_top(1), frame.colours.border);
  const Box row = panel.cut_top(38);
  heading(frame, row.inset(padding, 0).cut_left(160), title);
  return row.inset(gap, 0);
}

void tabbed_panels(Frame& frame, Box box) {
  const auto tab = [&](Tab which) {
    return Button{.label = Text::keyed("ui.tab.", name_of(which)),
                  .action = {"tab", std::string(name_of(which))},
                  .on = frame.app.tab == which};
  };
  frame.canvas.fill(box, frame.colours.surface);
  tabs(frame, box.cut_top(tabs_height),
       std::array{tab(Tab::step), tab(Tab::log), tab(Tab::source), tab(Tab::setup)});
  // Whoever has the editor open is debugging, and needs the log beside the step.
  if (frame.app.tab == Tab::step && frame.app.editor_open && box.height >= 600) {
    step_panel(frame, box.cut_top(box.height * 0.54F));
    title_row(frame, box, "ui.log");
    return log_panel(frame, box);
  }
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
  frame.canvas.fill(box, frame.colours.surface);

  const bool tall = wants_tall_step_panel(app);
  const float least = std::max(268.F, 200 + verdicts_height(frame, box.width));
  step_panel(frame, box.cut_top(tall ? box.height * 0.64F : least));
  const bool with_source = !app.scene().recording && !tall;
  Box log = box.cut_top(with_source ? box.height * 0.42F : box.height);
  Box log_title = title_row(frame, log, "ui.log");
  take_over_button(frame, log_title);
  log_panel(frame, log);
  if (!with_source) return;
  title_row(frame, box, "ui.source");
  source_panel(frame, box);
}

void playground(Frame& frame, Camera& camera, Box box) {
  const Colour border = frame.colours.border;
  header(frame, box.cut_top(box.width < medium_screen || box.height < 500 ? 48 : 54));
  frame.mirror.open({.kind = "main", .id = "main", .box = box});
  if (shows_all_panels(frame.screen)) {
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
    const float for_verdicts = tabs_height + 12 + verdicts_height(frame, box.width);
    const Box panels =
        box.cut_bottom(std::max(std::clamp(for_verdicts, box.height * 0.36F, box.height * 0.55F),
                                box.height - box.width - around_board));
    frame.canvas.fill(box.cut_bottom(1), border);
    centre(frame, camera, box);
    tabbed_panels(frame, panels);
  }
  frame.mirror.close();
}

}  // namespace

float draw_screen(Frame& frame, Camera& camera) {
  const Box screen{0, 0, frame.screen.size.x, frame.screen.size.y};
  if (frame.app.scene().embed) return embed(frame, camera, screen);
  (frame.app.scene().presenting ? presentation : playground)(frame, camera, screen);
  return 0;
}

}  // namespace gridprobe::ui
