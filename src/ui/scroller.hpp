#pragma once

#include <optional>
#include <string>

#include "core/board/geometry.hpp"
#include "core/words/text.hpp"
#include "ui/frame.hpp"

namespace gridprobe::ui {

/// A scrolling region, open for as long as it lives. The browser scrolls an element over it, with
/// its own scroll bar and momentum, and the canvas follows.
class Scroller {
 public:
  /// Equal rows, one of which should be brought into view whenever `occasion` or the room changes.
  struct Rows {
    int count;
    float height;
    int current;
    std::string occasion;
    float context = 2;  ///< Rows to keep in view on each side of the current one.
  };

  /// For content of any height, cut from `flow`. Each new `occasion` takes it back to the top.
  Scroller(Frame& frame, Box box, const Text& name, float margin, const std::string& occasion = {});
  /// For rows, of which only the visible ones need be drawn.
  Scroller(Frame& frame, Box box, const Text& name, const Rows& rows);
  ~Scroller();
  Scroller(const Scroller&) = delete;
  Scroller& operator=(const Scroller&) = delete;

  Box& flow() { return flow_; }

  /// The rows in view, with one more at each end for the keyboard to move on to.
  Range visible_rows() const;
  Box row(int index) const;

 private:
  /// Remembers `occasion`, and returns whether the last frame had another.
  bool is_new(const Text& name, const std::string& occasion);
  void open(const Text& name, float scroll);

  Frame* frame_;
  Canvas::Clip clip_;
  Box box_;
  Point origin_;
  Box flow_;
  std::optional<Rows> rows_;
  bool reveals_ = false;
};

}  // namespace gridprobe::ui
