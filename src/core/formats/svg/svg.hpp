#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/board/geometry.hpp"
#include "core/board/legend.hpp"
#include "core/board/palette.hpp"
#include "core/board/picture.hpp"

namespace gridprobe {

struct SvgOptions {
  const Palette* palette = &light_palette;

  /// Paragraphs of any text below the board, wrapped to fit. The first is set in a stronger type.
  std::vector<std::string> caption = {};

  /// Goes below the board. Its words are shown as they are, so translate them first.
  Legend legend = {};
  float margin = 0;  ///< Right of the board: see `margin_of`.

  /// For a comparison: a second picture of the board, drawn beside the first, and a name over each.
  const Picture* rival = nullptr;
  std::array<std::string, 2> names = {};

  std::optional<Rect> region = {};  ///< The cells to show, as far as they are on the board.
  int width = 640;                  ///< In CSS pixels, from 160 to 4096. The height follows.
  /// To stay within this the board shrinks, down to a thumbnail. The type never does.
  std::optional<int> most_height = {};
  int first_number = 1;  ///< Of the rulers.
  bool bare = false;     ///< The board alone: no caption, rulers or legend.
};

/// A self-contained SVG document, whose root has `width`, `height` and `viewBox`.
std::string write_svg(const Picture& picture, const SvgOptions& options = {});

/// Several pictures of one board in one document, in rows, each with its own caption.
class SvgStrip {
 public:
  /// The legend and the caption of `options` go below them all.
  SvgStrip(SvgOptions options, int count, bool has_rivals);

  /// It sets the width and drops the legend of `options`.
  void add(const Picture& picture, SvgOptions options);
  /// Requires a picture.
  std::string finish() const;

 private:
  SvgOptions options_;
  int columns_;
  int added_ = 0;
  std::string markup_;
  double top_ = 0;  ///< Of the last row.
  double bottom_ = 0;
  const Look* look_ = nullptr;
  float cell_size_ = 0;
};

/// A document of the caption alone, where there is no board to draw.
std::string write_caption_svg(const SvgOptions& options);

}  // namespace gridprobe
