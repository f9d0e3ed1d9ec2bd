#pragma once

#include <optional>
#include <string>

#include "app/calls/status.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"

// The scene as SVG documents. Each visits the steps that it shows, and comes back.

namespace gridprobe {

struct PictureChoices {
  int step = 0;
  bool dark = false;
  int width = 0;
  std::optional<int> most_height;
  std::optional<Region> zoom;
  GRIDPROBE_FIELDS(step, dark, width, most_height, zoom)
};

std::string export_svg(Playground& app, const PictureChoices& choices);

/// The figure's strip if it has one, and else the same.
std::string export_picture(Playground& app, const PictureChoices& choices);

}  // namespace gridprobe
