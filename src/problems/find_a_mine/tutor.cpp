#include "problems/common/pieces.hpp"
#include "problems/find_a_mine/parts.hpp"
#include "problems/find_a_mine/suspects.hpp"

namespace gridprobe::find_a_mine {
namespace {

/// Its pole hides behind a spike of the mine, where the truth is shown.
constexpr Icon flag_icon{"46 7 54 7 54 93 46 93; 46 7 46 51 4 29; 32 85 68 85 68 93 32 93",
                         {0xd2294b, 0xff6b86},
                         "icon.flag"};

class MineTutor final : public SoundingTutor {
 public:
  Mark rim(Tone tone, Sounding sounding) const override {
    return Mark::diamond(tone, sounding.from, sounding.distance);
  }

  Marks shade(Size size, Soundings soundings) const override {
    const Suspects suspects(size, soundings);
    Marks marks;
    // Each sounding is shaded here, and then drawn in three marks.
    marks.reserve((4 * soundings.size()) + suspects.stretches().size() + 2);
    for (const auto [from, distance] : soundings) {
      if (distance > 0) marks.push_back(Mark::rhombus(Tone::cleared, from, distance - 1));
    }
    for (const Suspects::Stretch& stretch : suspects.stretches()) {
      marks.push_back(Mark::streak(Tone::region, stretch.top, stretch.bottom));
    }
    for (const Suspects::Stretch& stretch : suspects.stretches()) {
      if (suspects.is_certain(stretch)) marks.push_back(Mark::icons(flag_icon, {stretch.top}));
    }
    return marks;
  }

  CellState::Badge standing(Size size, Soundings soundings, Cell cell) const override {
    using enum CellState::Badge;
    const Suspects suspects(size, soundings);
    for (const Suspects::Stretch& stretch : suspects.stretches()) {
      if (stretch.top == cell && suspects.is_certain(stretch)) return certain;
    }
    return suspects.contains(cell) ? candidate : ruled_out;
  }

  /// As `elimination` plays, but from whatever the player has asked.
  std::optional<Hint> hint(const Position& position) const override {
    const Suspects suspects(position.size, soundings_in(position.exchanges));
    if (const std::optional<Cell> mine = suspects.certain()) {
      return Hint{std::nullopt, {}, answer_at(*mine)};
    }
    return Hint{Query::about(suspects.far_end()),
                position.exchanges.empty() ? "corner" : "far_end"};
  }

  Marks witness(const Grid& grid, const Query& query) const override {
    const Cell asked = query.cell(0);
    const Cell mine = nearest_piece(grid, asked);
    if (mine == asked) return {};
    return {Mark::path(Tone::progress, {asked, {asked.row, mine.col}, mine})};
  }
};

}  // namespace

const Tutor& tutor() {
  static const MineTutor instance;
  return instance;
}

}  // namespace gridprobe::find_a_mine
