#pragma once

#include "core/drawing/box.hpp"
#include "ui/page.hpp"

namespace gridprobe::ui {

/// An image of the screen's size that outlasts a frame, so that only its changes need drawing.
class Layer {
 public:
  explicit Layer(const Screen& screen);
  ~Layer();
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;

  bool fits(const Screen& screen) const {
    return screen.size == screen_.size && screen.ratio == screen_.ratio;
  }

  /// What is drawn until `close` goes here, as far as it is within `box`.
  void open(Box box) const;
  static void close();

  void copy_to_screen(Box box) const;

 private:
  Screen screen_;
  unsigned framebuffer_ = 0;
  unsigned pixels_ = 0;
};

}  // namespace gridprobe::ui
