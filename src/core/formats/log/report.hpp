#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/board/grid.hpp"
#include "core/formats/read_error.hpp"
#include "core/problem.hpp"

namespace gridprobe {

/// A test and then a program's output, as an online judge shows them. A statement's sample has the
/// same captions, but replies where this has the test.
struct TestReport {
  Read<std::vector<Grid>> grids;  ///< They are not validated. Judges cut a long test short.
  std::string_view output;        ///< Up to the jury's answer.
};

/// Absent unless a test stands above an "Output" caption or the first message, or under a later
/// "Input" caption. `text` is in plain forms.
std::optional<TestReport> read_report(const Problem& problem, std::string_view text);

}  // namespace gridprobe
