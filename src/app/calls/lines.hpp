#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/calls/names.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"

// A program's run as a debugger sees it: by the lines of its source.

namespace gridprobe {

/// What the player has to say of the step on show.
struct StepReport {
  std::optional<std::size_t> site;  ///< See `Trace`.
  Stack stack;
  bool is_ending = false;  ///< The stack is where the program crashed or stuck.
  std::string note;
  std::string phase;
  std::size_t marks = 0;
  GRIDPROBE_FIELDS(site, stack, is_ending, note, phase, marks)
};

StepReport report_step(const Playground& app);

/// For each line up to the last that has any, the queries of the game on show that it wrote or
/// called for. The index is the line.
std::vector<int> queries_by_line(const Playground& app);

/// The next step of that game at which `line` asks, going round to its start.
std::optional<int> next_step_at(const Playground& app, int line);

}  // namespace gridprobe
