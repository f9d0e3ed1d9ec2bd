#pragma once

#include <string>

#include "app/lane.hpp"
#include "app/playground.hpp"
#include "core/board/legend.hpp"
#include "core/board/picture.hpp"

// What the state looks like, as pictures and as sentences, for the screen and for exports alike.

namespace gridprobe {

/// Whether the grid itself is the subject, rather than a run on it: it is faulty or being edited,
/// or the view is of it alone.
bool shows_plain_grid(const Playground& app);

bool shows_truth(const Playground& app);

/// The lane's step as a figure would show it.
Picture figure_picture(const Playground& app, const Lane& lane);

/// The same, with what the visitor is in the middle of: picks, notes, a hint, a proof.
Picture live_picture(const Playground& app, const Lane& lane);

/// One of the boards on show: a lane's, or a plate of the key idea.
struct Pane {
  const Lane* lane;
  Picture picture;
  Text name;  ///< Only where there are two.
};

int pane_count(const Playground& app);
Pane figure_pane(const Playground& app, int index);
Pane live_pane(const Playground& app, int index);

/// What the boards show at any step, or if `plain` what the grid alone does.
Legend figure_legend(const Playground& app, bool plain);

Text hint_story(const Problem& problem, const Hint& hint);

/// "(3, 4): allowed, deduced". Requires a cell on the board.
std::string cell_story(const Playground& app, Cell cell);

/// Which of the facts in the selected cell's story are proved, and by what.
Text proof_story(const Playground& app, const Selection& selection);

}  // namespace gridprobe
