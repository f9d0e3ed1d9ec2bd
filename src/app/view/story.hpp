#pragma once

#include <string>

#include "app/lane.hpp"
#include "app/playground.hpp"

// A step in words, for the screen and for exports alike.

namespace gridprobe {

/// "Query 3 of 22".
Text step_title(const Lane& lane);
/// The same for the run that goes on longest.
Text step_title(const Stage& stage);

/// `text`, after the player's name if there are two to tell apart.
Text attributed(const Stage& stage, const Lane& lane, const Text& text);

/// A line for each player: its query at `step` and the reply, and from its last step on its
/// verdict.
std::string players_story(const Playground& app, int step, bool with_reasons);

/// How many hints a finished game by hand took, if they were counted.
Text hints_story(const Playground& app);

/// What the key idea shows on this grid. Empty in any other view.
std::string idea_story(const Playground& app);

/// What a reader may do to the board of a figure, if that is more than to look.
Text invitation_to_tinker(const Playground& app);

/// Whether the run has been seen to its end, or has no secret to keep since it is not a solver's.
bool verdict_is_due(const Playground& app, const Lane& lane);

/// The step on show in a few sentences: its title, and what each player did.
std::string step_story(const Playground& app);

}  // namespace gridprobe
