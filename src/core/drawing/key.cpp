#include "core/drawing/key.hpp"

#include <algorithm>
#include <array>

#include "core/drawing/signs.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// Fills rows no longer than `limit`, and centres each in `room`. Returns how many there are.
int flow_key(std::span<KeyPlace> places, std::span<const float> widths, float limit, float room,
             float gap) {
  int rows = 0;
  for (auto first = places.begin(); first != places.end(); ++rows) {
    float length = -gap;
    auto end = first;
    for (; end != places.end() && (end == first || length + gap + widths[end->entry] <= limit);
         ++end) {
      *end = {end->entry, rows, length + gap};
      length += gap + widths[end->entry];
    }
    for (; first != end; ++first) first->x += std::max(0.F, (room - length) / 2);
  }
  return rows;
}

void draw_badge_swatch(Painter& painter, Box box, const CellState& state, const Shades& shades) {
  const Paint faint{shades.palette->faint};
  if (state.basis == CellState::Basis::asked && shades.cell_size < detail_from::own_size) {
    painter.fill(box.centred(box.width, 3), {shades.asked()}, 0);
  } else if (state.basis == CellState::Basis::asked) {
    const Point corner = box.top_left();
    painter.polygon(std::array{corner, corner + Point{8, 0}, corner + Point{0, 8}}, faint);
  }
  if (state.badge == CellState::Badge::ruled_out && shades.crosses()) {
    const Box in = box.inset(4);
    painter.strokes(std::array{in.top_left(), in.bottom_right(), Point{in.x, in.bottom()},
                               Point{in.right(), in.y}},
                    faint, 1.2F);
  }
  if (state.badge == CellState::Badge::candidate && shades.dots()) {
    painter.dot(box.centre(), 2.5F, {shades.palette->of(Tone::region)});
  }
}

void draw_cell_swatch(Painter& painter, Box box, const Appearance& cell, const Shades& shades) {
  const Palette& palette = *shades.palette;
  painter.fill(box, {shades.ground(cell)}, 2);
  if (cell.symbol != Appearance::hidden) {
    const Symbol& symbol = shades.look->symbols[cell.symbol];
    if (shades.stands_out(cell.symbol)) {
      const bool hull = symbol.form == Symbol::Form::hull;
      painter.fill(hull ? box.inset(2) : box.inset(0, 4), {shades.body(cell.symbol)}, hull ? 4 : 0);
    }
    if (shades.cell_size >= detail_from::icons) {
      draw_icon(painter, symbol.icon, std::array{box.centre()}, box.width,
                palette.of(symbol.icon.ink), palette.paper);
    }
  } else if (cell.state == CellState{} && shades.shaped()) {
    painter.strokes(
        std::array{Point{box.x + 1, box.bottom() - 1}, Point{box.right() - 1, box.y + 1}},
        {palette.faint, 0.4F}, 1.2F);
  }
  if (shades.cell_size >= detail_from::letters) {
    draw_letter(painter, *shades.look, palette, cell, box.centre(), 10);
  }
  draw_badge_swatch(painter, box, cell.state, shades);
  painter.outline(box, {palette.faint, 0.45F}, 2, 1);
}

/// A short sign stands for itself, and 12 for any numbers.
std::string_view sample_of(std::string_view characters) {
  return characters.size() <= 4 && !is_integer(characters) ? characters : "12";
}

void draw_mark_swatch(Painter& painter, Box box, const Mark& mark, const Palette& palette) {
  const Paint paint{palette.of(mark.tone)};
  const Point middle = box.centre();
  const Point left{box.x, middle.y};
  const Point right{box.right(), middle.y};
  const Point top{middle.x, box.y};
  const Point bottom{middle.x, box.bottom()};
  switch (mark.shape) {
    case Mark::Shape::box:
    case Mark::Shape::block:
    case Mark::Shape::rings:
      painter.fill(box, {paint.colour, 0.14F}, 3);
      return painter.outline(box, paint, 3, 2);
    case Mark::Shape::path:
      return painter.strokes(std::array{left, right}, paint, 3);
    case Mark::Shape::line:
      return painter.strokes(std::array{left, left + Point{4, 0}, right - Point{4, 0}, right},
                             paint, 1.5F);
    case Mark::Shape::arrow:
      painter.strokes(std::array{left, middle}, paint, 2);
      return painter.polygon(std::array{right, middle + Point{0, 4}, middle - Point{0, 4}}, paint);
    case Mark::Shape::area:
    case Mark::Shape::streak:
    case Mark::Shape::rhombus:
      return painter.fill(box, {paint.colour, mark.tone == Tone::truth ? 0.6F : 0.36F}, 2);
    case Mark::Shape::diamond:
      return painter.strokes(std::array{top, right, right, bottom, bottom, left, left, top}, paint,
                             2);
    case Mark::Shape::joints:
    case Mark::Shape::corners:
      return painter.dot(middle, 3.5F, paint);
    case Mark::Shape::icons:
      return draw_icon(painter, mark.icon, std::array{middle}, box.width + 3,
                       palette.of(mark.icon.ink), palette.paper);
    case Mark::Shape::label:
    case Mark::Shape::beside:
    case Mark::Shape::tag:
      return painter.write(middle, sample_of(mark.characters), {11, paint.colour});
  }
}

}  // namespace

std::vector<KeyPlace> lay_out_key(const Legend& legend, std::span<const float> widths, float room,
                                  float gap, int most_rows) {
  std::vector<KeyPlace> places(legend.size());
  for (std::size_t entry = 0; entry < legend.size(); ++entry) places[entry] = {entry, 0, 0};
  while (flow_key(places, widths, room, room, gap) > most_rows) {
    places.erase(std::ranges::min_element(
        places, {}, [&](const KeyPlace& place) { return legend[place.entry].need; }));
  }
  constexpr float step = 16;
  const int rows = flow_key(places, widths, room, room, gap);
  float limit = room;
  while (rows > 1 && limit > room / 2 &&
         flow_key(places, widths, limit - step, room, gap) == rows) {
    limit -= step;
  }
  flow_key(places, widths, limit, room, gap);
  return places;
}

void draw_swatch(Painter& painter, Box box, const LegendEntry& entry, const Shades& shades) {
  if (entry.mark) {
    draw_mark_swatch(painter, box, *entry.mark, *shades.palette);
  } else {
    draw_cell_swatch(painter, box, entry.cell, shades);
  }
}

}  // namespace gridprobe
