// The functions that the page calls. web/page/core.ts is the other side.

#include <emscripten.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/calls/commands.hpp"
#include "app/playground.hpp"
#include "core/embedded.hpp"
#include "core/formats/json/writer.hpp"
#include "platform/browser_page.hpp"
#include "platform/window.hpp"
#include "problems/registry.hpp"
#include "ui/interface.hpp"

namespace gridprobe {
namespace {

struct Application {
  Playground playground{all_problems()};
  BrowserPage page;
  std::optional<Window> window;
  std::optional<ui::Interface> interface;
  std::string reply;  ///< What the last call returned, kept for the page to copy.
};

Application& application() {
  static Application instance;
  return instance;
}

const char* reply(std::string text) { return (application().reply = std::move(text)).c_str(); }

std::string refusal(const Playground& playground, const Text& reason) {
  JsonWriter json;
  json.begin_object().field("error", playground.say(reason));
  if (reason.word() == Playground::unfetched_key) json.field("needs", reason.args()[0].word());
  return json.end().text();
}

}  // namespace

extern "C" {

/// Opens the window. False where there is no WebGL2; all but drawing still works.
EMSCRIPTEN_KEEPALIVE bool gp_start(std::uint32_t seed) {
  Application& app = application();
  app.playground.random = Random(seed);
  if (!app.window.emplace().is_open()) return false;
  app.interface.emplace(app.page);
  return true;
}

/// The length of the text that the last call returned.
EMSCRIPTEN_KEEPALIVE std::size_t gp_reply_size() { return application().reply.size(); }

/// The words are the name of a command or a readout, its argument, and any attachments. Returns
/// `Reply` in core.ts, as JSON.
EMSCRIPTEN_KEEPALIVE const char* gp_invoke(const char* bytes, const std::uint32_t* lengths,
                                           std::size_t count) {
  const auto words = wire::unpack(bytes, lengths, count);
  Playground& playground = application().playground;
  const auto result = invoke(playground, words[0], words[1], std::span(words).subspan(2));
  return reply(result ? R"({"value":)" + *result + '}' : refusal(playground, result.error()));
}

/// The two words are a path in the source tree and the file there.
EMSCRIPTEN_KEEPALIVE void gp_embed(const char* bytes, const std::uint32_t* lengths,
                                   std::size_t count) {
  const auto words = wire::unpack(bytes, lengths, count);
  embed({words[0], words[1]});
}

/// The two words are a font's name and its file.
EMSCRIPTEN_KEEPALIVE void gp_set_font(const char* bytes, const std::uint32_t* lengths,
                                      std::size_t count) {
  const auto words = wire::unpack(bytes, lengths, count);
  application().page.forget_heights();
  if (auto& interface = application().interface) interface->fonts().set_file(words[0], words[1]);
}

EMSCRIPTEN_KEEPALIVE void gp_set_mouse(bool present, float x, float y, bool down) {
  if (!application().interface) return;
  ui::Interface::set_mouse(present ? std::optional(Point{x, y}) : std::nullopt, down);
}

EMSCRIPTEN_KEEPALIVE void gp_release_graphics() {
  if (auto& interface = application().interface) interface->release_graphics();
}

/// Plays on to time `now`. Returns the seconds until the next step, or -1 when not playing.
EMSCRIPTEN_KEEPALIVE double gp_tick(double now) {
  Playground& playground = application().playground;
  playground.tick(now);
  return playground.transport.wait(now).value_or(-1);
}

/// Draws a frame of the given size in device pixels. Returns `Drawn` in core.ts, as JSON.
EMSCRIPTEN_KEEPALIVE const char* gp_draw(int width, int height, float ratio, bool dark,
                                         bool touch) {
  Application& app = application();
  if (!app.window || !app.interface) return nullptr;
  app.window->resize(width, height);
  const Point size = Point{static_cast<float>(width), static_cast<float>(height)} * (1 / ratio);
  const auto drawn = app.interface->draw(app.playground, {size, ratio, dark, touch});
  JsonWriter json;
  json.begin_object().field("preferredHeight", static_cast<int>(std::ceil(drawn.preferred_height)));
  return reply(json.key("nodes").raw(drawn.nodes).end().text());
}

}  // extern "C"
}  // namespace gridprobe
