#pragma once

#include <array>
#include <cstddef>

#include <optional>

#include "core/board/sheet.hpp"
#include "core/board/truth.hpp"
#include "core/play/run.hpp"
#include "core/problem.hpp"
#include "core/words/text.hpp"

namespace gridprobe {

/// One player's run, and what it knows at the step on show.
class Lane {
 public:
  /// `run` has no games where the grids were not fit to play on.
  Lane(Text name, Run run);

  /// Turns to a game of the given size, which the player may not have reached. Without
  /// `deductions`, the sheet shows only what the judge said outright.
  void open(const Problem& problem, std::size_t game, Size size, bool deductions);

  /// Goes to `step`, or as near as this player came.
  void seek(int step);

  const Text& name() const { return name_; }
  const Run& run() const { return run_; }
  const Outcome* outcome() const { return run_.games.empty() ? nullptr : run_.outcome(); }
  const Game& game() const { return game_ < run_.games.size() ? run_.games[game_] : unplayed_; }
  const Sheet& sheet() const { return sheet_; }
  int step() const { return sheet_.step(); }

  /// The query just asked. Null at step 0.
  const Exchange* current() const;

  /// The kinds of mark that the game shows at any step, with or without its truth.
  const Marks& mark_kinds(const Problem& problem, const Truth* truth) const;

  /// What is known of a cell at this step, on a sparse board too.
  CellState state_of(const Problem& problem, Cell cell) const;

  /// The cells that have changed since `mark_drawn`. Absent when the grid itself may have.
  std::optional<Rect> changed() const { return changed_; }
  void mark_drawn() { changed_ = Rect{}; }
  void mark_all_changed() { changed_.reset(); }

 private:
  Text name_;
  Run run_;
  std::size_t game_ = 0;
  Game unplayed_;
  Sheet sheet_;
  std::optional<Rect> changed_;
  bool deductions_ = true;
  mutable std::array<std::optional<Marks>, 2> mark_kinds_;
};

}  // namespace gridprobe
