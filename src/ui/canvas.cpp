#include "ui/canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>

#include "ui/gl/list_renderer.hpp"

namespace gridprobe::ui {

Canvas::Canvas(Fonts& fonts, float ratio) : fonts_(&fonts), ratio_(ratio) {
  list_->_FringeScale = 1 / ratio;  // Smooth edges over one device pixel, not one CSS pixel.
}

ImVec2 Canvas::snapped(Point point) const {
  return {std::round(point.x * ratio_) / ratio_, std::round(point.y * ratio_) / ratio_};
}

void Canvas::fill(Box box, Colour colour, float radius) {
  if (box.width <= 0 || box.height <= 0) return;
  constexpr float panel_area = 40'000;
  if (radius == 0 && colour == faded(colour, 1) && box.width * box.height > panel_area) {
    const Clip clip(box);
    return flood(*list_, colour);
  }
  list_->AddRectFilled(snapped(box.top_left()), snapped(box.bottom_right()), colour, radius);
}

void Canvas::outline(Box box, Colour colour, float radius, float thickness) {
  thickness = std::max(1.F, std::floor(thickness * ratio_)) / ratio_;
  const ImVec2 from = snapped(box.top_left());
  const ImVec2 to = snapped(box.bottom_right());
  const float half = thickness / 2;
  list_->PathRect({from.x + half, from.y + half}, {to.x - half, to.y - half}, radius - half);
  list_->PathStroke(colour, ImDrawFlags_Closed, thickness);
}

void Canvas::dot(Point centre, float radius, Colour colour) {
  list_->AddCircleFilled({centre.x, centre.y}, radius, colour);
}

void Canvas::triangle(Point a, Point b, Point c, Colour colour) {
  list_->AddTriangleFilled({a.x, a.y}, {b.x, b.y}, {c.x, c.y}, colour);
}

void Canvas::line(std::span<const Point> points, Colour colour, float thickness) {
  for (const Point point : points) list_->PathLineTo({point.x, point.y});
  list_->PathStroke(colour, ImDrawFlags_None, thickness);
}

float Canvas::text_width(std::string_view words, Face face) {
  if (words.empty()) return 0;
  fonts_->want(words);
  const char* const start = &words.front();
  return (*fonts_)[face]
      ->CalcTextSizeA(fonts_->size(face), FLT_MAX, 0, start, start + words.size())
      .x;
}

void Canvas::text(Box box, std::string_view words, TextStyle style) {
  if (words.empty() || box.width <= 0) return;
  const ImFont& font = *(*fonts_)[style.face];
  const float size = fonts_->size(style.face) * style.scale;
  std::string shortened;
  float width = text_width(words, style.face) * style.scale;
  if (width > box.width + 1) {
    const char* end = nullptr;
    font.CalcTextSizeA(size, box.width - text_width("…", style.face), 0, &words.front(),
                       &words.back() + 1, &end);
    words = shortened = std::string(&words.front(), end) + "…";
    width = text_width(words, style.face) * style.scale;
  }

  float x = box.x;
  if (style.align != Align::left) x += (box.width - width) / (style.align == Align::centre ? 2 : 1);
  // ImGui starts text on a whole unit, which is not a whole device pixel at a ratio such as 1.5.
  const ImVec2 wanted = snapped({x, box.centre().y - (size / 2)});
  const ImVec2 whole{std::floor(wanted.x), std::floor(wanted.y)};
  const int first_vertex = list_->VtxBuffer.Size;
  list_->AddText(&font, size, whole, style.colour, &words.front(), &words.back() + 1);
  if (wanted.x == whole.x && wanted.y == whole.y) return;
  for (int i = first_vertex; i < list_->VtxBuffer.Size; ++i) {
    list_->VtxBuffer[i].pos.x += wanted.x - whole.x;
    list_->VtxBuffer[i].pos.y += wanted.y - whole.y;
  }
}

}  // namespace gridprobe::ui
