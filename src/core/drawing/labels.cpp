#include "core/drawing/labels.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/drawing/shades.hpp"
#include "core/drawing/signs.hpp"

namespace gridprobe {
namespace {

constexpr float label_type = 12;
constexpr float pill_height = 18;
constexpr float margin_gap = 8;

/// Keeps the middle of a span within `from` to `to`, or else between them.
float kept_within(float middle, float span, float from, float to) {
  if (to - from < span) return (from + to) / 2;
  return std::clamp(middle, from + (span / 2), to - (span / 2));
}

class Labeller {
 public:
  Labeller(Painter& painter, const Picture& picture, const Projection& view, const Palette& palette)
      : painter_(&painter),
        picture_(&picture),
        view_(&view),
        palette_(&palette),
        visible_(view.visible()),
        crowded_(std::ranges::count_if(picture.marks, &Mark::is_written) > 48) {}

  void draw(const Mark& mark) {
    if (mark.cells.empty()) return;
    if (mark.shape == Mark::Shape::label) on_cell(mark);
    if (mark.shape == Mark::Shape::tag) on_edge(mark);
    if (mark.shape == Mark::Shape::beside) in_margin(mark);
  }

 private:
  void on_cell(const Mark& mark) {
    const Cell cell = mark.cells.front();
    if (!visible_.contains(cell)) return;
    const float side = view_->cell_size();
    const float size = type_size_in(side);
    const float width = width_of_text(mark.characters, size);
    const bool fits = side >= detail_from::badges && width <= side * 0.8F;
    const bool covers = !crowded_ && holds_icon(cell);
    const Point centre = view_->centre_of(cell).point();
    if (fits && !covers) {
      const Box plate =
          Box{centre.x, centre.y}.centred(std::max(side * 0.66F, width + 2), side * 0.66F);
      painter_->fill(plate, {palette_->paper, 0.9F}, side * 0.18F);
      painter_->write(centre, mark.characters, {size, palette_->of(mark.tone)});
    } else if (mark.tone == Tone::cleared && !picture_->known->is_bare()) {
      return;  // An old reply is not worth being mistaken for a neighbour's.
    } else if (!crowded_ || mark.tone == Tone::query || mark.tone == Tone::negative) {
      // Where it would hide the cell, it goes above, or below at the top of the view.
      const float lift = side < 2 * pill_height ? std::max(side / 2, 8.F) + (pill_height / 2)
                         : covers               ? side / 2
                                                : 0;
      const bool has_room = centre.y - lift - (pill_height / 2) >= view_->viewport.y - 4;
      pill(mark, {centre.x, has_room ? centre.y - lift : centre.y + lift});
    }
  }

  /// On the top edge of a rectangle, or of as much of it as is in view.
  void on_edge(const Mark& mark) {
    const Rect cells = Rect::spanning(mark.cells.front(), mark.cells.back()).intersection(visible_);
    if (cells.empty()) return;
    const Box box = view_->box_of(cells);
    pill(mark, {box.centre().x, box.y - (box.height < 2 * pill_height ? pill_height / 2 : 0)});
  }

  void in_margin(const Mark& mark) {
    const int row = mark.cells.front().row;
    const auto height = static_cast<float>(view_->cell.y);
    if (row < visible_.first.row || row > visible_.last.row) return;
    if (crowded_ && height < detail_from::icons) return;
    const float size = crowded_ ? std::min(label_type, height) : label_type;
    const Point at{view_->shown().right() + margin_gap, view_->at(row, 1).point().y};
    if (!crowded_ && !claim({at.x, at.y - (size / 2), size, size})) return;
    painter_->write(at, mark.characters, {size, palette_->of(mark.tone), true, Align::left});
  }

  void pill(const Mark& mark, Point at) {
    const Box room = view_->viewport.inset(-4);
    const float width = std::max(pill_height, width_of_text(mark.characters, label_type) + 10);
    at = {kept_within(at.x, width, room.x, room.right()),
          kept_within(at.y, pill_height, room.y, room.bottom())};
    const Box box = Box{at.x, at.y}.centred(width, pill_height);
    if (!claim(box)) return;
    painter_->fill(box.inset(-1), {palette_->paper}, (pill_height / 2) + 1);
    painter_->fill(box, {palette_->of(mark.tone)}, pill_height / 2);
    painter_->write(at, mark.characters, {label_type, palette_->paper});
  }

  bool claim(Box box) {
    if (std::ranges::any_of(taken_, [box](Box other) { return box.overlaps(other); })) return false;
    taken_.push_back(box);
    return true;
  }

  bool holds_icon(Cell cell) const {
    const int symbol = picture_->at(cell).symbol;
    if (symbol != Appearance::hidden && !picture_->look->symbols[symbol].icon.shapes.empty()) {
      return true;
    }
    return std::ranges::any_of(picture_->marks, [cell](const Mark& mark) {
      return mark.shape == Mark::Shape::icons &&
             std::ranges::find(mark.cells, cell) != mark.cells.end();
    });
  }

  Painter* painter_;
  const Picture* picture_;
  const Projection* view_;
  const Palette* palette_;
  Rect visible_;
  bool crowded_;  ///< Then only what fits its cell is written, and the current reply.
  std::vector<Box> taken_;
};

}  // namespace

float margin_of(const Problem& problem) {
  if (!problem.look.has_margin) return 0;
  const std::size_t digits = std::to_string(problem.secret.numbers.max).size();
  return margin_gap + width_of_digits(std::max<std::size_t>(digits, 3), label_type);
}

void draw_labels(Painter& painter, const Picture& picture, const Projection& view,
                 const Palette& palette) {
  Labeller labeller(painter, picture, view, palette);
  std::for_each(picture.marks.rbegin(), picture.marks.rend(),
                [&](const Mark& mark) { labeller.draw(mark); });
}

}  // namespace gridprobe
