#include "engine/search_hooks.hpp"

#include <emscripten.h>

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <utility>

#include "core/dialogue.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json_writer.hpp"

// clang-format off
EM_ASYNC_JS(void, hook_play, (const char* grids), {
  await Module["searchHooks"].play(UTF8ToString(grids));
});
EM_JS(char*, hook_cause, (std::size_t index), {
  return stringToNewUTF8(Module["searchHooks"].cause(index));
});
EM_JS(std::size_t, hook_output_size, (std::size_t index), {
  return Module["searchHooks"].output(index).length;
});
EM_JS(void, hook_copy_output, (std::size_t index, char* destination), {
  HEAPU8.set(Module["searchHooks"].output(index), destination);
});
EM_JS(void, hook_progress, (const char* json), {
  Module["searchHooks"].progress(UTF8ToString(json));
});
// clang-format on

namespace gridprobe {
namespace {

/// Absent if that case was not played.
std::optional<Ending::Cause> recorded_cause(std::size_t index) {
  char* const name = hook_cause(index);
  const auto cause = cause_named(name);
  std::free(name);  // NOLINT(*-no-malloc): JavaScript allocated it.
  return cause;
}

std::string recorded_output(std::size_t index) {
  std::string output(hook_output_size(index), '\0');
  hook_copy_output(index, output.data());
  return output;
}

}  // namespace

std::vector<Run> play_program(const Problem& problem, std::span<const Case> cases) {
  JsonWriter grids;
  grids.begin_array();
  for (const Case& each : cases) grids.value(write_grids(problem, each.grids));
  hook_play(grids.end().text().c_str());

  std::vector<Run> runs;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const auto cause = recorded_cause(index);
    if (!cause) break;
    Dialogue dialogue(problem, cases[index].grids);
    dialogue.hear(recorded_output(index));
    dialogue.end({*cause});
    runs.push_back(std::move(dialogue).run());
  }
  return runs;
}

void report_progress(const std::string& json) { hook_progress(json.c_str()); }

}  // namespace gridprobe
