#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "core/drawing/painter.hpp"
#include "ui/fonts.hpp"
#include "ui/theme.hpp"

namespace gridprobe::ui {

struct TextStyle {
  Face face = Face::body;
  Colour colour = 0;
  Align align = Align::left;
  float scale = 1;
};

/// Shapes and text on the current ImGui window, in CSS pixels, with edges on device pixels.
class Canvas {
 public:
  Canvas(Fonts& fonts, float ratio);

  void fill(Box box, Colour colour, float radius = 0);
  /// The line lies inside the box.
  void outline(Box box, Colour colour, float radius = 0, float thickness = 1);
  void dot(Point centre, float radius, Colour colour);
  void triangle(Point a, Point b, Point c, Colour colour);
  void line(std::span<const Point> points, Colour colour, float thickness);

  /// One line, centred from top to bottom, and cut with an ellipsis if it is too wide.
  void text(Box box, std::string_view words, TextStyle style);
  float text_width(std::string_view words, Face face);

  /// Keeps drawing and hovering inside a box, for as long as it lives.
  class Clip {
   public:
    explicit Clip(Box box) {
      ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
    }
    ~Clip() { ImGui::PopClipRect(); }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
  };

  float ratio() const { return ratio_; }
  ImDrawList& list() { return *list_; }

 private:
  ImVec2 snapped(Point point) const;

  Fonts* fonts_;
  float ratio_;
  ImDrawList* list_ = ImGui::GetWindowDrawList();
};

}  // namespace gridprobe::ui
