#include "ui/board/painter.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "core/board/palette.hpp"
#include "core/drawing/mesh.hpp"

namespace gridprobe::ui {
namespace {

Colour colour_of(Paint paint) { return faded(opaque(paint.colour), paint.opacity); }

/// The face whose bitmaps are nearest in size, scaled.
TextStyle style_of(const Lettering& lettering) {
  const float size = lettering.size;
  const Colour colour = opaque(lettering.colour);
  if (size > 21) return {Face::large_cell, colour, lettering.align, size / 36};
  if (size > 12) return {Face::cell, colour, lettering.align, size / 20};
  return {lettering.bold ? Face::label : Face::small, colour, lettering.align, size / 12};
}

}  // namespace

void ScreenPainter::fill(Box box, Paint paint, float radius) {
  canvas_->fill(box, colour_of(paint), radius);
}

void ScreenPainter::outline(Box box, Paint paint, float radius, float width) {
  canvas_->outline(box, colour_of(paint), radius, width);
}

void ScreenPainter::stamp(std::span<const Point> corners, std::span<const Point> places,
                          Paint paint) {
  const Mesh mesh = mesh_of(corners, 1 / canvas_->ratio());
  const Colour colour = colour_of(paint);
  const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
  ImDrawList& list = canvas_->list();
  for (const Point place : places) {
    const auto first = static_cast<unsigned>(list.VtxBuffer.Size);
    list.PrimReserve(static_cast<int>(mesh.indices.size()), static_cast<int>(mesh.vertices.size()));
    for (const unsigned index : mesh.indices) list.PrimWriteIdx(first + index);
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
      const Point at = place + mesh.vertices[i];
      list.PrimWriteVtx({at.x, at.y}, solid, i % 2 == 0 ? colour : faded(colour, 0));
    }
  }
}

void ScreenPainter::dots(std::span<const Point> centres, float radius, Paint paint) {
  if (centres.empty()) return;
  const int sides = std::clamp(static_cast<int>(radius * 3), 6, 32);
  std::vector<Point> corners;
  for (int i = 0; i < sides; ++i) {
    const float angle =
        2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(sides);
    corners.push_back(Point{std::cos(angle), std::sin(angle)} * radius);
  }
  stamp(corners, centres, paint);
}

void ScreenPainter::line(std::span<const Point> points, Paint paint, float width) {
  canvas_->line(points, colour_of(paint), width);
}

void ScreenPainter::strokes(std::span<const Point> ends, Paint paint, float width) {
  for (std::size_t i = 0; i + 1 < ends.size(); i += 2) line(ends.subspan(i, 2), paint, width);
}

void ScreenPainter::write_in_page(Point at, std::string_view characters,
                                  const Lettering& lettering) {
  std::array<char, 7> hex{};  // A leading 1 keeps the colour's zeros.
  std::to_chars(hex.data(), hex.data() + hex.size(), lettering.colour | 0x1000000U, 16);
  const float width = width_of_text(characters, lettering.size);
  mirror_->add({.kind = "prose",
                .id = "label" + std::to_string(labels_++),
                .box = Box{at.x, at.y}.centred(width, lettering.size),
                .name = std::string(characters),
                .value = "font-size:" + std::to_string(std::lround(lettering.size)) + "px;color:#" +
                         std::string(hex.data() + 1, 6),
                .style = "lettering"});
}

void ScreenPainter::write(Point at, std::string_view characters, const Lettering& lettering) {
  constexpr float room = 400;
  const bool is_ascii = std::ranges::all_of(characters, [](char c) { return (c & 0x80) == 0; });
  // Only a problem writes in the margin, and the canvas has its glyphs.
  if (mirror_ != nullptr && !is_ascii && lettering.align == Align::centre) {
    return write_in_page(at, characters, lettering);
  }
  const float before = lettering.align == Align::centre  ? room / 2
                       : lettering.align == Align::right ? room
                                                         : 0;
  canvas_->text({at.x - before, at.y, room, 0}, characters, style_of(lettering));
}

}  // namespace gridprobe::ui
