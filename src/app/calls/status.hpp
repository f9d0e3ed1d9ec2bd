#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "app/calls/names.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"

namespace gridprobe {

/// Steps from `first` to `last`, both included.
struct Steps {
  int first = 0;
  int last = 0;
  GRIDPROBE_FIELDS(first, last)
};

/// The rows and the columns of a part of the board.
struct Region {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;
  GRIDPROBE_FIELDS(top, left, bottom, right)

  Rect cells() const { return Rect::spanning({top, left}, {bottom, right}); }
};

/// The state, less all that grows with the grid.
struct StatusReport {
  std::string_view problem;
  std::string_view url;  ///< Of the original statement.
  int n = 0;
  int m = 0;
  int max_n = 0;
  std::string_view solver;  ///< A solver's name, or the kind of recording.
  int game = 0;
  int games = 0;
  int step = 0;
  int first_step = 0;
  int last_step = 0;
  int queries = 0;
  int limit = 0;
  std::optional<std::string_view> verdict;
  std::string message;  ///< On the verdict, or on what makes the grid invalid.

  bool playing = false;
  View view = {};
  Mode mode = {};
  bool steering = false;
  std::optional<Region> zoom;  ///< Absent while the whole board is in view.

  bool valid = false;  ///< There is a grid, and it keeps the statement's promises.
  bool in_hand = false;
  bool awaits_run = false;
  std::optional<Origin> origin;  ///< Of the program that plays, if its source is at hand.
  bool source_included = false;

  std::string caption;
  std::optional<Steps> steps;
  std::size_t highlights = 0;  ///< With the writer's other marks.
  std::string strip;
  bool shows_source = false;
  bool editable = false;
  bool has_insight = false;
  std::optional<int> budget;
  bool offers_hints = false;

  bool embed = false;
  bool presenting = false;
  Theme theme = {};
  std::string language;
  int grids_shown = 0;
  int scenes_shown = 0;

  GRIDPROBE_FIELDS(problem, url, n, m, max_n, solver, game, games, step, first_step, last_step,
                   queries, limit, verdict, message, playing, view, mode, steering, zoom, valid,
                   in_hand, awaits_run, origin, source_included, caption, steps, highlights, strip,
                   shows_source, editable, has_insight, budget, offers_hints, embed, presenting,
                   theme, language, grids_shown, scenes_shown)
};

StatusReport report_status(const Playground& app);

}  // namespace gridprobe
