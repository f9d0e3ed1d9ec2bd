#include "app/calls/lines.hpp"

#include <algorithm>
#include <span>

#include "app/scenes.hpp"
#include "core/board/picture.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/play/script.hpp"

namespace gridprobe {
namespace {

std::size_t game_index(const Playground& app) {
  return static_cast<std::size_t>(app.scene().game - 1);
}

/// The stack of each query of the game on show. Empty unless a program plays.
std::vector<const Stack*> stacks_of_game(const Playground& app) {
  const Recording* const program = program_with_source(app.scene());
  const Lane& lane = app.stage.lane();
  if (program == nullptr || lane.game().exchanges.empty()) return {};
  std::vector<const Stack*> stacks(lane.game().exchanges.size());
  std::size_t site = first_site(lane.run(), game_index(app));
  for (const Stack*& stack : stacks) stack = &program->trace.at(site++);
  return stacks;
}

}  // namespace

StepReport report_step(const Playground& app) {
  const Lane& lane = app.stage.lane();
  StepReport report{.marks = drawn_at(lane.game(), lane.step()).size()};
  if (const Exchange* current = lane.current()) report.note = app.say(current->why.text);
  if (const Phase* phase = phase_at(lane.game(), lane.step())) report.phase = app.say(phase->name);
  if (const Recording* program = program_with_source(app.scene())) {
    const Run& run = lane.run();
    report.site = program->trace.site_of(run, game_index(app), lane.step());
    report.is_ending = report.site == first_site(run, run.games.size());
    report.stack = program->trace.at(report.site);
  }
  return report;
}

std::vector<int> queries_by_line(const Playground& app) {
  std::vector<int> counts;
  std::vector<int> counted_at;  // A query counts once for a line that calls itself.
  int query = 0;
  for (const Stack* stack : stacks_of_game(app)) {
    ++query;
    for (const StackFrame& place : *stack) {
      const auto line = static_cast<std::size_t>(place.line);
      if (line == 0 || line > max_source_bytes) continue;
      counts.resize(std::max(counts.size(), line + 1));
      counted_at.resize(counts.size());
      if (std::exchange(counted_at[line], query) != query) ++counts[line];
    }
  }
  return counts;
}

std::optional<int> next_step_at(const Playground& app, int line) {
  const std::vector<const Stack*> stacks = stacks_of_game(app);
  for (std::size_t ahead = 0; ahead < stacks.size(); ++ahead) {
    const std::size_t index = (app.stage.lane().step() + ahead) % stacks.size();
    const Stack& stack = *stacks[index];
    if (std::ranges::find(stack, line, &StackFrame::line) != stack.end()) {
      return static_cast<int>(index) + 1;
    }
  }
  return std::nullopt;
}

}  // namespace gridprobe
