#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/board/grid.hpp"
#include "core/problem.hpp"

namespace gridprobe {

/// What an online judge shows of a test. A statement's sample has the same captions, but replies
/// where this has the test.
struct TestReport {
  std::vector<Grid> grids;  ///< They are not validated.
  std::string_view output;  ///< From its caption up to the jury's answer.
};

/// Absent unless a whole test stands above an "Output" caption. `text` is in plain forms.
std::optional<TestReport> read_report(const Problem& problem, std::string_view text);

}  // namespace gridprobe
