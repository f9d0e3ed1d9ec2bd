#pragma once

#include <string_view>

#include "app/playground.hpp"
#include "core/formats/read_error.hpp"
#include "core/scene.hpp"

namespace gridprobe {

/// The scene that pasted or dropped bytes make of the current one. They may be a link, a saved run,
/// a log or a grid.
Read<Scene> scene_from_text(const Playground& app, std::string_view bytes);

}  // namespace gridprobe
