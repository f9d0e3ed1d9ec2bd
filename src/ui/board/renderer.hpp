#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>

#include "core/board/palette.hpp"
#include "core/board/picture.hpp"
#include "core/drawing/projection.hpp"
#include "core/drawing/shades.hpp"
#include "ui/gl/layer.hpp"
#include "ui/page.hpp"

namespace gridprobe::ui {

/// Draws the cells of a picture as one quad, with shaders/board.*. It keeps nothing that it cannot
/// make again, so a lost WebGL context costs only a new renderer.
class BoardRenderer {
 public:
  BoardRenderer();
  ~BoardRenderer();
  BoardRenderer(const BoardRenderer&) = delete;
  BoardRenderer& operator=(const BoardRenderer&) = delete;

  /// Queues the cells on `list`. If `changed` is given, the other cells and the truth are taken to
  /// be the same as before.
  void draw(ImDrawList& list, const Screen& screen, const Picture& picture, const Projection& view,
            const Palette& palette, std::optional<Rect> changed);

 private:
  /// All that decides the pixels, but for the cells' own states.
  struct Setting {
    int flags;
    const Look* look;
    const Palette* palette;
    Box shown;
    Spot origin;
    Spot cell;

    bool operator==(const Setting&) const = default;
  };

  void upload(const Picture& picture, std::optional<Rect> changed);
  void use_program(int flags);
  int uniform(const char* name) const;
  void set_quad(const Screen& screen, const Projection& view, bool sparse) const;
  void set_look(const Look& look, const Shades& shades) const;
  void set_colours(const char* name, std::span<const Rgb> colours) const;

  bool has_truth_ = false;
  std::map<int, unsigned> programs_;  ///< By their flags.
  unsigned program_ = 0;              ///< The one in use.
  unsigned vertex_array_ = 0;
  std::array<unsigned, 2> textures_{};  ///< What is known, and the truth.
  std::optional<Layer> layer_;
  std::optional<Setting> setting_;  ///< Of what the layer holds.
};

}  // namespace gridprobe::ui
