#pragma once

#include <map>
#include <string>

#include "ui/page.hpp"

namespace gridprobe {

/// Puts the interface's questions to the `Host` in web/page/core.ts.
class BrowserPage final : public ui::Page {
 public:
  float prose_height(std::string_view text, std::string_view style, float width) const override;
  float scroll_of(std::string_view id) const override;
  Rgb colour(std::string_view variable) const override;

  /// Call when the fonts change.
  void forget_heights() { heights_.clear(); }

 private:
  /// To measure one makes the browser lay the page out.
  mutable std::map<std::string, float> heights_;
};

}  // namespace gridprobe
