#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/board/geometry.hpp"
#include "core/board/look.hpp"
#include "core/words/text.hpp"

namespace gridprobe {

/// What a mark means. The theme chooses its colour, and the text `tone.NAME` explains it.
enum class Tone : std::uint8_t {
  query,      ///< The current query.
  negative,   ///< The current query, when its reply was a "no".
  progress,   ///< What the player has built so far, and witnesses.
  answer,     ///< The final answer.
  fault,      ///< Where a rule is broken.
  region,     ///< Where the search still goes on.
  guide,      ///< A quiet construction line.
  highlight,  ///< What a writer or the visitor points at.
  truth,      ///< What is sought, where the truth is shown.
  cleared,    ///< Where the replies prove that it is not.

  // A program's own marks, which mean what it likes.
  red,
  orange,
  green,
  blue,
  purple,
  grey,
};

/// A figure drawn over the cells. Renderers clip marks, so they may reach outside the board, and
/// give them a least size, so they show on a board of any size.
struct Mark {
  enum class Shape : std::uint8_t {
    box,      ///< Around the rectangle from `cells[0]` to `cells[1]`.
    rings,    ///< Around each cell.
    path,     ///< Solid, through the centres of the cells.
    line,     ///< Dashed, through the centres of the cells.
    arrow,    ///< From the centre of `cells[0]` to that of `cells[1]`.
    label,    ///< A few characters, the same in every language, on `cells[0]`.
    beside,   ///< The same, in the margin beside the row of `cells[0]`.
    area,     ///< Fills the rectangle from `cells[0]` to `cells[1]`.
    streak,   ///< Fills the cells from `cells[0]` to `cells[1]`, which share a diagonal.
    diamond,  ///< Around the cells that are no more steps from `cells[0]` than `cells[1]` is.
    rhombus,  ///< Fills those cells.
    joints,   ///< A dot on the side between `cells[0]` and `cells[1]`, and so on in pairs.
    corners,  ///< A dot on the lower right corner of each cell from `cells[0]` to `cells[1]`.
    block,    ///< Around those corners.
    icons,    ///< The icon on each cell, in its own ink.
    tag,      ///< A few characters on the edge of the rectangle from `cells[0]` to `cells[1]`.
  };

  Shape shape;
  Tone tone;
  std::vector<Cell> cells;
  std::string characters = {};
  Icon icon = {};

  static Mark box(Tone tone, Rect rect) { return {Shape::box, tone, {rect.first, rect.last}, {}}; }
  static Mark rings(Tone tone, std::vector<Cell> cells) {
    return {Shape::rings, tone, std::move(cells), {}};
  }
  static Mark path(Tone tone, std::vector<Cell> cells) {
    return {Shape::path, tone, std::move(cells), {}};
  }
  static Mark line(Tone tone, Cell from, Cell to) { return {Shape::line, tone, {from, to}, {}}; }
  static Mark arrow(Tone tone, Cell from, Cell to) { return {Shape::arrow, tone, {from, to}, {}}; }
  static Mark label(Tone tone, Cell cell, std::string characters) {
    return {Shape::label, tone, {cell}, std::move(characters)};
  }
  static Mark beside(Tone tone, int row, std::string characters) {
    return {Shape::beside, tone, {{row, 1}}, std::move(characters)};
  }
  static Mark tag(Tone tone, Rect rect, std::string characters) {
    return {Shape::tag, tone, {rect.first, rect.last}, std::move(characters)};
  }
  static Mark area(Tone tone, Rect rect) { return {Shape::area, tone, {rect.first, rect.last}}; }
  static Mark streak(Tone tone, Cell from, Cell to) { return {Shape::streak, tone, {from, to}}; }
  /// Both require a column and a radius that add up to an int.
  static Mark diamond(Tone tone, Cell centre, int radius) {
    return {Shape::diamond, tone, {centre, {centre.row, centre.col + radius}}};
  }
  static Mark rhombus(Tone tone, Cell centre, int radius) {
    return {Shape::rhombus, tone, {centre, {centre.row, centre.col + radius}}};
  }
  static Mark joints(Tone tone, std::vector<Cell> pairs) {
    return {Shape::joints, tone, std::move(pairs)};
  }
  static Mark corners(Tone tone, Rect rect) {
    return {Shape::corners, tone, {rect.first, rect.last}};
  }
  static Mark block(Tone tone, Rect rect) { return {Shape::block, tone, {rect.first, rect.last}}; }
  static Mark icons(const Icon& icon, std::vector<Cell> cells) {
    return {Shape::icons, Tone::truth, std::move(cells), {}, icon};
  }

  bool is_written() const {
    return shape == Shape::label || shape == Shape::beside || shape == Shape::tag;
  }

  bool operator==(const Mark&) const = default;
};

using Marks = std::vector<Mark>;

inline void append(Marks& marks, Marks more) {
  for (Mark& mark : more) marks.push_back(std::move(mark));
}

/// Why a grid or an answer is wrong, and where.
struct Fault {
  Text message;
  Marks marks = {};
};

}  // namespace gridprobe
