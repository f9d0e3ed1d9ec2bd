#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/palette.hpp"
#include "core/picture.hpp"

namespace gridprobe {

struct SvgOptions {
  const Palette* palette = &light_palette;

  /// Paragraphs of any text below the board, wrapped to fit. The first is set in a stronger type.
  std::vector<std::string> caption = {};

  /// If not 0, the caption takes exactly this many lines, padded or cut, so that the frames of an
  /// animation all have one height.
  int caption_lines = 0;

  std::optional<Rect> region = {};  ///< The cells to show, as far as they are on the board.
  int width = 640;                  ///< In CSS pixels, from 160 to 4096. The height follows.
};

/// A self-contained SVG document, whose root has `width`, `height` and `viewBox`.
std::string write_svg(const Picture& picture, const SvgOptions& options = {});

}  // namespace gridprobe
