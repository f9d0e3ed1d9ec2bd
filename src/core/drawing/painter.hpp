#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/board/look.hpp"
#include "core/drawing/box.hpp"

namespace gridprobe {

struct Paint {
  Rgb colour = 0;
  float opacity = 1;
};

enum class Align : std::uint8_t { left, centre, right };

struct Lettering {
  float size = 12;
  Rgb colour = 0;
  bool bold = true;
  Align align = Align::centre;
};

/// About how wide digits are, whatever the font.
constexpr float width_of_digits(std::size_t count, float size) {
  return 0.64F * size * static_cast<float>(count);
}

/// The same for any UTF-8 text. Outside ASCII, a character counts as two digits.
constexpr float width_of_text(std::string_view text, float size) {
  std::size_t digits = 0;
  for (const unsigned char byte : text) digits += byte < 0x80 ? 1 : byte < 0xc0 ? 0 : 2;
  return width_of_digits(digits, size);
}

/// What the screen and an SVG document can both draw, in CSS pixels. Every figure on a board is
/// worked out once, in these terms.
class Painter {
 public:
  virtual ~Painter() = default;

  virtual void fill(Box box, Paint paint, float radius) = 0;
  /// The line lies inside the box.
  virtual void outline(Box box, Paint paint, float radius, float width) = 0;
  /// Fills a polygon that does not cross itself, moved by each of `places` in turn.
  virtual void stamp(std::span<const Point> corners, std::span<const Point> places,
                     Paint paint) = 0;
  virtual void dots(std::span<const Point> centres, float radius, Paint paint) = 0;
  virtual void line(std::span<const Point> points, Paint paint, float width) = 0;
  /// A straight line for each two of `ends`.
  virtual void strokes(std::span<const Point> ends, Paint paint, float width) = 0;
  /// UTF-8, with the middle of its digits at the height of `at`.
  virtual void write(Point at, std::string_view characters, const Lettering& lettering) = 0;

  void polygon(std::span<const Point> corners, Paint paint) {
    const Point here;
    stamp(corners, {&here, 1}, paint);
  }
  void dot(Point centre, float radius, Paint paint) { dots({&centre, 1}, radius, paint); }
};

}  // namespace gridprobe
