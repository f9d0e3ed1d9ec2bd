#pragma once

#include "ui/page.hpp"

namespace gridprobe {

/// Puts the interface's questions to the `Host` in web/page/core.ts.
class BrowserPage final : public ui::Page {
 public:
  float prose_height(std::string_view text, std::string_view style, float width) const override;
  float scroll_of(std::string_view id) const override;
  Rgb colour(std::string_view variable) const override;
};

}  // namespace gridprobe
