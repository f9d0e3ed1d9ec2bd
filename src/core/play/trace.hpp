#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/play/run.hpp"

namespace gridprobe {

/// A function of a program's own source, and the line that it has reached: 0 if that is not known.
struct StackFrame {
  std::string function;
  int line = 0;
  GRIDPROBE_FIELDS(function, line)
};

/// Innermost first.
using Stack = std::vector<StackFrame>;

/// Where in its source a program did what it did. A *site* is an index into the queries of all its
/// games. The site after the last query is where the program crashed or stuck, if it did.
struct Trace {
  static constexpr std::size_t max_bytes = std::size_t{1} << 20U;

  std::vector<Stack> stacks = {};
  std::vector<std::size_t> stack_of_site = {};

  /// Empty where nothing was recorded.
  const Stack& at(std::optional<std::size_t> site) const;
  /// The site that a step shows, if any. `game` is an index.
  std::optional<std::size_t> site_of(const Run& run, std::size_t game, int step) const;
};

/// The site of a game's first query.
std::size_t first_site(const Run& run, std::size_t game);

/// A line with the index of each site's stack, and then a line for each stack: "4 ask\t31 main".
/// Empty for an empty trace.
std::string write_trace(const Trace& trace);
/// False if `text` is not of that form, or is too long.
bool read_trace(std::string_view text, Trace& trace);

}  // namespace gridprobe
