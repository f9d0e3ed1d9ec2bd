#pragma once

#include <string>

#include "ui/frame.hpp"

// The parts of the screen. Each fills the box it is given, and layout.cpp gives the boxes.

namespace gridprobe::ui {

void header(Frame& frame, Box box);

/// Problem, grid and player.
void setup_panel(Frame& frame, Box box);
/// Undo and redo, cut from the left of `row`.
void history_buttons(Frame& frame, Box& row);

/// Above the board: what it shows or what a tap does, and the zoom.
void board_toolbar(Frame& frame, Box box);
void hand_mode_choice(Frame& frame, Box box);
/// Below that, while a writer draws: what with.
void pen_bar(Frame& frame, Box box);

/// The viewport that each lane gets out of `box`. The camera must have its size before `boards`.
Box board_viewport(const Playground& app, Box box, int lane);
void boards(Frame& frame, Box box);
/// Gives the camera its size first.
void framed_boards(Frame& frame, Camera& camera, Box box);

/// Below the board: the cell under the pointer, what to do next, or the legend.
void board_caption(Frame& frame, Box box);
/// What the cells mean: as many entries as fit, centred.
void legend(Frame& frame, Box box);

/// The timeline, its buttons and the budget; or for an invalid grid, the fault and its cure.
void transport_bar(Frame& frame, Box box);
void timeline(Frame& frame, Box box);
void budget_meter(Frame& frame, Box box);
void step_buttons(Frame& frame, Box& row, bool with_ends);
/// For an input of several games: a list of them, and a button for the next.
void game_choice(Frame& frame, Box row);
/// For a view of the grid alone: what the idea shows, and how to poke at it.
std::string still_story(const Playground& app);
void fault_bar(Frame& frame, Box box);

/// The current query with its reason, and the verdict.
void step_panel(Frame& frame, Box box);
/// Whether it has more to show than a query and a verdict.
bool wants_tall_step_panel(const Playground& app);
/// A card for each player that has a verdict, and any advice to a program's author.
void verdicts(Frame& frame, Box& flow);
/// The height of those cards, for layouts to keep them whole.
float verdicts_height(const Frame& frame, float panel_width);
/// Whether it shows the chart of query counts, which needs room.
bool compares_counts(const Playground& app);
void count_chart(Frame& frame, Box& flow);

/// The controls of a game by hand.
void hand_controls(Frame& frame, Box& flow);
/// What is known of the selected cell, and its proof.
void selection(Frame& frame, Box& flow, const Selection& selected);

void log_panel(Frame& frame, Box box);
bool has_source(const Scene& scene);
void source_panel(Frame& frame, Box box);

/// The board and the reason, for a projector.
void presentation(Frame& frame, Camera& camera, Box box);

/// The state of play at the lane's step, for a judge that has one.
void situation(Frame& frame, Box& flow, const Lane& lane, std::string id);

}  // namespace gridprobe::ui
