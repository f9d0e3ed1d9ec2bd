#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/grid.hpp"

namespace gridprobe {

/// What the replies so far prove about one cell. The shader reads these four bytes as a texel.
struct CellState {
  enum class Value : std::uint8_t { unknown, zero, one };

  /// How the cell came to be known. What the statement promises counts as deduced.
  enum class Basis : std::uint8_t { none, deduced, asked };

  enum class Badge : std::uint8_t {
    none,
    ruled_out,  ///< No right answer uses this cell.
    candidate,  ///< What the player looks for may still be here.
  };

  Value value = Value::unknown;
  Basis basis = Basis::none;
  Badge badge = Badge::none;

  /// For cells known only relative to each other. 0 is no group. Cells with the same number are
  /// equal, and groups 2g - 1 and 2g are opposite: 1 is shown as A, 2 as not-A, 3 as B, and so on.
  std::uint8_t group = 0;

  static constexpr Value value_of(bool one) { return one ? Value::one : Value::zero; }

  bool operator==(const CellState&) const = default;
};

/// The state of every cell at every step of a game. Knowledge writes it once, step by step; after
/// that, moving between two steps costs only the changes between them, in either direction.
class Sheet {
 public:
  Sheet() = default;
  explicit Sheet(Size size) : cells_(size) {}

  const Board<CellState>& cells() const { return cells_; }
  CellState operator[](Cell cell) const { return cells_[cell]; }

  /// Changes a cell in the last step, which must be the current one.
  void set(Cell cell, CellState state) {
    const std::size_t index = cells_.index(cell);
    CellState& stored = cells_.values()[index];
    if (stored == state) return;
    if (step_ > 0) changes_.push_back({static_cast<std::uint32_t>(index), stored});
    stored = state;
    badges_used_ |= 1U << std::to_underlying(state.badge);
    groups_used_ |= state.group != 0;
  }

  /// Whether any step has such a cell, for a legend.
  bool uses(CellState::Badge badge) const {
    return (badges_used_ >> std::to_underlying(badge)) % 2 != 0;
  }
  bool uses_groups() const { return groups_used_; }

  /// Starts a new last step. What was set before the first call is step 0.
  void begin_step();

  int step() const { return step_; }
  int last_step() const { return static_cast<int>(first_change_.size()); }

  /// Goes to `step`, clamped to those there are. Returns a rectangle around the changed cells.
  Rect seek(int step);

 private:
  /// A cell's state on the other side of a step. Crossing the step swaps it with the cell's.
  struct Change {
    std::uint32_t index;
    CellState other;
  };

  std::size_t changes_up_to(int step) const;

  Board<CellState> cells_;
  std::vector<Change> changes_;
  std::vector<std::size_t> first_change_;  ///< For steps 1, 2, ...
  int step_ = 0;
  unsigned badges_used_ = 0;
  bool groups_used_ = false;
};

}  // namespace gridprobe
