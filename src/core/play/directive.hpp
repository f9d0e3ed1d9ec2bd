#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/geometry.hpp"
#include "core/board/mark.hpp"

namespace gridprobe {

/// A line of a program's stderr that draws or explains, such as "@cell 2 3 red".
struct Directive {
  enum class Kind : std::uint8_t { note, phase, clear, cell, box, arrow, path };

  static constexpr std::size_t max_line_bytes = std::size_t{64} << 10U;
  /// A longer note, name of a phase or label is cut.
  static constexpr std::size_t max_text = 300;
  static constexpr std::size_t max_label = 12;

  std::string line;  ///< As it was written, and as it is stored.
  int query = 0;     ///< The number of the query that follows it, asked or not.
  Kind kind = Kind::note;
  Tone tone = Tone::purple;
  std::vector<Cell> cells = {};
  std::string text = {};

  bool operator==(const Directive&) const = default;
};

/// In the order of `Tone`, from red on.
inline constexpr auto colour_names =
    std::to_array<std::string_view>({"red", "orange", "green", "blue", "purple", "grey", "gray"});

/// Absent if `line` is ordinary stderr.
std::optional<Directive> read_directive(std::string_view line);

/// The lines of `remarks` that are ordinary stderr.
std::string without_directives(std::string_view remarks);

}  // namespace gridprobe
