#include "core/formats/paste/report.hpp"

#include <string>
#include <utility>

#include "core/formats/paste/grid_text.hpp"
#include "core/formats/paste/tokens.hpp"
#include "core/formats/test_file.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// All of `text` if it has no such caption.
std::string_view above_caption(std::string_view text, std::string_view word) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (is_caption_of(trim(line), word)) return {text.begin(), line.begin()};
  }
  return text;
}

std::string with_lines_trimmed(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    if (const std::string_view line = trim(take_until(text, '\n')); !line.empty()) {
      lines.append(line) += '\n';
    }
  }
  return lines;
}

}  // namespace

std::optional<TestReport> read_report(const Problem& problem, std::string_view text) {
  const std::string_view input = above_caption(text, "output");
  if (input.size() == text.size()) return std::nullopt;
  Read<std::vector<Grid>> grids = read_grids(problem, input);
  // Replies may happen to be the words of a test, but they do not have its lines.
  if (!grids || !with_lines_trimmed(input).contains(write_test(problem, *grids))) {
    return std::nullopt;
  }
  const std::string_view output = above_caption(text.substr(input.size()), "answer");
  return TestReport{std::move(*grids), above_caption(output, "checker")};
}

}  // namespace gridprobe
