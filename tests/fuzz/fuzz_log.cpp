// Any log is refused with a message, or gives a scene that can be shared, judged and drawn.

#include "core/formats/log.hpp"

#include "core/recipe.hpp"

#include "fuzzing.hpp"

namespace gridprobe {
namespace {

void open(const Problem& problem, std::string_view bytes, const std::vector<Grid>& grids) {
  const Read<Recording> recording = read_log(problem, bytes, grids);
  if (!recording) {
    check_error(recording.error(), bytes);
    return;
  }
  check_scene({.problem = &problem,
               .grids = grids,
               .solver = &problem.solvers.front(),
               .recording = *recording});
}

void fuzz(std::string_view bytes) {
  // The length chooses the problem, so that seeds stay plain logs.
  const Problem& problem = *small_problems()[bytes.size() % small_problems().size()];
  static_cast<void>(looks_like_log(problem, bytes));
  open(problem, bytes, {});
  open(problem, bytes, {grid_from_rows(problem.sample)});
}

}  // namespace
}  // namespace gridprobe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridprobe::fuzz(gridprobe::as_text(data, size));
  return 0;
}
