#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/board/geometry.hpp"
#include "core/board/grid.hpp"
#include "core/fields.hpp"
#include "core/play/directive.hpp"
#include "core/play/run.hpp"
#include "core/play/trace.hpp"
#include "core/problem.hpp"
#include "core/recipe.hpp"

namespace gridprobe {

/// A program's source.
struct Source {
  std::string language;  ///< "cpp" or "python".
  std::string code;

  bool operator==(const Source&) const = default;
};

/// What a compiler, or a crash, has to say of a line of the source.
struct Diagnostic {
  enum class Severity : std::uint8_t { error, warning };

  Severity severity = Severity::error;
  int line = 0;  ///< 0 where it is about no line.
  std::string message;
  GRIDPROBE_FIELDS(severity, line, message)
};

/// Where a recording was made: somewhere else, or here by the visitor or through the page API.
/// Only a program that was run here is ever run unasked.
enum class Origin : std::uint8_t { link, visitor, script };

/// A player whose moves are kept, with all that belongs to them. `replay` judges them.
struct Recording {
  enum class Kind : std::uint8_t { program, hand, log };

  Kind kind = Kind::program;
  Run run = {};
  std::optional<Source> source = {};
  bool source_withheld = false;  ///< Links and saved runs carry it only at its author's choice.
  Trace trace = {};              ///< It goes wherever the source does.

  // These stay in the page.
  Origin origin = Origin::link;
  Text advice = {};  ///< On the wording of the program's output.
  std::vector<Diagnostic> diagnostics = {};
  std::string variables = {};  ///< At each site, in a form that only the editor reads.
};

enum class View : std::uint8_t {
  player,
  truth,
  plain,  ///< The grid with no run on it.
  idea,   ///< The same, with the problem's `Insight` drawn on it.
};

enum class Theme : std::uint8_t { system, light, dark };

/// What a writer adds to a run to make a figure of it.
struct Figure {
  std::string caption = {};
  std::optional<Range> steps = {};  ///< The only steps that an embed or an animation shows.
  std::vector<Cell> highlights = {};
  std::optional<Rect> region = {};  ///< The cells to zoom to.
  std::vector<Directive> drawing = {};
  std::vector<int> strip = {};     ///< The steps that a picture shows side by side.
  std::optional<Rect> frame = {};  ///< For an `Insight` that has one.
  bool shows_source = false;
  bool editable = false;  ///< A reader's tap changes the grid.
  /// The packed edits that take back a reader's taps. Empty while the grid is the writer's.
  std::string way_back = {};

  bool operator==(const Figure&) const = default;
};

/// What a person has written in a cell. Links hold these numbers for ever.
enum class Jotting : std::uint8_t { one, zero, unsure };
using Jottings = std::map<Cell, Jotting>;

/// What a person playing by hand has on the table, besides the queries asked.
struct Worksheet {
  bool deductions = true;  ///< Without them, the board shows only what the judge said outright.
  Jottings answer = {};    ///< The cells marked so far.
  Jottings notes = {};
  bool offers_hints = true;
  std::optional<int> hints_used = {};  ///< Absent where they were not counted from the start.

  bool operator==(const Worksheet&) const = default;
};

/// Everything that a link or a saved run holds, and all that the playground needs to show it.
struct Scene {
  const Problem* problem = nullptr;

  /// One for each game, of legal sizes, though maybe not valid. Empty for a log with no grid.
  std::vector<Grid> grids = {};
  /// Where the grids came from. They may have been edited since.
  std::optional<Recipe> recipe = {};

  /// The player: the recording if there is one, else the solver. Never null.
  const Solver* solver = nullptr;
  std::optional<Recording> recording = {};
  /// A second player, shown beside the first.
  const Solver* rival = nullptr;

  int game = 1;
  int step = 0;
  View view = View::player;
  Figure figure = {};
  Worksheet worksheet = {};

  bool embed = false;
  bool presenting = false;
  bool autoplay = false;
  Theme theme = Theme::system;
  std::string language = {};  ///< Empty to follow the browser.
};

}  // namespace gridprobe
