#include "platform/browser_page.hpp"

#include <emscripten.h>

#include <string>

// clang-format off
EM_JS(float, host_prose_height, (const char* text, const char* style, float width), {
  return Module["host"]["proseHeight"](UTF8ToString(text), UTF8ToString(style), width);
});
EM_JS(float, host_scroll, (const char* id), {
  return Module["host"]["scroll"](UTF8ToString(id));
});
EM_JS(unsigned, host_colour, (const char* variable), {
  return Module["host"]["colour"](UTF8ToString(variable));
});
// clang-format on

namespace gridprobe {

float BrowserPage::prose_height(std::string_view text, std::string_view style, float width) const {
  return host_prose_height(std::string(text).c_str(), std::string(style).c_str(), width);
}

float BrowserPage::scroll_of(std::string_view id) const {
  return host_scroll(std::string(id).c_str());
}

Rgb BrowserPage::colour(std::string_view variable) const {
  return host_colour(std::string(variable).c_str());
}

}  // namespace gridprobe
