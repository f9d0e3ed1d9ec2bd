#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "brought/run/transcript.hpp"
#include "core/board/mark.hpp"
#include "core/formats/json/wire.hpp"

// What the user says that a query's numbers are, and the marks that follow from that.

namespace gridprobe::brought {

enum class Shape : std::uint8_t { none, cell, two_cells, rectangle, range, indices };
inline constexpr auto shape_names =
    std::to_array<std::string_view>({"none", "cell", "two-cells", "rectangle", "range", "indices"});
constexpr Names names_of(Shape /*any*/) { return shape_names; }

struct Reading {
  Shape shape = Shape::none;
  int from = 1;  ///< The number of the first row, column or index: 0 or 1.
  GRIDPROBE_FIELDS(shape, from)

  bool is_flat() const { return shape == Shape::range || shape == Shape::indices; }
  bool operator==(const Reading&) const = default;
};

/// The cells that one line of the solution's names.
struct Probe {
  std::vector<Cell> cells;
  bool is_answer = false;
};

/// For each turn, a probe for each of its lines that fits the reading.
std::vector<std::vector<Probe>> probes_of(std::span<const Turn> turns, Reading reading);

/// With the judge's `reply` written on it, if that is short.
Marks marks_of(const Probe& probe, Shape shape, Tone tone, std::string_view reply);

}  // namespace gridprobe::brought
