#pragma once

#include <GLES3/gl3.h>

#include <cmath>

#include "core/drawing/box.hpp"
#include "ui/page.hpp"

namespace gridprobe::ui {

/// The device pixels whose centres lie in a box, counted from the bottom left as GL does.
struct Pixels {
  int left;
  int bottom;
  int right;
  int top;

  static Pixels of(Box box, const Screen& screen) {
    const auto edge = [&](float css) { return static_cast<int>(std::lround(css * screen.ratio)); };
    const Point end = box.bottom_right();
    return {edge(box.x), edge(screen.size.y - end.y), edge(end.x), edge(screen.size.y - box.y)};
  }

  static Pixels of(const Screen& screen) {
    return of({0, 0, screen.size.x, screen.size.y}, screen);
  }

  void clip() const { glScissor(left, bottom, right - left, top - bottom); }
};

}  // namespace gridprobe::ui
