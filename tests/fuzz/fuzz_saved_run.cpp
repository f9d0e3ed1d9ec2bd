// Any file is refused with a message, or gives a scene that can be shared, judged and drawn.

#include "fuzzing.hpp"

namespace gridprobe {
namespace {

void fuzz(std::string_view bytes) {
  static_cast<void>(looks_like_saved_run(bytes));
  const Read<Scene> scene = read_saved_run(small_problems(), bytes);
  if (scene) {
    check_scene(*scene);
  } else {
    check_message(scene.error().message);
  }
}

}  // namespace
}  // namespace gridprobe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridprobe::fuzz(gridprobe::as_text(data, size));
  return 0;
}
