#pragma once

#include <vector>

#include "app/playground.hpp"
#include "core/board/geometry.hpp"

// What touching cells does in each mode, whether by mouse, finger or keyboard.

namespace gridprobe {

/// Switches to `mode`, if it makes sense now. `tool` goes with `Mode::tool`.
Status enter_mode(Playground& app, Mode mode, const Tool* tool = nullptr);

/// Requires a cell on the board.
Status tap(Playground& app, Cell cell);

/// What a tool gets for a tap. That has no extent, so one for areas gets the cell's neighbourhood.
std::vector<Cell> cells_of_tap(const Tool& tool, Size size, Cell cell);

/// Gives a tool for numbers its cell or its number.
Status enter(Playground& app, NumberEntry entry);

/// Whether a drag makes a stroke, rather than moving the board.
bool drags_draw(const Playground& app);

/// Each requires a cell on the board. Only `begin_stroke` requires that drags draw.
void begin_stroke(Playground& app, Cell cell);
void extend_stroke(Playground& app, Cell cell);
Status end_stroke(Playground& app);

}  // namespace gridprobe
