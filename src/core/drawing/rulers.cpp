#include "core/drawing/rulers.hpp"

#include <cstdint>
#include <string>
#include <vector>

#include "core/drawing/shades.hpp"

namespace gridprobe {
namespace {

float width_of_number(int number, float type_size) {
  return width_of_digits(std::to_string(number).size(), type_size);
}

std::vector<int> multiples_within(int first, int last, std::int64_t interval) {
  std::vector<int> numbers;
  for (auto number = (first + interval - 1) / interval * interval; number <= last;
       number += interval) {
    numbers.push_back(static_cast<int>(number));
  }
  return numbers;
}

/// The rows or columns in a range that get a round number, and 1 where there is room for it.
std::vector<int> ruler_places(int first, int last, int shift, double cell_size, double spacing) {
  const int interval = ruler_interval(cell_size, spacing);
  std::vector<int> places = multiples_within(first + shift, last + shift, interval);
  for (int& place : places) place -= shift;
  if (first + shift == 1 && (interval > 2 || places.empty())) places.push_back(first);
  return places;
}

}  // namespace

int ruler_interval(double cell_size, double spacing) {
  constexpr int longest = 1'000'000'000;
  for (int decade = 1; decade < longest; decade *= 10) {
    for (const int interval : {decade, 2 * decade, 5 * decade}) {
      if (interval * cell_size >= spacing) return interval;
    }
  }
  return longest;
}

float gutter_for(int last_row, float type_size) {
  return width_of_number(last_row, type_size) + (0.6F * type_size);
}

void draw_rulers(Painter& painter, const Projection& view, const Palette& palette, float type_size,
                 Cell pointed) {
  const auto [first, last] = view.visible();
  const Box board = view.shown();
  const int shift = view.first_number - 1;
  const auto write = [&](int place, bool lit, Point at, Align align) {
    painter.write(at, std::to_string(place + shift),
                  {type_size, lit ? palette.of(Tone::query) : palette.faint, lit, align});
  };

  const float width = width_of_number(last.col, type_size);
  const float across = width + (type_size * (last.col < 100 ? 0.4F : 1.6F));
  for (const int col : ruler_places(first.col, last.col, shift, view.cell.x, across)) {
    const float x = view.at(1, col).point().x;
    if (x < board.x - 1 || x > board.right() + 1) continue;
    // A long number at the right edge moves in, though never as far as its neighbour.
    const float excess =
        x + (width_of_number(col, type_size) / 2) - view.viewport.right() - type_size;
    if (excess > (view.cell.x * ruler_interval(view.cell.x, across)) - width - 6 && excess > 0)
      continue;
    write(col, col == pointed.col, {x - std::max(excess, 0.F), board.y - (0.9F * type_size)},
          Align::centre);
  }
  const float down = type_size * (last.row < 100 ? 1.3F : 3);
  for (const int row : ruler_places(first.row, last.row, shift, view.cell.y, down)) {
    const float y = view.at(row, 1).point().y;
    if (y < board.y - 1 || y > board.bottom() + 1) continue;
    write(row, row == pointed.row, {board.x - (0.5F * type_size), y}, Align::right);
  }
}

void draw_graticule(Painter& painter, const Projection& view, const Palette& palette) {
  if (view.cell_size() >= detail_from::shapes) return;
  const auto [first, last] = view.visible();
  const Box board = view.shown();
  const auto lines = [](int from, int to, double cell) {
    return multiples_within(from, to, cell >= detail_from::shapes ? 1 : ruler_interval(cell, 36));
  };
  const Paint paint{palette.faint, 0.18F};
  for (const int col : lines(first.col, last.col - 1, view.cell.x)) {
    painter.fill({view.at(1, col + 0.5).point().x, board.y, 1, board.height}, paint, 0);
  }
  for (const int row : lines(first.row, last.row - 1, view.cell.y)) {
    painter.fill({board.x, view.at(row + 0.5, 1).point().y, board.width, 1}, paint, 0);
  }
}

}  // namespace gridprobe
