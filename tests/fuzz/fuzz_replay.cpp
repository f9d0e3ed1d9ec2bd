// Any replay of a brought problem that opens can be drawn at every step, and shared again. So can
// any test with any transcript.

#include "brought/picture/viewer.hpp"
#include "fuzzing.hpp"

namespace gridprobe::brought {
namespace {

void check(const Showing& showing) {
  const Viewer viewer(showing.replay, showing.reading);
  for (const int step : {0, viewer.last_step() / 2, viewer.last_step()}) {
    viewer.at(step);
    require(viewer.svg({.step = step, .span = step % 2 == 0 ? 40 : 8}).ends_with("</svg>\n"));
  }
  const std::string saved = write_saved_replay(showing);
  const Result<Showing> again = read_replay(saved);
  require(again && write_saved_replay(*again) == saved);
}

void fuzz(std::string_view bytes) {
  if (const Result<Showing> showing = read_replay(bytes)) check(*showing);
  const Reading reading{static_cast<Shape>(bytes.size() % shape_names.size()),
                        static_cast<int>(bytes.size() / 8 % 2)};
  const std::string test(take_until(bytes, '~'));
  if (read_transcript(bytes)) check({{.test = test, .transcript = std::string(bytes)}, reading});
}

}  // namespace
}  // namespace gridprobe::brought

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridprobe::brought::fuzz(gridprobe::as_text(data, size));
  return 0;
}
