#include "problems/battleship/tiling.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "problems/battleship/fleet.hpp"

namespace gridprobe::battleship {
namespace {

int area(Rect box) { return box.rows() * box.cols(); }

/// Requires an even side.
int shortest_even_side(Rect box) {
  if (box.rows() % 2 != 0) return box.cols();
  if (box.cols() % 2 != 0) return box.rows();
  return std::min(box.rows(), box.cols());
}

/// The numbers of tiles that can fill a box with no hole: from one in each lane two corners wide,
/// to as many as the lanes hold.
std::optional<Range> capacity(Rect box) {
  if (box.rows() < 2 || box.cols() < 2 || area(box) % 2 != 0) return std::nullopt;
  return Range{shortest_even_side(box) / 2, (box.rows() / 2) * (box.cols() / 2)};
}

/// The numbers of tiles that a pinwheel around the hole can take.
std::optional<Range> capacity(Rect box, Cell hole) {
  Range total;
  if (area(box) == 1) return total;
  const Parts parts = pinwheel(box, {hole, hole}, true);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::optional<Range> arm = capacity(parts[i]);
    if (!arm) return std::nullopt;
    total = {total.min + arm->min, total.max + arm->max};
  }
  return total;
}

/// A split whose parts can take any number of tiles that the plot can.
Parts safe_split(const Plot& plot, Random& random) {
  const Rect box = plot.box;
  if (plot.hole) return pinwheel(box, {*plot.hole, *plot.hole}, random.coin());
  // Cut between lanes if there are several, else across the only one.
  const int side = shortest_even_side(box);
  const bool rows = side > 2 ? box.rows() == side : box.rows() > 2;
  const int offset = 2 * random.between(1, ((rows ? box.rows() : box.cols()) / 2) - 1);
  return rows ? split_rows(box, offset) : split_cols(box, offset);
}

class Tiler {
 public:
  Tiler(Size size, std::optional<Cell> hole, Random& random)
      : grid_(size), hole_(hole), random_(&random) {}

  Grid run(int ships, const Splitter& splitter) && {
    add({{1, 1}, with_shore(grid_.size()).last}, ships);
    while (!jobs_.empty()) {
      const Job job = jobs_.back();
      jobs_.pop_back();
      divide(job, splitter);
    }
    return std::move(grid_);
  }

 private:
  struct Job {
    Rect box;
    int tiles;
  };

  bool holds_hole(Rect box) const { return hole_ && box.contains(*hole_); }

  void add(Rect box, int tiles) {
    if (tiles > 1) jobs_.push_back({box, tiles});
    if (tiles != 1) return;
    for (const Cell cell : places_within(box)) grid_[cell] = 1;
  }

  void divide(const Job& job, const Splitter& splitter) {
    constexpr int proposals = 8;
    const Plot plot{job.box, holds_hole(job.box) ? hole_ : std::nullopt};
    for (int tried = 0; tried < proposals; ++tried) {
      if (share(job, splitter(plot, *random_))) return;
    }
    [[maybe_unused]] const bool shared = share(job, safe_split(plot, *random_));
    assert(shared);
  }

  /// Shares the job's tiles among `parts`, by area as far as they allow. False if they cannot.
  /// A large board spends most of its time here, so even a build for size inlines all that it
  /// calls.
  [[gnu::flatten]] bool share(const Job& job, const Parts& parts) {
    // Plain ranges would be zeroed, by a call that leaves the wasm module.
    std::array<std::optional<Range>, std::tuple_size_v<Parts>> ranges;
    std::size_t count = 0;
    Range rest;
    for (; count < parts.size() && !parts[count].empty(); ++count) {
      const Rect part = parts[count];
      std::optional<Range>& range = ranges[count];
      range = holds_hole(part) ? capacity(part, *hole_) : capacity(part);
      if (!range) return false;
      rest = {rest.min + range->min, rest.max + range->max};
    }
    if (count < 2 || !rest.contains(job.tiles)) return false;

    int tiles = job.tiles;
    int room = area(job.box);
    for (std::size_t i = 0; i < count; ++i) {
      const auto [least, most] = ranges[i].value_or(Range{});
      rest = {rest.min - least, rest.max - most};
      const Range allowed{std::max(least, tiles - rest.max), std::min(most, tiles - rest.min)};
      const int given = allowed.min == allowed.max
                            ? allowed.min
                            : allowed.clamp(fair_share(tiles, area(parts[i]), room));
      add(parts[i], given);
      tiles -= given;
      room -= area(parts[i]);
    }
    return true;
  }

  /// tiles × part / whole, rounded at random.
  int fair_share(int tiles, int part, int whole) {
    return static_cast<int>(((std::int64_t{tiles} * part) + random_->below(whole)) / whole);
  }

  Grid grid_;
  std::optional<Cell> hole_;
  Random* random_;
  std::vector<Job> jobs_;
};

}  // namespace

Parts split_rows(Rect box, int rows) {
  const int row = box.first.row + rows;
  return {Rect{box.first, {row - 1, box.last.col}}, Rect{{row, box.first.col}, box.last}};
}

Parts split_cols(Rect box, int cols) {
  const int col = box.first.col + cols;
  return {Rect{box.first, {box.last.row, col - 1}}, Rect{{box.first.row, col}, box.last}};
}

Parts pinwheel(Rect box, Rect centre, bool clockwise) {
  const auto [top, left] = centre.first;
  const auto [bottom, right] = centre.last;
  if (clockwise) {
    return {centre, Rect{box.first, {top - 1, right}},
            Rect{{box.first.row, right + 1}, {bottom, box.last.col}},
            Rect{{bottom + 1, left}, box.last},
            Rect{{top, box.first.col}, {box.last.row, left - 1}}};
  }
  return {centre, Rect{box.first, {bottom, left - 1}},
          Rect{{box.first.row, left}, {top - 1, box.last.col}}, Rect{{top, right + 1}, box.last},
          Rect{{bottom + 1, box.first.col}, {box.last.row, right}}};
}

Grid tile(Size size, int ships, std::optional<Cell> place, const Splitter& splitter,
          Random& random) {
  const std::optional<Cell> hole = place ? std::optional(place->down().right()) : std::nullopt;
  return Tiler(size, hole, random).run(ships, splitter);
}

}  // namespace gridprobe::battleship
