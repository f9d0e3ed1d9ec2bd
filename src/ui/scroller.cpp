#include "ui/scroller.hpp"

#include <algorithm>
#include <cmath>

namespace gridprobe::ui {

Scroller::Scroller(Frame& frame, Box box, const Text& name, float margin,
                   const std::string& occasion)
    : frame_(&frame), clip_(box), box_(box) {
  reveals_ = !occasion.empty() && is_new(name, occasion);
  open(name, reveals_ ? 0 : frame.page.scroll_of(name.word()));
  flow_ = Box{origin_.x, origin_.y, box.width, 0}.inset(padding, margin);
}

Scroller::Scroller(Frame& frame, Box box, const Text& name, const Rows& rows)
    : frame_(&frame), clip_(box), box_(box), rows_(rows) {
  float scroll = frame.page.scroll_of(name.word());
  const float limit = std::max(0.F, (static_cast<float>(rows.count) * rows.height) - box.height);
  if (is_new(name, rows.occasion + ' ' + std::to_string(std::lround(box.height)))) {
    const float centred =
        ((static_cast<float>(rows.current) + 0.5F) * rows.height) - (box.height / 2);
    const float slack = std::max(0.F, (box.height / 2) - ((rows.context + 0.5F) * rows.height));
    scroll = std::clamp(std::clamp(scroll, centred - slack, centred + slack), 0.F, limit);
    scroll = std::round(scroll);
    reveals_ = true;
  }
  open(name, scroll);
}

bool Scroller::is_new(const Text& name, const std::string& occasion) {
  frame_->revealed[name.word()] = occasion;
  return frame_->memory.revealed[name.word()] != occasion;
}

void Scroller::open(const Text& name, float scroll) {
  origin_ = box_.top_left() - Point{0, scroll};
  frame_->mirror.open(
      {.kind = "scroller", .id = name.word(), .box = box_, .name = frame_->say(name)}, scroll);
}

Scroller::~Scroller() {
  const float content =
      rows_ ? static_cast<float>(rows_->count) * rows_->height : flow_.y - origin_.y;
  frame_->mirror.close(content, reveals_);
}

Range Scroller::visible_rows() const {
  if (!rows_) return {0, -1};
  const float top = box_.y - origin_.y;
  return {std::max(0, static_cast<int>(top / rows_->height) - 1),
          std::min(rows_->count - 1, static_cast<int>((top + box_.height) / rows_->height) + 1)};
}

Box Scroller::row(int index) const {
  if (!rows_) return {};
  return {origin_.x, origin_.y + (static_cast<float>(index) * rows_->height), box_.width,
          rows_->height};
}

}  // namespace gridprobe::ui
