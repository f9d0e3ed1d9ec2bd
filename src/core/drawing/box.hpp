#pragma once

#include <algorithm>
#include <cmath>

namespace gridprobe {

/// A position or a distance on the screen, in CSS pixels.
struct Point {
  float x = 0;
  float y = 0;

  float length() const { return std::sqrt((x * x) + (y * y)); }

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  constexpr bool operator==(const Point&) const = default;
};

/// A rectangle on the screen. Layout is done by cutting pieces off one: each `cut` returns the
/// piece, and leaves the rest less a gap.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Box spanning(Point a, Point b) {
    const Point from{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {from.x, from.y, std::max(a.x, b.x) - from.x, std::max(a.y, b.y) - from.y};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point top_left() const { return {x, y}; }
  constexpr Point bottom_right() const { return {right(), bottom()}; }
  constexpr Point centre() const { return {x + (width / 2), y + (height / 2)}; }

  constexpr bool contains(Point at) const {
    return x <= at.x && at.x <= right() && y <= at.y && at.y <= bottom();
  }
  constexpr bool overlaps(Box other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  constexpr Box inset(float dx, float dy) const {
    return {x + dx, y + dy, width - (2 * dx), height - (2 * dy)};
  }
  constexpr Box inset(float margin) const { return inset(margin, margin); }

  /// A box of the given size around the same centre.
  constexpr Box centred(float new_width, float new_height) const {
    return inset((width - new_width) / 2, (height - new_height) / 2);
  }

  constexpr Box cut_top(float size, float gap = 0) {
    const Box piece{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return piece;
  }
  constexpr Box cut_bottom(float size, float gap = 0) {
    const Box piece{x, bottom() - size, width, size};
    height -= size + gap;
    return piece;
  }
  constexpr Box cut_left(float size, float gap = 0) {
    const Box piece{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return piece;
  }
  constexpr Box cut_right(float size, float gap = 0) {
    const Box piece{right() - size, y, size, height};
    width -= size + gap;
    return piece;
  }

  /// Cuts the first of `columns` equal columns.
  constexpr Box cut_column(int columns, float gap) {
    const auto count = static_cast<float>(columns);
    return cut_left(std::max(0.F, (width - (gap * (count - 1))) / count), gap);
  }

  constexpr bool operator==(const Box&) const = default;
};

}  // namespace gridprobe
