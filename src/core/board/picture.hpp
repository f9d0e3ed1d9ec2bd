#pragma once

#include <memory>

#include "core/board/grid.hpp"
#include "core/board/mark.hpp"
#include "core/board/sheet.hpp"
#include "core/board/truth.hpp"
#include "core/play/run.hpp"
#include "core/problem.hpp"
#include "core/scene.hpp"

namespace gridprobe {

/// What one cell shows.
struct Appearance {
  static constexpr int hidden = -1;

  int symbol = hidden;
  bool veiled = false;  ///< Under fog, through which only the truth shows a symbol.
  CellState state = {};

  bool operator==(const Appearance&) const = default;
};

/// One step of one game as data, for a renderer to draw. It points into what it was made from.
struct Picture {
  const Look* look;
  const Board<CellState>* known;  ///< Bare on a sparse board.
  const Truth* truth = nullptr;   ///< Null when only the player's view is shown.
  Marks marks = {};               ///< From back to front.
  bool plain = false;  ///< The truth alone, at full strength, with nothing that is known.

  Size size() const { return known->size(); }
  bool foggy() const { return look->foggy && !plain && !known->is_bare(); }

  /// shaders/board.frag decides the same way.
  Appearance at(Cell cell) const {
    const CellState state = plain || known->is_bare() ? CellState{} : (*known)[cell];
    const bool veiled = foggy() && state.value == CellState::Value::unknown;
    if (veiled && truth == nullptr) return {Appearance::hidden, veiled, state};
    const int real = truth == nullptr ? 0 : truth->symbol_at(cell);
    return {real != 0 ? real : std::max(state.symbol(), 0), veiled, state};
  }
};

Sheet blank_sheet(const Problem& problem, Size size);

/// What the replies in `position` prove, written step by step on a blank `sheet`.
std::unique_ptr<Knowledge> knowledge_of(const Problem& problem, const Position& position,
                                        Sheet& sheet);

/// What the replies prove at every step of `game`. The sheet is left at the last.
Sheet deduce(const Problem& problem, const Game& game);

/// The phase that query `step` belongs to, if the player named any.
const Phase* phase_at(const Game& game, int step);

/// The marks of a step. `truth` is that of the game's grid, or null to hide it.
Marks marks_at(const Problem& problem, const Game& game, int step, const Truth* truth);

/// Adds what a writer has drawn and highlighted.
void add_writers_marks(const Figure& figure, Marks& marks);

/// The picture at the step that `sheet` is at.
Picture picture_of(const Problem& problem, const Game& game, const Sheet& sheet, const Truth* truth,
                   const Figure& figure);

/// The grid itself, with no run on it: what is sought, and the icons that a game starts with.
Picture plain_picture(const Problem& problem, const Game& game, const Sheet& sheet,
                      const Truth& truth);

/// The letter that stands for a group. The opposite of group A is written with a bar above it.
struct GroupName {
  char letter;
  bool barred;
};
/// Requires a group other than 0.
GroupName name_of_group(int group);

/// Takes the play away, and leaves the pieces that stand on the board.
void keep_only_icons(Marks& marks);

/// One sentence on step `step`: its query and the reply, or how the game starts.
Text narrate(const Problem& problem, const Game& game, int step);

}  // namespace gridprobe
