#include "app/play/tinker.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "app/play/board.hpp"
#include "app/scenes.hpp"
#include "core/formats/link/grids.hpp"
#include "core/formats/link/keys.hpp"

namespace gridprobe {
namespace {

bool shows_idea_with(const Playground& app, Insight::Handle handle) {
  const std::optional<Insight>& insight = app.problem().insight;
  return app.mode == Mode::inspect && app.stage.is_still() && app.scene().view == View::idea &&
         insight && insight->handle == handle;
}

/// The first that works on cells. One that needs a number is the last resort.
const Tool* tool_for_taps(const Workshop& workshop) {
  const Tool* found = nullptr;
  for (const Tool& tool : workshop.tools()) {
    if (tool.target == Tool::Target::grid) continue;
    if (found == nullptr || found->target == Tool::Target::number) found = &tool;
  }
  return found;
}

/// With the cell flipped, unless that breaks a promise which a tool would keep.
Result<Grid> poked(Playground& app, Cell cell) {
  const Problem& problem = app.problem();
  const Grid& grid = *app.stage.grid();
  const Tool* const tool = app.stage.fault() ? nullptr : tool_for_taps(*problem.workshop);
  if (!grid.is_bare()) {
    Grid flipped = grid;
    flipped[cell] = grid[cell] == 0 ? 1 : 0;
    if (tool == nullptr || !problem.rules->validate(flipped)) return flipped;
  }
  if (tool == nullptr) return failure("error.tool_needs_valid");
  const Range numbers = problem.secret.numbers;
  const int number =
      tool->target == Tool::Target::number ? app.random.between(numbers.min, numbers.max) : 0;
  return tool->apply(grid, {cells_of_tap(*tool, grid.size(), cell), number}, app.random);
}

std::optional<std::vector<Grid>> writers_grids(const Scene& scene) {
  if (scene.figure.way_back.empty()) return scene.grids;
  return unpack_edits(*scene.problem, scene.grids, scene.figure.way_back);
}

/// A run that was at its end stays there.
void show_changed(Playground& app, Scene scene) {
  const bool was_at_end = scene.step > 0 && scene.step == app.stage.steps().max;
  if (was_at_end) scene.step = std::numeric_limits<int>::max();
  app.show(std::move(scene), Change::edit);
}

}  // namespace

bool taps_change_grid(const Playground& app) {
  const Scene& scene = app.scene();
  return (scene.figure.editable && scene.embed && !scene.recording) ||
         shows_idea_with(app, Insight::Handle::cells);
}

Status poke(Playground& app, Cell cell) {
  Result<Grid> grid = poked(app, cell);
  if (!grid) return std::unexpected(grid.error());
  show_readers_grids(app, with_grid_edited(app.scene(), std::move(*grid)));
  return {};
}

void show_readers_grids(Playground& app, Scene scene) {
  const std::vector<Grid> original = writers_grids(app.scene()).value_or(app.scene().grids);
  if (scene.embed && scene.grids != original) {
    scene.figure.way_back = pack_edits(app.problem(), scene.grids, original);
  }
  show_changed(app, std::move(scene));
}

Status restore_grid(Playground& app) {
  std::optional<std::vector<Grid>> original = writers_grids(app.scene());
  if (!original) return damaged("was");
  show_changed(app, with_grids_edited(app.scene(), std::move(*original)));
  return {};
}

bool drags_move_frame(const Playground& app) {
  return shows_idea_with(app, Insight::Handle::frame) && !app.stage.fault();
}

// The grip's first cell is the corner that stays, and its value says if none does.
Stroke grip_frame(Playground& app, Cell cell, bool whole) {
  const Rect frame = app.stage.frame();
  if (frame.empty() && whole) return {cell, cell};
  const auto [first, last] = frame.empty() ? Rect{{1, 1}, {1, 1}} : frame;
  const bool on_corner = (cell.row == first.row || cell.row == last.row) &&
                         (cell.col == first.col || cell.col == last.col);
  if (whole && frame.contains(cell) && !on_corner) return {cell, cell, 1};
  const Stroke grip{{2 * cell.row > first.row + last.row ? first.row : last.row,
                     2 * cell.col > first.col + last.col ? first.col : last.col},
                    cell};
  drag_frame(app, grip, cell);
  return grip;
}

void drag_frame(Playground& app, const Stroke& grip, Cell to) {
  if (grip.value == 0) {
    const Rect frame = Rect::spanning(grip.first, to);
    if (frame.rows() > 1 && frame.cols() > 1) app.stage.set_frame(frame);
    return;
  }
  const auto [first, last] = app.stage.frame();
  const Size size = app.stage.size();
  const int down = std::clamp(to.row - grip.last.row, 1 - first.row, size.rows - last.row);
  const int right = std::clamp(to.col - grip.last.col, 1 - first.col, size.cols - last.col);
  app.stage.set_frame({{first.row + down, first.col + right}, {last.row + down, last.col + right}});
}

}  // namespace gridprobe
