#include "platform/browser_page.hpp"

#include <emscripten.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "core/words/strings.hpp"

// clang-format off
EM_JS(float, host_prose_height, (const char* text, const char* style, int width), {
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
  constexpr std::size_t most_kept = 200;
  // From step to step little changes but the digits. The widest stands for all.
  std::string words(text);
  std::ranges::replace_if(words, is_digit, '4');
  const auto pixels = static_cast<int>(std::lround(width));
  if (heights_.size() > most_kept) heights_.clear();
  const auto [entry, is_new] =
      heights_.try_emplace(std::to_string(pixels).append(style).append("\n").append(words));
  if (is_new) entry->second = host_prose_height(words.c_str(), std::string(style).c_str(), pixels);
  return entry->second;
}

float BrowserPage::scroll_of(std::string_view id) const {
  return host_scroll(std::string(id).c_str());
}

Rgb BrowserPage::colour(std::string_view variable) const {
  return host_colour(std::string(variable).c_str());
}

}  // namespace gridprobe
