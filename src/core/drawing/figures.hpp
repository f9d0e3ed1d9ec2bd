#pragma once

#include <span>
#include <vector>

#include "core/board/palette.hpp"
#include "core/board/picture.hpp"
#include "core/drawing/painter.hpp"
#include "core/drawing/projection.hpp"

namespace gridprobe {

/// Draws the marks that are not written. Each is cut to what is in view, and has a least size.
class Figures {
 public:
  Figures(Painter& painter, const Picture& picture, const Projection& view, const Palette& palette);

  void draw(const Mark& mark) const;

 private:
  void box(Rect cells, Rgb colour) const;
  void rings(std::span<const Cell> cells, Rgb colour) const;
  void path(std::span<const Cell> cells, Rgb colour) const;
  void dashes(Cell from, Cell to, Rgb colour) const;
  void arrow(Cell from, Cell to, Rgb colour) const;
  void area(Rect cells, Tone tone) const;
  void streak(Cell from, Cell to, Tone tone) const;
  void diamond(Cell centre, double radius, Rgb colour) const;
  void rhombus(Cell centre, double radius, Tone tone) const;
  void joints(std::span<const Cell> pairs, Rgb colour) const;
  void corners(Rect cells, Tone tone) const;
  void block(Rect cells, Rgb colour) const;
  void icons(std::span<const Cell> cells, const Icon& icon) const;

  void frame(Box box, Rgb colour, float radius, float width) const;
  void sides(std::span<const Spot> corners, Rgb colour) const;
  void fill_row(int row, double first_col, double last_col, Paint paint) const;
  std::vector<Spot> corners_of_diamond(Cell centre, double radius) const;
  std::vector<Point> centres_in_view(std::span<const Cell> cells) const;
  bool in_view(Spot spot) const;
  bool has_clear_rows() const;
  Paint wash(Tone tone) const;

  Painter* painter_;
  const Projection* view_;
  const Palette* palette_;
  float cell_;
  float stroke_;
  Box board_;  ///< As far as it is near the viewport.
  Rect visible_;
  bool lettered_;    ///< Lines pass behind letters.
  bool many_areas_;  ///< With a least size, they would flood the board.
};

}  // namespace gridprobe
