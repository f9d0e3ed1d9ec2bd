#include "problems/find_a_mine/suspects.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>

#include "problems/common/pieces.hpp"

namespace gridprobe::find_a_mine {

/// The cells of some rows on the diagonal where col = offset + slope * row.
struct Suspects::Side {
  Range rows;
  int slope;
  int offset;

  Cell at(int row) const { return {row, offset + (slope * row)}; }

  Range rows_on(Size size) const {
    const int at_left_edge = slope * (1 - offset);
    const int at_right_edge = slope * (size.cols - offset);
    return {std::max({rows.min, 1, std::min(at_left_edge, at_right_edge)}),
            std::min({rows.max, size.rows, std::max(at_left_edge, at_right_edge)})};
  }
};

Suspects::Suspects(Size size, Soundings soundings) : size_(size) {
  // No game has more soundings than there are bits, and to ignore some would still be sound.
  constexpr std::size_t most = std::numeric_limits<Rims>::digits;
  soundings_.assign(soundings.begin(), soundings.begin() + std::min(soundings.size(), most));
  stretches_.reserve(4 * soundings_.size());
  for (const auto [from, radius] : soundings_) {
    const auto [row, col] = from;
    const Rims rim = all_rims_ + 1;
    all_rims_ |= rim;
    trace({{row - radius, row}, 1, col - row + radius}, rim);
    trace({{row + 1, row + radius}, -1, col + row + radius}, rim);
    trace({{row - radius + 1, row}, -1, col + row - radius}, rim);
    trace({{row + 1, row + radius - 1}, 1, col - row - radius}, rim);
  }
  // A stretch that goes completes no other, so the order does not matter.
  for (auto i = std::ssize(stretches_); i-- > 0;) {
    if (!can_complete(stretches_[i].rims)) stretches_.erase(stretches_.begin() + i);
  }
}

bool Suspects::contains(Cell cell) const {
  const std::optional<Rims> rims = rims_at(cell);
  return rims && can_complete(*rims);
}

bool Suspects::is_certain(const Stretch& stretch) const {
  const auto does_without = [&](const Stretch& other) {
    return &other != &stretch && can_complete(other.rims, &stretch);
  };
  return stretch.top == stretch.bottom && std::ranges::none_of(stretches_, does_without);
}

std::optional<Cell> Suspects::certain() const {
  for (const Stretch& stretch : stretches_) {
    if (is_certain(stretch)) return stretch.top;
  }
  return std::nullopt;
}

Cell Suspects::far_end() const {
  std::pair farthest{0, Cell{1, 1}};
  for (const Stretch& stretch : stretches_) {
    if (stretch.rims % 2 == 0) continue;
    for (const Cell end : {stretch.top, stretch.bottom}) {
      farthest = std::max(farthest, {manhattan(soundings_.back().from, end), end});
    }
  }
  return farthest.second;
}

/// Adds the stretches on one side of a rim, but for those that an earlier rim has added.
void Suspects::trace(Side side, Rims rim) {
  const Range rows = side.rows_on(size_);
  Rims above = 0;
  for (int top = rows.min; top <= rows.max;) {
    const int next = std::min(next_cut(side, top), rows.max + 1);
    const Rims rims = rims_at(side.at(top)).value_or(0);
    if (rims != 0 && (rims & (rim - 1)) == 0) {
      if (rims != above) stretches_.push_back({.top = side.at(top), .rims = rims});
      stretches_.back().bottom = side.at(next - 1);
    }
    above = rims;
    top = next;
  }
}

/// The first row below `row` where a side may come onto or leave a diamond's rim or inside. That
/// can only be at one of the two lines, square to the side, that bound the diamond. From inside a
/// diamond, only the way out of it counts.
int Suspects::next_cut(Side side, int row) const {
  int next = size_.rows + 1;
  for (const auto [from, radius] : soundings_) {
    const int middle = from.row + (side.slope * (from.col - side.offset));
    if (manhattan(from, side.at(row)) < radius) return std::max((middle + radius) / 2, row + 1);
    for (const int crossing : {(middle - radius) / 2, (middle + radius) / 2}) {
      if (crossing >= row) next = std::min(next, std::max(crossing, row + 1));
    }
  }
  return next;
}

std::optional<Suspects::Rims> Suspects::rims_at(Cell cell) const {
  Rims rims = 0;
  for (std::size_t i = 0; i < soundings_.size(); ++i) {
    const int beyond = manhattan(soundings_[i].from, cell) - soundings_[i].distance;
    if (beyond < 0) return std::nullopt;
    if (beyond == 0) rims |= Rims{1} << i;
  }
  return rims;
}

bool Suspects::can_complete(Rims rims, const Stretch* banned) const {
  return rims == all_rims_ || std::ranges::any_of(stretches_, [&](const Stretch& second) {
           return &second != banned && (rims | second.rims) == all_rims_;
         });
}

}  // namespace gridprobe::find_a_mine
