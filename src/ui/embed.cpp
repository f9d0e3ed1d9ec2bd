#include "ui/embed.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "app/play/tinker.hpp"
#include "app/view/display.hpp"
#include "app/view/story.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float margin = 12;
constexpr float legend_height = 34;
constexpr float meter_height = 30;
/// In a wide window, the words and the controls stay near the board.
constexpr float widest_column = 760;
/// With this height, a figure fits a small phone's screen.
constexpr float phone_height = 640;

bool is_narrow(const Frame& frame) { return frame.screen.size.x < 560; }

/// A narrow figure has no room for two players' reasons.
std::string story_at(const Frame& frame, int step) {
  const Playground& app = frame.app;
  if (app.stage.is_still()) return still_story(app);
  return players_story(app, step, app.stage.lanes().size() == 1 || !is_narrow(frame));
}

/// Room for the longest story, going by a sample of the steps and by each player's last.
float story_height(const Frame& frame, float width) {
  constexpr int samples = 24;
  constexpr float line = 18;
  const Range steps = frame.app.stage.steps();
  if (frame.app.stage.is_still()) {  // With a line to spare, for the words change with the grid.
    const std::string story = story_at(frame, 0);
    return story.empty() ? line
                         : std::max(frame.page.prose_height(story, "small", width), 3 * line);
  }
  float height = line;
  const auto measure = [&](int step) {
    height = std::max(height, frame.page.prose_height(story_at(frame, step), "small", width));
  };
  for (int i = 0; i <= samples; ++i) measure(steps.min + ((steps.max - steps.min) * i / samples));
  for (const Lane& lane : frame.app.stage.lanes()) measure(steps.clamp(lane.game().queries()));
  return std::min(height, 8 * line);
}

Box caption_strip(Frame& frame, Box& box) {
  const std::string& words = frame.app.scene().figure.caption;
  if (words.empty()) return {};
  const float height = frame.page.prose_height(words, "", box.width - (2 * margin));
  return box.cut_bottom(std::min(height, 140.F) + 20);
}

void caption(Frame& frame, Box strip) {
  if (strip.height == 0) return;
  frame.canvas.fill({0, strip.y, frame.screen.size.x, strip.height}, frame.colours.surface);
  frame.canvas.fill({0, strip.y, frame.screen.size.x, 1}, frame.colours.border);
  prose_in(frame, strip.inset(margin, 10), "caption", frame.app.scene().figure.caption);
}

bool has_transport(const Stage& stage) { return stage.steps().min < stage.steps().max; }

float controls_height(const Frame& frame, float width) {
  const Stage& stage = frame.app.stage;
  if (stage.fault()) return 88;
  if (stage.in_hand()) {
    const Gestures& gestures = stage.problem().gestures;
    const bool chooses =
        !gestures.choices.empty() || gestures.cells_per_query == Gestures::any_number;
    const float rows = chooses ? 4 : 3;
    return 44 + meter_height + (rows * (frame.control() + gap));
  }
  const float transport = has_transport(stage) ? frame.control() + 4 : 0;
  return 6 + story_height(frame, width - (2 * margin)) + transport;
}

/// Whatever lets the reader go on: the cure for a bad grid, a game's controls, or the transport.
void controls(Frame& frame, Box box) {
  const Playground& app = frame.app;
  if (app.stage.fault()) {
    fault_bar(frame, box.inset(gap, 2));
    return;
  }
  if (app.stage.in_hand()) {
    budget_meter(frame, box.cut_top(meter_height).inset(padding, 0));
    Scroller scroller(frame, box, "ui.tab.step", 2);
    hand_controls(frame, scroller.flow());
    return;
  }
  box.cut_top(6);
  Box row = has_transport(app.stage) ? box.cut_bottom(frame.control(), 4).inset(gap, 0) : Box{};
  std::string story = app.pointed && invitation_to_tinker(app).empty()
                          ? cell_story(app, *app.pointed)
                          : story_at(frame, app.scene().step);
  prose_in(frame, box.inset(margin, 0), "story", std::move(story), "small");
  if (!has_transport(app.stage)) return;
  step_buttons(frame, row, false);
  timeline(frame, row.inset(4, 0));
}

/// Cut from the right of `row`. A board whose cells are large needs no zoom, but to be played on.
void view_buttons(Frame& frame, Box& row, float size) {
  const Playground& app = frame.app;
  const bool in_hand = app.stage.in_hand();
  const bool zooms = in_hand || !app.camera.fits() || app.stage.size().cols > 16;
  const bool has_truth = app.stage.grid() != nullptr && !shows_plain_grid(app) && !in_hand;
  Box strip = row.cut_right(((zooms ? 2.F : 0.F) + (has_truth ? 1.F : 0.F)) * size);
  strip = strip.centred(strip.width, size);
  if (zooms) {
    button(frame, strip.cut_left(size), icon_button(icon::zoom_in, "ui.zoom_in", {"zoom-in"}));
    Button fit = icon_button(icon::maximize, "ui.fit", {"fit"});
    fit.disabled = app.camera.fits();
    button(frame, strip.cut_left(size), fit);
  }
  if (has_truth) {
    Button truth = icon_button(icon::eye, "ui.view.truth", {"view"});
    truth.on = shows_truth(app);
    button(frame, strip, truth);
  }
}

