#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace gridprobe::ui {

enum class Face : std::uint8_t { body, strong, small, label, title, mono, icon, cell, large_cell };

/// ImGui's font atlas. It holds bitmaps, so it is baked for the real pixel ratio, and only with the
/// characters that have been drawn: all of a CJK font in every face would take tens of megabytes.
class Fonts {
 public:
  /// `name` is regular, semibold, mono, icons, or script for the characters that those lack.
  void set_file(std::string_view name, std::string_view bytes);

  /// Notes the characters in `text` for the next `bake`.
  void want(std::string_view text);

  /// Brings the atlas up to date, between frames. False if it was already.
  bool bake(float ratio);
  void forget_atlas() { stale_ = true; }

  ImFont* operator[](Face face) const { return faces_[std::to_underlying(face)]; }

  /// The size to draw a face at for its bitmaps to fall on device pixels.
  float size(Face face) const { return (*this)[face]->FontSize / ratio_; }

 private:
  ImFont* add(std::string_view file, float css_size, const ImWchar* ranges, bool merge);

  std::map<std::string, std::string, std::less<>> files_;
  std::set<ImWchar> wanted_;
  std::array<ImFont*, std::to_underlying(Face::large_cell) + 1> faces_{};
  float ratio_ = 0;
  bool stale_ = true;
};

}  // namespace gridprobe::ui
