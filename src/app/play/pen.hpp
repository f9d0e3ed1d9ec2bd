#pragma once

#include <span>

#include "app/playground.hpp"

// A writer's marks, from taps and drags. Every cell given must be on the board.

namespace gridprobe {

/// Whether a drag draws with the pen in hand.
bool pen_drags(const Playground& app);

/// A mark with two ends takes two taps.
Status tap_pen(Playground& app, Cell cell);
Status draw_with_pen(Playground& app, std::span<const Cell> trail);

/// What the pen has begun.
Marks marks_of_pen(const Playground& app);

}  // namespace gridprobe
