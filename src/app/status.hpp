#pragma once

#include <string>

#include "app/playground.hpp"

namespace gridprobe {

/// The state as JSON, less all that grows with the grid. `Status` in web/page/core.ts is its type.
std::string status_json(const Playground& app);

}  // namespace gridprobe
