#include "app/play/pen.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "app/calls/names.hpp"
#include "core/formats/figure_text.hpp"
#include "core/play/script.hpp"

namespace gridprobe {
namespace {

using Nib = Pen::Nib;

/// The mark as `read_drawing` reads it. A path keeps only its ends and its turns.
std::string mark_text(const Pen& pen, std::span<const Cell> trail) {
  std::string text(pen.nib == Nib::label ? "cell" : name_in(nib_names, pen.nib));
  for (std::size_t i = 0; i < trail.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == trail.size();
    const bool turns =
        !is_end && trail[i - 1].row != trail[i + 1].row && trail[i - 1].col != trail[i + 1].col;
    if (!is_end && (!turns || pen.nib != Nib::path)) continue;
    text += ' ' + std::to_string(trail[i].row) + ' ' + std::to_string(trail[i].col);
  }
  text += ' ' + pen.colour;
  return pen.nib == Nib::label ? text + ' ' + pen.label : text;
}

Status toggle_highlight(Playground& app, Cell cell) {
  std::vector<Cell>& highlights = app.stage.figure().highlights;
  if (highlights.size() >= max_highlights && std::ranges::count(highlights, cell) == 0) {
    return failure("error.highlights", {max_highlights});
  }
  app.begin_jotting();
  if (std::erase(highlights, cell) == 0) highlights.push_back(cell);
  return {};
}

}  // namespace

bool pen_drags(const Playground& app) {
  return app.pen.nib != Nib::highlight && app.pen.nib != Nib::label;
}

Status tap_pen(Playground& app, Cell cell) {
  if (app.pen.nib == Nib::highlight) return toggle_highlight(app, cell);
  if (app.pen.nib == Nib::label) return draw_with_pen(app, std::array{cell});
  if (app.pen.anchor) return draw_with_pen(app, std::array{*app.pen.anchor, cell});
  app.pen.anchor = cell;
  return {};
}

Status draw_with_pen(Playground& app, std::span<const Cell> trail) {
  const Nib nib = app.pen.nib;
  const std::array ends{trail.front(), trail.back()};
  const std::string mark = mark_text(app.pen, nib == Nib::box ? ends : trail);
  app.pen.anchor.reset();
  if (ends[0] == ends[1] && (nib == Nib::arrow || (nib == Nib::path && trail.size() <= 2)))
    return {};

  Result<std::vector<Directive>> drawing =
      read_drawing(write_drawing(app.scene().figure.drawing) + ';' + mark);
  if (!drawing) return std::unexpected(drawing.error());
  app.begin_jotting();
  app.stage.figure().drawing = std::move(*drawing);
  return {};
}

Marks marks_of_pen(const Playground& app) {
  if (app.pen.anchor && !app.stroke) return {Mark::rings(Tone::highlight, {*app.pen.anchor})};
  if (!app.stroke) return {};
  const std::optional<Directive> begun =
      read_directive('@' + mark_text(app.pen, app.stroke->trail));
  return begun ? marks_of({&*begun}) : Marks();
}

}  // namespace gridprobe
