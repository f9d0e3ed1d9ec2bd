// The functions that the page calls about brought problems. web/studio/brain.ts is the other side.

#include <emscripten.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "brought/calls.hpp"

namespace gridprobe::brought {
namespace {

/// What the last call returned, kept for the page to copy.
std::string& last_reply() {
  static std::string reply;
  return reply;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE std::size_t gp_reply_size() { return last_reply().size(); }

/// As the playground's. Requires the name of a call.
EMSCRIPTEN_KEEPALIVE const char* gp_invoke(const char* bytes, const std::uint32_t* lengths,
                                           std::size_t count) {
  static Studio studio;
  const auto words = wire::unpack(bytes, lengths, count);
  const Result<std::string> value = wire::find_call(studio_calls(), words[0])
                                        ->invoke(studio, words[1], std::span(words).subspan(2));
  JsonWriter json;
  json.begin_object();
  value ? json.key("value").raw(*value) : json.field("error", studio.say(value.error()));
  return (last_reply() = std::move(json.end()).text()).c_str();
}

}  // extern "C"
}  // namespace gridprobe::brought
