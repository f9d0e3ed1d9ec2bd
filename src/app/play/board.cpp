#include "app/play/board.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "app/play/hand.hpp"
#include "app/play/pen.hpp"
#include "app/play/tinker.hpp"
#include "app/scenes.hpp"
#include "app/view/display.hpp"
#include "core/formats/link/jottings.hpp"

namespace gridprobe {
namespace {

using Answering = Gestures::Answering;
using Target = Tool::Target;

/// The cells from `from` to `to`, each sharing a side with the one before.
std::vector<Cell> line_between(Cell from, Cell to) {
  const int rows = std::abs(to.row - from.row);
  const int cols = std::abs(to.col - from.col);
  Cell at = from;
  std::vector<Cell> line{at};
  for (int lead = 0; at != to; line.push_back(at)) {
    if (at.col == to.col || (at.row != to.row && (2 * lead) + cols < rows)) {
      at = to.row > at.row ? at.down() : at.up();
      lead += cols;
    } else {
      at = to.col > at.col ? at.right() : at.left();
      lead -= rows;
    }
  }
  return line;
}

void draw(Playground& app, Cell from, Cell to, std::uint8_t value, Change change) {
  if (app.mode == Mode::answer) {
    if (change == Change::edit) app.begin_jotting();
    Jottings& answer = app.stage.answer();
    if (app.problem().gestures.answering == Answering::one_cell) answer.clear();
    for (const Cell cell : line_between(from, to)) {
      if (value == 0) {
        answer.erase(cell);
      } else if (answer.size() < max_jottings) {
        answer[cell] = Jotting::one;
      }
    }
  } else if (app.mode == Mode::paint) {
    Grid grid = *app.stage.grid();
    for (const Cell cell : line_between(from, to)) grid[cell] = value;
    if (grid != *app.stage.grid()) app.show(with_grid_edited(app.scene(), std::move(grid)), change);
  }
}

Status apply_tool(Playground& app, const Tool& tool, std::vector<Cell> cells) {
  Result<Grid> grid =
      tool.apply(*app.stage.grid(), {std::move(cells), app.entry.number.value_or(0)}, app.random);
  if (!grid) return std::unexpected(grid.error());
  app.show(with_grid_edited(app.scene(), std::move(*grid)), Change::edit);
  return {};
}

void toggle_selection(Playground& app, Cell cell) {
  if (shows_plain_grid(app) || (app.selection && app.selection->cell == cell)) {
    app.selection.reset();
    return;
  }
  const Lane& lane = app.stage.lane();
  app.transport.pause();
  Selection& selection = app.selection.emplace(Selection{cell, {}});
  if (app.stage.shows_deductions())
    selection.proof = proof_of(app.problem(), lane.game(), lane.step(), cell);
}

}  // namespace

Status enter_mode(Playground& app, Mode mode, const Tool* tool) {
  const bool for_hand = is_for_hand(mode);
  if (mode != Mode::inspect && for_hand != app.stage.in_hand()) {
    return failure(for_hand ? "error.not_now" : "hand.hidden");
  }
  if (edits_grid(mode)) {
    if (app.stage.grid() == nullptr) return failure("error.no_grid");
    if (mode == Mode::tool && app.stage.fault()) return failure("error.tool_needs_valid");
    if (mode == Mode::paint && app.stage.grid()->is_bare()) return failure("error.not_now");
    app.transport.pause();
    app.stage.set_view(View::truth);
    if (tool != nullptr && tool->target == Target::grid) return apply_tool(app, *tool, {});
  }
  if (mode == Mode::answer && app.problem().gestures.answering == Answering::typed) {
    return failure("error.not_now");
  }
  app.mode = mode;
  app.tool = tool;
  app.stroke.reset();
  app.entry = {};
  app.pen.anchor.reset();
  app.selection.reset();
  app.hand = {};
  if (mode == Mode::answer) app.seek(app.stage.steps().max);
  return {};
}

std::vector<Cell> cells_of_tap(const Tool& tool, Size size, Cell cell) {
  if (tool.target != Target::area) return {cell};
  const auto [first, last] = size.around({cell, cell}, 3);
  return {first, last};
}

Status enter(Playground& app, NumberEntry entry) {
  if (app.mode != Mode::tool || app.tool->target != Target::number) return failure("error.not_now");
  const NumberEntry before = std::exchange(app.entry, entry);
  if (!entry.cell || !entry.number) return {};
  Status written = apply_tool(app, *app.tool, {*entry.cell});
  app.entry = written ? NumberEntry{} : before;
  return written;
}

Status tap(Playground& app, Cell cell) {
  switch (app.mode) {
    case Mode::inspect:
      if (taps_change_grid(app)) return poke(app, cell);
      if (drags_move_frame(app)) grip_frame(app, cell, false);
      toggle_selection(app, cell);
      return {};
    case Mode::paint:
    case Mode::answer:
      begin_stroke(app, cell);
      return end_stroke(app);
    case Mode::tool:
      if (app.tool->target != Target::number)
        return apply_tool(app, *app.tool, cells_of_tap(*app.tool, app.stage.size(), cell));
      return enter(app, {cell, app.entry.number});
    case Mode::highlight:
      return tap_pen(app, cell);
    case Mode::ask:
      return pick_cell(app, cell);
    case Mode::note:
      return cycle_note(app, cell);
  }
  std::unreachable();
}

bool drags_draw(const Playground& app) {
  if (app.mode == Mode::inspect) return drags_move_frame(app);
  if (app.mode == Mode::highlight) return pen_drags(app);
  if (app.mode == Mode::tool)
    return app.tool->target != Target::cell && app.tool->target != Target::number;
  if (app.mode != Mode::answer) return app.mode == Mode::paint;
  return app.problem().gestures.answering != Answering::one_cell &&
         app.problem().secret.has(Secret::Part::symbols);
}

void begin_stroke(Playground& app, Cell cell) {
  if (drags_move_frame(app)) {
    app.stroke = grip_frame(app, cell, true);
    return;
  }
  const bool set = app.mode == Mode::answer
                       ? app.stage.answer().contains(cell)
                       : app.mode == Mode::paint && (*app.stage.grid())[cell] != 0;
  const std::uint8_t value = set ? 0 : 1;
  draw(app, cell, cell, value, Change::edit);
  app.stroke = Stroke{cell, cell, value, {cell}};
}

void extend_stroke(Playground& app, Cell cell) {
  if (!app.stroke) return;
  Stroke stroke = std::move(*app.stroke);
  if (cell != stroke.last) draw(app, stroke.last, cell, stroke.value, Change::amend);
  if (drags_move_frame(app)) drag_frame(app, stroke, cell);
  if (app.mode == Mode::highlight && app.pen.nib != Pen::Nib::path) {
    stroke.trail = {stroke.first, cell};
  } else if (app.mode == Mode::highlight ||
             (app.mode == Mode::tool && app.tool->target == Target::trail)) {
    const std::vector<Cell> line = line_between(stroke.last, cell);
    stroke.trail.insert(stroke.trail.end(), line.begin() + 1, line.end());
  }
  stroke.last = cell;
  app.stroke = std::move(stroke);
}

Status end_stroke(Playground& app) {
  const std::optional<Stroke> stroke = std::exchange(app.stroke, std::nullopt);
  if (stroke && app.mode == Mode::answer && stroke->value != 0 &&
      !app.stage.answer().contains(stroke->last)) {
    return failure("hand.full", {max_jottings});
  }
  if (stroke && app.mode == Mode::highlight) return draw_with_pen(app, stroke->trail);
  if (!stroke || app.mode != Mode::tool) return {};
  return apply_tool(
      app, *app.tool,
      app.tool->target == Target::trail ? stroke->trail : std::vector{stroke->first, stroke->last});
}

}  // namespace gridprobe