void title_bar(Frame& frame, Box row) {
  const float size = std::min(frame.control(), 38.F);
  const Button open{"ui.open_full", {}, icon::external_link, Button::Look::quiet, row.width < 520};
  const Box open_box = row.cut_right(open.icon_only ? size : width_of(frame, open));
  const Stage& stage = frame.app.stage;
  row.cut_left(margin - 4);
  if (!stage.in_hand() || is_narrow(frame)) view_buttons(frame, row, size);
  if (!stage.scene().figure.way_back.empty()) {
    const Button restore{
        "ui.restore", {"restore-grid"}, icon::rotate_ccw, Button::Look::quiet, row.width < 400};
    button(frame, row.cut_right(restore.icon_only ? size : width_of(frame, restore)), restore);
  }
  const Exchange* const exchange = stage.is_still() ? nullptr : stage.lane().current();
  if (exchange != nullptr && stage.lanes().size() == 1 && !stage.in_hand() && row.width > 300) {
    row.cut_right(gap);
    exchange_chip(frame, row, *exchange);
  }
  label(frame, row, "step",
        frame.say(stage.in_hand() || stage.is_still() ? "title" : step_title(stage)),
        {Face::strong, frame.colours.text});
  link(frame, open_box, open, "playground");
}

float goal_height(const Frame& frame, float width) {
  return frame.page.prose_height(frame.say("summary"), "small muted", width - (2 * margin)) + 6;
}

/// Under a challenge's title: its goal, what a tap does, and the zoom if there is room beside that.
void challenge_bar(Frame& frame, Box box) {
  const Box toolbar = box.cut_bottom(frame.control());
  prose_in(frame, box.inset(margin, 0), "summary", frame.say("summary"), "small muted");
  (is_narrow(frame) ? hand_mode_choice : board_toolbar)(frame, toolbar.inset(margin, 0));
}

/// A small grid does not swell to fill the width, and two boards go side by side.
float boards_height(const Playground& app, float width) {
  const float side = std::clamp(static_cast<float>(app.stage.size().rows) * 56, 240.F, 400.F);
  if (pane_count(app) == 1) return std::min(width - 20, side);
  return std::min((width / 2) - 20, side) + 22;
}

bool shows_source(const Stage& stage) {
  return stage.scene().figure.shows_source && has_source(stage.scene()) && !stage.is_still() &&
         !stage.fault();
}

void source_card(Frame& frame, Box box) {
  frame.canvas.fill(box, frame.colours.surface, corner_radius);
  source_panel(frame, box.inset(1, 4));
  frame.canvas.outline(box, frame.colours.border, corner_radius);
}

}  // namespace

float embed(Frame& frame, Camera& camera, Box box) {
  const float full_height = box.height;
  frame.mirror.open({.kind = "main", .id = "main", .box = box, .name = frame.say("title")});
  const Stage& stage = frame.app.stage;
  const float widest = widest_column * (shows_source(stage) ? 1.4F : 1);
  box = box.centred(std::min(box.width, std::max(widest, box.height)), box.height);
  box.cut_top(4);
  const Box title = box.cut_top(frame.control()).inset(4, 0);
  const Box strip = caption_strip(frame, box);
  box.cut_bottom(gap);
  const bool lists_games = stage.games() > 1 && !stage.in_hand();
  const Box games = lists_games ? box.cut_bottom(frame.control(), 4).inset(margin, 0) : Box{};
  const Box below = box.cut_bottom(controls_height(frame, box.width));
  const Box challenge =
      box.cut_top(stage.in_hand() ? goal_height(frame, box.width) + frame.control() : 0);
  Box source;
  if (shows_source(stage)) {
    constexpr float source_height = 160;
    source = box.width < 620 ? box.cut_bottom(source_height, 4).inset(gap, 0)
                             : box.cut_right(box.width * 0.54F).inset(gap, 4);
  }
  const bool invites = !stage.is_still() && taps_change_grid(frame.app);
  const Box invitation = box.cut_top(invites ? 20 : 0).inset(margin, 0);
  const float around_boards = full_height - box.height + legend_height;
  const Box key = box.cut_bottom(box.height > 180 ? legend_height : 0);
  const Box viewport = board_viewport(frame.app, box, 0);
  camera.resize({viewport.width, viewport.height});

  title_bar(frame, title);
  if (stage.in_hand()) challenge_bar(frame, challenge);
  if (invites)
    prose_in(frame, invitation, "how", frame.say("figure.how.edit"), "small muted one-line");
  boards(frame, box);
  if (key.height > 0) legend(frame, key.inset(margin, 0));
  if (source.height > 0) source_card(frame, source);
  controls(frame, below);
  if (lists_games) game_choice(frame, games);
  caption(frame, strip);
  frame.mirror.close();

  constexpr float least_board = 130;
  const float wanted = around_boards + boards_height(frame.app, box.width);
  if (!is_narrow(frame)) return wanted;
  return std::min(wanted, std::max(phone_height, around_boards + least_board));
}

}  // namespace gridprobe::ui
