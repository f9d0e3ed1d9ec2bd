#pragma once

#include <imgui.h>

#include <array>

#include "ui/page.hpp"

namespace gridprobe::ui {

/// Queues an opaque colour for all of the clip rectangle. It costs a weak GPU far less than a quad.
void flood(ImDrawList& list, ImU32 colour);

/// Draws ImGui's lists. ImGui's own backend shares its context with unknown code, so at each frame
/// it asks WebGL for all its state, and each question waits for another process. This only tells.
class ListRenderer {
 public:
  ListRenderer();
  ~ListRenderer();
  ListRenderer(const ListRenderer&) = delete;
  ListRenderer& operator=(const ListRenderer&) = delete;

  void upload(const ImFontAtlas& atlas) const;

  /// A list's callbacks must leave the program, the vertex array and the textures bound.
  void render(const ImDrawData& data, const Screen& screen, ImU32 background) const;

 private:
  void bind() const;

  unsigned program_;
  unsigned vertex_array_ = 0;
  unsigned atlas_ = 0;
  std::array<unsigned, 2> buffers_{};  ///< Vertices, and indices.
};

}  // namespace gridprobe::ui
