#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/board/grid.hpp"

namespace gridprobe {

/// What the replies so far prove about one cell. The shader reads these four bytes as a texel.
struct CellState {
  /// One more than the index of a symbol of the look, of which only the first two have a name here.
  enum class Value : std::uint8_t { unknown, zero, one };

  /// How the cell came to be known. What the statement promises counts as deduced.
  enum class Basis : std::uint8_t { none, deduced, asked };

  enum class Badge : std::uint8_t {
    none,
    ruled_out,  ///< No right answer uses this cell.
    candidate,  ///< What the player looks for may still be here.
    certain,    ///< It is here. Only a sparse board says so, since another has a value for that.
  };

  Value value = Value::unknown;
  Basis basis = Basis::none;
  Badge badge = Badge::none;

  /// For cells known only relative to each other. 0 is no group. Cells with the same number are
  /// equal, and groups 2g - 1 and 2g are opposite: 1 is shown as A, 2 as not-A, 3 as B, and so on.
  std::uint8_t group = 0;

  static constexpr Value value_of(int symbol) { return static_cast<Value>(symbol + 1); }
  /// -1 if it is unknown.
  constexpr int symbol() const { return std::to_underlying(value) - 1; }

  /// As one word: a large game compares millions.
  constexpr bool operator==(const CellState& other) const {
    return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
  }
};

/// The state of every cell at every step of a game. Knowledge writes it once, step by step; after
/// that, moving between two steps costs only the changes between them, in either direction.
class Sheet {
 public:
  Sheet() = default;
  /// Requires at most 2^24 cells.
  explicit Sheet(Size size) : cells_(size) {}

  /// For a sparse board. It counts steps, but knows nothing of any cell, and none can be set.
  static Sheet bare(Size size) {
    Sheet sheet;
    sheet.cells_ = Board<CellState>::bare(size);
    return sheet;
  }

  Size size() const { return cells_.size(); }
  const Board<CellState>& cells() const { return cells_; }
  CellState operator[](Cell cell) const { return cells_.is_bare() ? CellState{} : cells_[cell]; }

  /// Changes a cell in the last step, which must be the current one.
  void set(Cell cell, CellState state) {
    CellState& stored = cells_[cell];
    if (stored == state) return;
    if (step_ > 0) record(cell, state);
    stored = state;
    values_used_ |= std::uint64_t{1} << std::to_underlying(state.value);
    bits_used_ |= std::bit_cast<std::uint32_t>(state);
  }

  /// Whether any step has such a cell, for a legend.
  bool uses(int symbol) const { return (values_used_ >> (symbol + 1)) % 2 != 0; }
  bool uses(CellState::Badge badge) const { return uses_bits_of({.badge = badge}); }
  bool uses_groups() const { return uses_bits_of({.group = 0xff}); }
  bool uses_asked() const { return uses_bits_of({.basis = CellState::Basis::asked}); }

  /// Starts a new last step. What was set before the first call is step 0.
  void begin_step();

  int step() const { return step_; }
  int last_step() const { return static_cast<int>(first_change_.size()); }

  /// Goes to `step`, clamped to those there are. Returns a rectangle around the changed cells.
  Rect seek(int step);

 private:
  /// The state of some adjacent, equal cells on the other side of a step. Crossing the step swaps
  /// it with theirs.
  struct Change {
    static constexpr std::uint32_t longest = 255;
    std::uint32_t index : 24;
    std::uint32_t length : 8;
    CellState other;
  };

  void record(Cell cell, CellState next) {
    const auto index = static_cast<std::uint32_t>(cells_.index(cell));
    const std::span cells = cells_.values();
    // A run stays in one row, so that its two ends bound it.
    if (changes_.size() > first_change_.back() && cell.col > 1) {
      Change& last = changes_.back();
      if (std::uint32_t{last.index} + last.length == index && last.length < Change::longest &&
          last.other == cells[index] && cells[last.index] == next) {
        ++last.length;
        return;
      }
    }
    changes_.push_back({index, 1, cells[index]});
  }

  /// Each basis and each badge is a bit of its own.
  bool uses_bits_of(CellState state) const {
    return (bits_used_ & std::bit_cast<std::uint32_t>(state)) != 0;
  }

  std::size_t changes_up_to(int step) const;

  Board<CellState> cells_;
  std::vector<Change> changes_;
  std::vector<std::size_t> first_change_;  ///< For steps 1, 2, ...
  int step_ = 0;
  std::uint64_t values_used_ = 0;
  std::uint32_t bits_used_ = 0;
};

}  // namespace gridprobe
