#include "problems/battleship/places.hpp"

#include <algorithm>
#include <cstddef>

#include "problems/battleship/fleet.hpp"

namespace gridprobe::battleship {
namespace {

using Badge = CellState::Badge;

/// Calls `visit` on the places in `places` whose row and column are both even or both odd.
void for_each_of_legal_parity(Rect places, const auto& visit) {
  for (int row = places.first.row; row <= places.last.row; ++row) {
    const int first = places.first.col + ((row + places.first.col) % 2);
    for (int col = first; col <= places.last.col; col += 2) visit(Cell{row, col});
  }
}

}  // namespace

Zone Zone::of(const Loop& loop, bool outside) {
  // In each row of places, the loop's vertical steps open and close a strip by turns.
  std::vector<Cell> crossings;
  crossings.reserve(loop.size());
  Cell at = loop.back();
  for (const Cell next : loop) {
    if (next.row != at.row) crossings.push_back(std::min(at, next));
    at = next;
  }
  std::ranges::sort(crossings);
  Zone zone{{}, outside};
  for (std::size_t i = 0; i < crossings.size(); i += 2) {
    const Rect strip{crossings[i], crossings[i + 1].left()};
    if (!strip.empty()) zone.strips.push_back(strip);
  }
  return zone;
}

bool Zone::contains(Cell place) const {
  return std::ranges::any_of(strips, [&](Rect strip) { return strip.contains(place); }) != inverted;
}

Places::Places(Sheet& sheet) : sheet_(&sheet) {
  const Size size = sheet.cells().size();
  if (has_empty_square(size)) live_ = places_off_the_edge(size);
  for_each_of_legal_parity(live_, [&](Cell place) {
    sheet.set(place, {.badge = Badge::candidate});
    ++count_;
  });
}

bool Places::contains(Cell place) const {
  return live_.contains(place) && (*sheet_)[place].badge == Badge::candidate;
}

std::optional<Cell> Places::first() const {
  for (const Cell place : live_) {
    if (contains(place)) return place;
  }
  return std::nullopt;
}

bool Places::exclude(const Zone& zone, std::vector<Cell>& watery) {
  const int before = count_;
  if (zone.inverted) {
    exclude_all_but(zone.strips, watery);
  } else {
    for (const Rect strip : zone.strips) exclude_within(strip, watery);
  }
  return count_ < before;
}

void Places::exclude_within(Rect places, std::vector<Cell>& watery) {
  constexpr auto water = CellState::Value::zero;
  for_each_of_legal_parity(places.intersection(live_), [&](Cell place) {
    CellState state = (*sheet_)[place];
    if (state.badge != Badge::candidate) return;
    state.badge = Badge::none;
    sheet_->set(place, state);
    --count_;
    // Any three cells of a square include one of its top two.
    if (state.value == water || (*sheet_)[place.right()].value == water) watery.push_back(place);
  });
}

/// Requires strips one row high, in reading order.
void Places::exclude_all_but(const std::vector<Rect>& strips, std::vector<Cell>& watery) {
  Rect kept;
  auto strip = std::ranges::find_if(strips, [&](Rect s) { return s.first.row >= live_.first.row; });
  for (int row = live_.first.row; row <= live_.last.row; ++row) {
    Cell from{row, live_.first.col};
    for (; strip != strips.end() && strip->first.row == row; ++strip) {
      exclude_within({from, strip->first.left()}, watery);
      from = strip->last.right();
      kept = kept.including(strip->first).including(strip->last);
    }
    exclude_within({from, {row, live_.last.col}}, watery);
  }
  live_ = live_.intersection(kept);
}

}  // namespace gridprobe::battleship
