#pragma once

#include <cstdint>
#include <vector>

#include "core/board/grid.hpp"
#include "core/board/mark.hpp"
#include "core/words/text.hpp"

namespace gridprobe {

/// A problem's key idea, as it shows on one grid.
struct Illustration {
  /// Marks that mean one thing. The first stands for all in the legend, if they have a name.
  struct Layer {
    Text name;
    Marks marks;
  };

  struct Plate {
    Grid grid;
    std::vector<Layer> layers;  ///< From back to front.
    Text name = {};
  };

  std::vector<Plate> plates;  ///< One, or two side by side. Each is of the grid's size.
  Text story;
};

/// Draws the key idea, for a reader to poke at. Text: `idea.how`, which tells them how.
struct Insight {
  enum class Handle : std::uint8_t {
    cells,  ///< A tap changes the grid.
    frame,  ///< A drag moves a frame, which has two rows and two columns at least.
  };

  Handle handle;
  /// Requires a valid grid, with `frame` on it. That is empty until the reader draws one.
  Illustration (*illustrate)(const Grid& grid, Rect frame);
};

}  // namespace gridprobe
