#include <algorithm>

#include "problems/li_hua_and_chess/parts.hpp"
#include "problems/li_hua_and_chess/suspects.hpp"

namespace gridprobe::li_hua_and_chess {
namespace {

/// Where a king that walks diagonally for as long as that helps goes on straight.
Cell turning_point(Cell from, Cell to) {
  const Rect between = Rect::spanning(from, to);
  const int moves = std::min(between.rows(), between.cols()) - 1;
  return {from.row + std::clamp(to.row - from.row, -moves, moves),
          from.col + std::clamp(to.col - from.col, -moves, moves)};
}

class KingTutor final : public SoundingTutor {
 public:
  Mark rim(Tone tone, Sounding sounding) const override {
    return Mark::box(tone, Rect{sounding.from, sounding.from}.grown(sounding.distance));
  }

  Marks shade(Size size, Soundings soundings) const override {
    if (soundings.empty()) return {};
    const Suspects suspects(size, soundings);
    Marks marks;
    for (const Rect part : suspects.parts()) marks.push_back(Mark::area(Tone::region, part));
    return marks;
  }

  CellState::Badge standing(Size size, Soundings soundings, Cell cell) const override {
    using enum CellState::Badge;
    const Suspects suspects(size, soundings);
    if (!suspects.contains(cell)) return ruled_out;
    return suspects.several() ? candidate : certain;
  }

  /// As `elimination` plays, but from whatever the player has asked.
  std::optional<Hint> hint(const Position& position) const override {
    const Suspects suspects(position.size, soundings_in(position.exchanges));
    const Cell cell = suspects.first();
    if (!suspects.several()) return Hint{std::nullopt, {}, answer_at(cell)};
    return Hint{Query::about(cell), {"first_suspect", {cell}}};
  }

  Marks witness(const Grid& grid, const Query& query) const override {
    const Cell king = grid.pieces.front();
    const Cell asked = query.cell(0);
    if (king == asked) return {};
    return {Mark::path(Tone::progress, {king, turning_point(king, asked), asked})};
  }
};

}  // namespace

const Tutor& tutor() {
  static const KingTutor instance;
  return instance;
}

}  // namespace gridprobe::li_hua_and_chess
