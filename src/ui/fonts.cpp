#include "ui/fonts.hpp"

#include <imgui_internal.h>

#include <cstddef>
#include <vector>

#include "core/words/utf8.hpp"

namespace gridprobe::ui {
namespace {

/// Unicode's private use area, where the icons are.
constexpr std::array<ImWchar, 3> icons{0xe000, 0xf8ff, 0};

enum class Characters : std::uint8_t { ascii, drawn, icons };

struct Design {
  std::string_view file;
  float css_size;
  Characters characters = Characters::drawn;
};

/// In the order of `Face`.
constexpr auto designs = std::to_array<Design>({
    {"regular", 14},
    {"semibold", 14},
    {"regular", 12},
    {"semibold", 12},
    {"semibold", 17},
    {"mono", 12},
    {"icons", 18, Characters::icons},
    {"semibold", 20, Characters::ascii},
    {"semibold", 36, Characters::ascii},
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
  for (take_simple(text); !text.empty(); take_simple(text)) {
    const char32_t character = take_character(text);
    const bool is_icon = icons[0] <= character && character <= icons[1];
    if (character > '~' && character <= IM_UNICODE_CODEPOINT_MAX && !is_icon) {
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
  std::vector<ImWchar> drawn{' ', '~'};
  for (const ImWchar character : wanted_) drawn.insert(drawn.end(), {character, character});
  drawn.push_back(0);
  const std::array<const ImWchar*, 3> ranges{ascii.data(), drawn.data(), icons.data()};

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines |
                ImFontAtlasFlags_NoPowerOfTwoHeight;
  for (std::size_t i = 0; i < designs.size(); ++i) {
    const auto [file, size, characters] = designs[i];
    faces_[i] = add(file, size, ranges[std::to_underlying(characters)], false);
    if (characters != Characters::drawn) continue;
    for (const char* fallback : {"regular", "script"}) add(fallback, size, drawn.data(), true);
  }
  // What `atlas.Build()` would do, but that links ImGui's own font into the first load.
  ImFontAtlasGetBuilderForStbTruetype()->FontBuilder_Build(&atlas);
  return true;
}

}  // namespace gridprobe::ui
