#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "app/calls/names.hpp"
#include "app/play/tinker.hpp"
#include "app/view/display.hpp"
#include "core/drawing/labels.hpp"
#include "core/drawing/overlay.hpp"
#include "core/drawing/rulers.hpp"
#include "ui/board/painter.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float name_height = 22;
constexpr float ruler_height = 20;
constexpr float ruler_type = 12;

/// Tints the cells that the next pick may be, veils the rest, and outlines the one under the
/// pointer.
void pointing(Frame& frame, const Projection& view) {
  const Playground& app = frame.app;
  if (!app.hand.illegal.empty()) {
    frame.canvas.fill(view.box_of(app.stage.size().cells()), faded(frame.colours.accent, 0.2F));
  }
  for (const Rect& cells : app.hand.illegal) {
    frame.canvas.fill(view.box_of(cells), faded(frame.colours.paper(), 0.8F));
  }
  if (!app.pointed) return;
  const Cell cell = *app.pointed;
  const bool illegal = std::ranges::any_of(app.hand.illegal,
                                           [&](const Rect& cells) { return cells.contains(cell); });
  Colour colour = app.steering ? frame.colours.text : faded(frame.colours.text, 0.5F);
  if (illegal && std::ranges::count(app.hand.picked, cell) == 0) colour = frame.colours.bad;
  const Box box = view.box_of({cell, cell});
  frame.canvas.outline(box.centred(std::max(box.width + 1, 7.F), std::max(box.height + 1, 7.F)),
                       colour, 2, app.steering ? 3 : 1.5F);
}

void pane_name(Frame& frame, Box box, const Pane& pane, int index) {
  const Lane& lane = *pane.lane;
  const Text name = frame.app.stage.is_still()
                        ? pane.name
                        : Text("ui.lane", {pane.name, lane.step(), lane.game().queries()});
  label(frame, box, "lane" + std::to_string(index), frame.say(name),
        {Face::strong, frame.colours.text, Align::centre});
}

/// The style sheet gives each its cursor, and keeps a finger that drags from scrolling an article.
std::string_view board_style(const Playground& app) {
  if (drags_move_frame(app)) return "drags";
  return taps_change_grid(app) ? "taps" : name_of(app.mode);
}

void board(Frame& frame, Box viewport, int index) {
  const Playground& app = frame.app;
  const auto slot = static_cast<std::size_t>(index);
  const Pane pane = live_pane(app, index);
  const Picture& picture = pane.picture;
  const Projection view = app.camera.projection(viewport.top_left());
  const Palette& palette = *frame.colours.board;
  std::optional<BoardRenderer>& renderer = frame.memory.boards[slot];
  (renderer ? *renderer : renderer.emplace())
      .draw(frame.canvas.list(), frame.screen, picture, view, palette, pane.lane->changed());
  ScreenPainter painter(frame.canvas);
  {
    const Canvas::Clip clip(viewport.inset(app.camera.fits() ? -11 : -1));
    pointing(frame, view);
    draw_overlay(painter, picture, view, palette);
  }
  draw_rulers(painter, view, palette, ruler_type, app.pointed.value_or(Cell{}));
  {
    const float beside = std::max(11.F, margin_of(app.problem()));
    const Canvas::Clip clip(Box::spanning(viewport.top_left() - Point{11, 11},
                                          viewport.bottom_right() + Point{beside, 5}));
    ScreenPainter labeller(frame.canvas, index == 0 ? &frame.mirror : nullptr);
    draw_labels(labeller, picture, view, palette);
  }

  if (!pane.name.empty()) {
    const float top = view.shown().y - ruler_height - name_height;
    const Box strip{viewport.x, top, viewport.width, name_height};
    pane_name(frame, strip.inset(-14, 0), pane, index);
  }
  const Size size = app.stage.size();
  frame.mirror.add(
      {.kind = "board",
       .id = "board" + std::to_string(index),
       .box = viewport,
       .name = frame.say({index == 0 ? "ui.board" : "ui.rival_board", {size.rows, size.cols}}),
       .detail = frame.say("ui.board_keys"),
       .style = std::string(board_style(app))});
}

}  // namespace

Box board_viewport(const Playground& app, Box box, int lane) {
  if (pane_count(app) > 1) {
    // Side by side, or one above the other where that leaves more room.
    const bool stacked = box.height / 2 - name_height > box.width / 2;
    const Box first = stacked ? box.cut_top(box.height / 2) : box.cut_left(box.width / 2);
    if (lane == 0) box = first;
    box.cut_top(name_height);
  }
  box.cut_left(std::max(30.F, std::round(gutter_for(app.stage.size().rows, ruler_type))));
  box.cut_top(ruler_height);
  box.cut_right(std::max(14.F, std::round(margin_of(app.problem()))));
  box.cut_bottom(app.stage.view() == View::idea ? 11 : 4);
  return {box.x, box.y, std::max(box.width, 1.F), std::max(box.height, 1.F)};
}

void boards(Frame& frame, Box box) {
  for (int lane = 0; lane < pane_count(frame.app); ++lane) {
    board(frame, board_viewport(frame.app, box, lane), lane);
  }
}

void framed_boards(Frame& frame, Camera& camera, Box box) {
  const Box viewport = board_viewport(frame.app, box, 0);
  camera.resize({viewport.width, viewport.height});
  boards(frame, box);
}

}  // namespace gridprobe::ui
