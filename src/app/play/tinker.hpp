#pragma once

#include "app/playground.hpp"

// What a reader may do to a figure: change its grid with a tap, and move an idea's frame. Every
// cell given must be on the board.

namespace gridprobe {

bool taps_change_grid(const Playground& app);
/// Makes the change that a tap most plainly means.
Status poke(Playground& app, Cell cell);
/// Shows the scene on show with other grids of the same sizes, and in an embed keeps the way back.
void show_readers_grids(Playground& app, Scene scene);
Status restore_grid(Playground& app);

bool drags_move_frame(const Playground& app);
/// Takes hold of the frame's nearest corner, or from within if `whole`, of all of it.
Stroke grip_frame(Playground& app, Cell cell, bool whole);
void drag_frame(Playground& app, const Stroke& grip, Cell to);

}  // namespace gridprobe
