#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/calls/names.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"
#include "core/formats/reading.hpp"

namespace gridprobe {

/// Where a text has a fault. Both count characters from 1; line 0 is no place.
struct Place {
  int line = 0;
  int column = 0;
  GRIDPROBE_FIELDS(line, column)
};

struct NamedProblem {
  std::string id;
  std::string title;
  GRIDPROBE_FIELDS(id, title)
};

/// What came of a text, and the other ways to take it.
struct Imported {
  std::optional<std::string> error;  ///< Why it was refused, with nothing changed.
  Place place;
  std::vector<NamedProblem> fits;
  bool is_source = false;
  /// It is a log that the grids on show would judge, if the visitor named them as its own.
  bool wants_grid_named = false;
  GRIDPROBE_FIELDS(error, place, fits, is_source, wants_grid_named)
};

/// Opens pasted or dropped bytes as a text of `problem`. They may be a link, a saved run, a log or
/// a grid.
Result<Imported> import_text(Playground& app, std::string_view bytes, const Problem& problem,
                             bool grid_named);

struct PlacedText {
  wire::Bytes text;
  Place place;
  GRIDPROBE_FIELDS(text, place)
};

/// As much of a text as a text box takes with ease: all of it, or the lines around a place.
struct Passage {
  std::string before;
  std::string after;  ///< From the place on.
  bool whole = true;
  int first_line = 1;
  std::size_t start = 0;  ///< In bytes of the decoded text.
  GRIDPROBE_FIELDS(before, after, whole, first_line, start)
};

Passage passage_of(const Playground& app, const PlacedText& placed);

}  // namespace gridprobe
