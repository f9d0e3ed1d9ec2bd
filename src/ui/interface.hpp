#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/playground.hpp"
#include "ui/fonts.hpp"
#include "ui/frame.hpp"
#include "ui/gl/list_renderer.hpp"
#include "ui/page.hpp"

namespace gridprobe::ui {

/// Owns ImGui and the GL objects, and draws the playground with them. Requires a GL context.
class Interface {
 public:
  explicit Interface(const Page& page);
  ~Interface();
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  struct Drawn {
    std::string nodes;       ///< What is new in the mirror, as JSON.
    float preferred_height;  ///< For an embed.
  };

  Drawn draw(Playground& app, const Screen& screen);

  Fonts& fonts() { return fonts_; }

  /// Where the mouse is, if it is over the page, and whether its main button is down.
  static void set_mouse(std::optional<Point> at, bool down);

  /// Forgets every GL object, as after a lost context. The next frame makes them again.
  void release_graphics();

 private:
  struct Built {
    Mirror mirror;
    Revealed revealed;
    float preferred_height;
  };

  Built build(Playground& app, const Screen& screen, const Colours& colours);

  const Page* page_;
  Fonts fonts_;
  Memory memory_;
  std::array<std::optional<Colours>, 2> colours_;  ///< Light and dark.
  std::optional<ListRenderer> renderer_;
};

}  // namespace gridprobe::ui
