#pragma once

#include <algorithm>

#include "core/board/geometry.hpp"
#include "core/drawing/box.hpp"

namespace gridprobe {

/// A `Point` that stays exact however far out of view it is.
struct Spot {
  double x = 0;
  double y = 0;

  static constexpr Spot of(Point point) { return {point.x, point.y}; }
  constexpr Point point() const { return {static_cast<float>(x), static_cast<float>(y)}; }

  friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
  constexpr bool operator==(const Spot&) const = default;
};

/// The width and height of a cell of a given size. They differ only where a long, thin board would
/// otherwise be too thin to see.
Spot cell_extent(Size board, double cell_size);

/// Where the cells of a board are drawn.
struct Projection {
  Size board;
  bool rows_rise = false;
  Box viewport;
  Spot origin;           ///< Of the board's top-left corner.
  Spot cell;             ///< A cell's width and height.
  int first_number = 1;  ///< What the rulers call row 1 and column 1.

  float cell_size() const { return static_cast<float>(std::min(cell.x, cell.y)); }

  /// Cells have their centres at whole numbers. These may be anywhere.
  Spot at(double row, double col) const {
    const double down = rows_rise ? board.rows - row + 0.5 : row - 0.5;
    return {origin.x + ((col - 0.5) * cell.x), origin.y + (down * cell.y)};
  }
  Spot centre_of(Cell place) const { return at(place.row, place.col); }

  /// The viewport, and so much around it that a figure cut off there shows no cut.
  Box surroundings() const { return viewport.inset(-40); }
  /// The part of `cells` within the surroundings, which has no area if they lie beyond.
  Box box_of(Rect cells) const;
  /// The part of the board that is in the viewport.
  Box shown() const;

  /// The cell under `point`, or one just off the board.
  Cell cell_at(Point point) const;
  Rect visible() const;
};

}  // namespace gridprobe
