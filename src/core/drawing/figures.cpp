#include "core/drawing/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "core/drawing/clipping.hpp"
#include "core/drawing/shades.hpp"
#include "core/drawing/signs.hpp"

namespace gridprobe {
namespace {

/// So many of a thing can each be drawn larger than a cell. More would hide the board.
constexpr std::size_t a_few = 16;

constexpr float least_frame = 12;
constexpr float least_fill = 4;

Box at_least(Box box, float side) {
  return box.centred(std::max(box.width, side), std::max(box.height, side));
}

bool goes_straight_on(Point a, Point b, Point c) {
  const Point first = b - a;
  const Point second = c - b;
  return first.x * second.y == first.y * second.x &&
         (first.x * second.x) + (first.y * second.y) > 0;
}

}  // namespace

Figures::Figures(Painter& painter, const Picture& picture, const Projection& view,
                 const Palette& palette)
    : painter_(&painter),
      view_(&view),
      palette_(&palette),
      cell_(view.cell_size()),
      stroke_(std::clamp(cell_ * 0.06F, 2.F, 3.5F)),
      board_(view.box_of(view.board.cells())),
      visible_(view.visible()),
      lettered_(cell_ >= detail_from::letters &&
                picture.look->symbols.back().form == Symbol::Form::written),
      many_areas_(std::ranges::count(picture.marks, Mark::Shape::area, &Mark::shape) > 64) {}

void Figures::draw(const Mark& mark) const {
  if (mark.cells.empty()) return;
  const Rgb colour = palette_->of(mark.tone);
  const Cell first = mark.cells.front();
  const Cell last = mark.cells.back();
  const double radius = std::abs(1.0 * last.row - first.row) + std::abs(1.0 * last.col - first.col);
  switch (mark.shape) {
    case Mark::Shape::box:
      return box(Rect::spanning(first, last), colour);
    case Mark::Shape::rings:
      return rings(mark.cells, colour);
    case Mark::Shape::path:
      return path(mark.cells, colour);
    case Mark::Shape::line:
      for (std::size_t i = 1; i < mark.cells.size(); ++i) {
        dashes(mark.cells[i - 1], mark.cells[i], colour);
      }
      return;
    case Mark::Shape::arrow:
      return arrow(first, last, colour);
    case Mark::Shape::area:
      return area(Rect::spanning(first, last), mark.tone);
    case Mark::Shape::streak:
      return streak(first, last, mark.tone);
    case Mark::Shape::diamond:
      return diamond(first, radius, colour);
    case Mark::Shape::rhombus:
      return rhombus(first, radius, mark.tone);
    case Mark::Shape::joints:
      return joints(mark.cells, colour);
    case Mark::Shape::corners:
      return corners(Rect::spanning(first, last), mark.tone);
    case Mark::Shape::block:
      return block(Rect::spanning(first, last), colour);
    case Mark::Shape::icons:
      return icons(mark.cells, mark.icon);
    case Mark::Shape::label:
    case Mark::Shape::beside:
    case Mark::Shape::tag:
      return;
  }
}

bool Figures::in_view(Spot spot) const { return view_->surroundings().contains(spot.point()); }

std::vector<Point> Figures::centres_in_view(std::span<const Cell> cells) const {
  std::vector<Point> centres;
  for (const Cell cell : cells) {
    if (visible_.contains(cell)) centres.push_back(view_->centre_of(cell).point());
  }
  return centres;
}

/// Over tiny cells, which look like noise, a rim of paper sets the line off.
void Figures::frame(Box box, Rgb colour, float radius, float width) const {
  if (cell_ < detail_from::shapes) {
    painter_->outline(box.inset(-1), {palette_->paper, 0.8F}, radius + 1, width + 2);
  }
  painter_->outline(box, {colour}, radius, width);
}

/// A line for each two of `corners`, as far as it is on the board.
void Figures::sides(std::span<const Spot> corners, Rgb colour) const {
  std::vector<Point> ends;
  for (std::size_t i = 1; i < corners.size(); i += 2) {
    const auto side = clip_segment(corners[i - 1], corners[i], board_.inset(-0.5F));
    if (side) ends.insert(ends.end(), side->begin(), side->end());
  }
  painter_->strokes(ends, {colour}, 2);
}

/// A side that lies beyond the board is left out.
void Figures::box(Rect cells, Rgb colour) const {
  const Rect on_board = cells.intersection(view_->board.cells());
  if (on_board.empty()) return;
  const Box box = at_least(view_->box_of(on_board), least_frame);
  painter_->fill(box, {colour, 0.06F}, 3);
  if (on_board == cells || std::max(box.width, box.height) <= least_frame) {
    frame(box.inset(-1), colour, 4, 2);
    return;
  }
  std::vector<Point> ends;
  const auto add = [&](bool shown, double row, double col, double to_row, double to_col) {
    const auto side =
        clip_segment(view_->at(row, col), view_->at(to_row, to_col), view_->surroundings());
    if (shown && side) ends.insert(ends.end(), side->begin(), side->end());
  };
  const double top = on_board.first.row - 0.5;
  const double left = on_board.first.col - 0.5;
  const double bottom = on_board.last.row + 0.5;
  const double right = on_board.last.col + 0.5;
  add(on_board.first.row == cells.first.row, top, left, top, right);
  add(on_board.last.row == cells.last.row, bottom, left, bottom, right);
  add(on_board.first.col == cells.first.col, top, left, bottom, left);
  add(on_board.last.col == cells.last.col, top, right, bottom, right);
  painter_->strokes(ends, {colour}, 2);
}

void Figures::rings(std::span<const Cell> cells, Rgb colour) const {
  const std::vector<Point> centres = centres_in_view(cells);
  if (cell_ < detail_from::icons && cells.size() > a_few) {
    painter_->dots(centres, std::max(cell_ * 0.6F, 1.6F), {colour});
    return;
  }
  const float size = std::max(cell_ - stroke_, least_frame);
  for (const Point centre : centres) {
    const Box box = Box{centre.x, centre.y}.centred(size, size);
    painter_->fill(box, {colour, 0.14F}, size * 0.2F);
    frame(box, colour, size * 0.2F, stroke_);
  }
}

void Figures::path(std::span<const Cell> cells, Rgb colour) const {
  const float width = lettered_ ? cell_ * 0.45F : std::clamp(cell_ * 0.14F, 2.5F, 8.F);
  const Paint paint{colour, lettered_ ? 0.3F : 1};
  // A path through the cells just beyond the board runs along its edge.
  const auto spot_of = [&](Cell cell) {
    return view_->at(std::clamp<double>(cell.row, 0.5, view_->board.rows + 0.5),
                     std::clamp<double>(cell.col, 0.5, view_->board.cols + 0.5));
  };
  std::vector<Point> run;
  const auto finish_run = [&] {
    if (!run.empty()) painter_->line(run, paint, width);
    run.clear();
  };
  Spot from = spot_of(cells.front());
  for (const Cell cell : cells) {
    const Spot to = spot_of(cell);
    // Points closer than the line is thick would only blur it.
    if (std::abs(to.x - from.x) + std::abs(to.y - from.y) < 2.5) continue;
    if (const auto piece = clip_segment(from, to, view_->surroundings())) {
      const auto [start, end] = *piece;
      if (run.empty()) run.push_back(start);
      if (run.size() > 1 && goes_straight_on(run[run.size() - 2], start, end)) run.pop_back();
      run.push_back(end);
    }
    if (!in_view(to)) finish_run();
    from = to;
  }
  finish_run();
  if (lettered_ || (cells.size() > 4 && cells.front() == cells.back())) return;
  for (const Spot end : {spot_of(cells.front()), spot_of(cells.back())}) {
    if (in_view(end)) painter_->dot(end.point(), width, paint);
  }
}

void Figures::dashes(Cell from, Cell to, Rgb colour) const {
  constexpr float period = 10;
  const auto shown = clip_segment(view_->centre_of(from), view_->centre_of(to), board_);
  if (!shown) return;
  const auto [start, end] = *shown;
  const float length = (end - start).length();
  std::vector<Point> ends;
  for (int dash = 0; static_cast<float>(dash) * period < length; ++dash) {
    const float along = static_cast<float>(dash) * period;
    for (const float part : {along, std::min(length, along + (0.55F * period))}) {
      ends.push_back(start + (end - start) * (part / length));
    }
  }
  painter_->strokes(ends, {colour}, 1.5F);
}

void Figures::arrow(Cell from, Cell to, Rgb colour) const {
  const Spot tail = view_->centre_of(from);
  const Spot span = view_->centre_of(to) - tail;
  const double length = std::sqrt((span.x * span.x) + (span.y * span.y));
  if (length < 4) return;
  // It keeps clear of what stands in the two cells, but between neighbours there is little room.
  const double margin = std::min(std::max(cell_ * 0.42, 6.0), length * 0.2);
  const double head = std::min(stroke_ * 4.0, length * 0.5);
  const Spot along = span * (1 / length);
  const Spot across = Spot{-along.y, along.x} * (head * 0.55);
  const Spot tip = tail + along * (length - margin);
  const Spot neck = tip - along * head;
  if (const auto shaft = clip_segment(tail + along * margin, neck, view_->surroundings())) {
    painter_->strokes(*shaft, {colour}, stroke_);
  }
  if (!in_view(tip)) return;
  painter_->polygon(std::array{tip.point(), (neck + across).point(), (neck - across).point()},
                    {colour});
}

Paint Figures::wash(Tone tone) const {
  return {palette_->of(tone), tone == Tone::truth ? 0.55F : tone >= Tone::red ? 0.42F : 0.24F};
}

void Figures::area(Rect cells, Tone tone) const {
  cells = cells.intersection(view_->board.cells());
  if (cells.empty()) return;
  const Box box = view_->box_of(cells);
  Paint paint = wash(tone);
  if (many_areas_ || tone == Tone::cleared || std::min(box.width, box.height) >= least_fill) {
    painter_->fill(box, paint, 0);
    return;
  }
  paint.opacity = 0.75F;
  const bool speck = std::max(box.width, box.height) < 2 * least_fill;
  painter_->fill(at_least(box, speck ? 2 * least_fill : least_fill), paint, speck ? 2 : 0);
}

/// Whether rows are so high that a figure can follow their cells, a row at a time.
bool Figures::has_clear_rows() const { return view_->cell.y >= least_fill; }

void Figures::fill_row(int row, double first_col, double last_col, Paint paint) const {
  first_col = std::max<double>(first_col, visible_.first.col);
  last_col = std::min<double>(last_col, visible_.last.col);
  if (first_col > last_col) return;
  const Rect cells{{row, static_cast<int>(first_col)}, {row, static_cast<int>(last_col)}};
  painter_->fill(at_least(view_->box_of(cells), least_fill), paint, 0);
}

void Figures::streak(Cell from, Cell to, Tone tone) const {
  if (to.row < from.row) std::swap(from, to);
  Paint paint = wash(tone);
  if (cell_ < least_fill) paint.opacity = 0.75F;
  if (has_clear_rows()) {
    const double slope = to.col < from.col ? -1 : 1;
    const int last = std::min(to.row, visible_.last.row);
    for (int row = std::max(from.row, visible_.first.row); row <= last; ++row) {
      const double col = from.col + (slope * (1.0 * row - from.row));
      fill_row(row, col, col, paint);
    }
  } else if (const auto ends = clip_segment(view_->centre_of(from), view_->centre_of(to), board_)) {
    if ((ends->back() - ends->front()).length() < least_fill) {
      painter_->dot(ends->front(), least_fill, paint);
    } else {
      painter_->strokes(*ends, paint, least_fill);
    }
  }
}

std::vector<Spot> Figures::corners_of_diamond(Cell centre, double radius) const {
  const double reach =
      std::max(radius + 0.5, least_frame / 2 / std::max(view_->cell.x, view_->cell.y));
  return {view_->at(centre.row - reach, centre.col), view_->at(centre.row, centre.col + reach),
          view_->at(centre.row + reach, centre.col), view_->at(centre.row, centre.col - reach)};
}

void Figures::diamond(Cell centre, double radius, Rgb colour) const {
  const std::vector<Spot> at = corners_of_diamond(centre, radius);
  sides(std::array{at[0], at[1], at[1], at[2], at[2], at[3], at[3], at[0]}, colour);
}

void Figures::rhombus(Cell centre, double radius, Tone tone) const {
  if (has_clear_rows()) {
    for (int row = visible_.first.row; row <= visible_.last.row; ++row) {
      const double reach = radius - std::abs(1.0 * row - centre.row);
      fill_row(row, centre.col - reach, centre.col + reach, wash(tone));
    }
    return;
  }
  const std::vector<Point> corners = clip_polygon(corners_of_diamond(centre, radius), board_);
  if (corners.size() >= 3) painter_->polygon(corners, wash(tone));
}

void Figures::joints(std::span<const Cell> pairs, Rgb colour) const {
  std::vector<Point> centres;
  for (std::size_t i = 1; i < pairs.size(); i += 2) {
    const Spot middle = (view_->centre_of(pairs[i - 1]) + view_->centre_of(pairs[i])) * 0.5;
    if (in_view(middle)) centres.push_back(middle.point());
  }
  const bool spaced = cell_ >= detail_from::icons || centres.size() <= a_few;
  const float radius = std::clamp(cell_ * 0.15F, spaced ? 3.F : 1.6F, 7.F);
  if (spaced) painter_->dots(centres, radius + 1.25F, {palette_->paper});
  painter_->dots(centres, radius, {colour});
}

/// Where cells are tiny, only a few are drawn.
void Figures::corners(Rect cells, Tone tone) const {
  cells = cells.intersection({visible_.first.up().left(), visible_.last});
  if (cells.empty() || (cell_ < least_frame && std::max(cells.rows(), cells.cols()) > 2)) return;
  std::vector<Point> centres;
  for (const Cell cell : cells) {
    centres.push_back(view_->at(cell.row + 0.5, cell.col + 0.5).point());
  }
  const float radius = std::clamp(cell_ * 0.11F, 2.5F, 5.F) * (tone == Tone::guide ? 0.6F : 1);
  painter_->dots(centres, radius + 1, {palette_->paper});
  painter_->dots(centres, radius, {palette_->of(tone)});
}

void Figures::block(Rect cells, Rgb colour) const {
  cells = cells.intersection(visible_.grown(2));
  if (cells.empty()) return;
  const float reach = std::clamp(cell_ * 0.3F, 2.F, 6.5F);
  const Box box = view_->box_of({cells.first.down().right(), cells.last}).inset(-reach);
  painter_->fill(box, {colour, 0.12F}, reach);
  painter_->outline(box, {colour}, reach, 1.5F);
}

void Figures::icons(std::span<const Cell> cells, const Icon& icon) const {
  constexpr float least_icon = 18;
  const std::vector<Point> centres = centres_in_view(cells);
  const Rgb ink = palette_->of(icon.ink);
  const bool enlarged = cell_ < least_frame && cells.size() <= a_few;
  if (enlarged) {
    painter_->dots(centres, least_icon * 0.62F, {palette_->paper, 0.85F});
    draw_icon(*painter_, icon, centres, least_icon, ink, palette_->paper);
  } else if (cell_ >= detail_from::icons) {
    draw_icon(*painter_, icon, centres, cell_, ink, palette_->paper);
  } else {
    painter_->dots(centres, std::max(cell_ * 0.4F, 1.3F), {ink});
  }
}

}  // namespace gridprobe
