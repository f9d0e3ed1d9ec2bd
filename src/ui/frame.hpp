#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "app/playground.hpp"
#include "ui/board/renderer.hpp"
#include "ui/canvas.hpp"
#include "ui/mirror.hpp"
#include "ui/page.hpp"
#include "ui/theme.hpp"

namespace gridprobe::ui {

/// What each scrolling region on screen last scrolled to by itself, so that it does so only once.
using Revealed = std::map<std::string, std::string>;

/// What the interface keeps from one frame to the next.
struct Memory {
  std::array<std::optional<BoardRenderer>, 2> boards;
  Revealed revealed;
  Mirror mirror;  ///< As the page has it.
};

/// All that a panel needs to draw itself. Panels read the state and never change it.
struct Frame {
  const Playground& app;
  const Page& page;
  const Screen& screen;
  const Colours& colours;
  Memory& memory;
  Canvas canvas;
  Mirror mirror = {};
  Revealed revealed = {};  ///< For the next frame's memory.

  /// The height of a control: more for fingers.
  float control() const { return screen.touch || screen.size.x < medium_screen ? 44 : 34; }

  std::string say(const Text& text) const { return app.say(text); }
};

}  // namespace gridprobe::ui
