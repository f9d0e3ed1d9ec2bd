#include "ui/fonts.hpp"

#include <cstddef>
#include <vector>

#include "core/formats/unicode.hpp"

namespace gridprobe::ui {
namespace {

struct Design {
  std::string_view file;
  float css_size;
  bool translated;  ///< Needs more than ASCII.
};

/// In the order of `Face`.
constexpr auto designs = std::to_array<Design>({
    {"regular", 14, true},
    {"semibold", 14, true},
    {"regular", 12, true},
    {"semibold", 12, true},
    {"semibold", 17, true},
    {"mono", 12, true},
    {"icons", 18, true},
    {"semibold", 20, false},
    {"semibold", 36, false},
});

/// ImGui sizes a font by its line, from ascent to descent, and CSS by its em.
constexpr float line_per_em(std::string_view file) {
  if (file == "icons") return 1;
  if (file == "mono") return 1.32F;
  return file == "script" ? 1.448F : 1.21F;
}

}  // namespace

void Fonts::set_file(std::string_view name, std::string_view bytes) {
  files_[std::string(name)] = bytes;
  stale_ = true;
}

void Fonts::want(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > '~' && character <= IM_UNICODE_CODEPOINT_MAX) {
      stale_ |= wanted_.insert(static_cast<ImWchar>(character)).second;
    }
  }
}

ImFont* Fonts::add(std::string_view file, float css_size, const ImWchar* ranges, bool merge) {
  const auto found = files_.find(file);
  if (found == files_.end() || found->second.empty()) return nullptr;
  ImFontConfig config;
  config.FontData = found->second.data();
  config.FontDataSize = static_cast<int>(found->second.size());
  config.FontDataOwnedByAtlas = false;
  config.SizePixels = css_size * line_per_em(file) * ratio_;
  config.GlyphRanges = ranges;
  config.MergeMode = merge;
  config.OversampleH = ratio_ < 2 ? 3 : 1;
  return ImGui::GetIO().Fonts->AddFont(&config);
}

bool Fonts::bake(float ratio) {
  if (!std::exchange(stale_, false) && ratio == ratio_) return false;
  ratio_ = ratio;

  constexpr std::array<ImWchar, 3> ascii{' ', '~', 0};
  std::vector<ImWchar> ranges{' ', '~'};
  for (const ImWchar character : wanted_) ranges.insert(ranges.end(), {character, character});
  ranges.push_back(0);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines |
                ImFontAtlasFlags_NoPowerOfTwoHeight;
  for (std::size_t i = 0; i < designs.size(); ++i) {
    const auto [file, size, translated] = designs[i];
    faces_[i] = add(file, size, translated ? ranges.data() : ascii.data(), false);
    if (translated) add("script", size, ranges.data(), true);
  }
  atlas.Build();
  return true;
}

}  // namespace gridprobe::ui
