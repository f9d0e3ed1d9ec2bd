#pragma once

#include <string>
#include <string_view>

#include "app/arguments.hpp"
#include "app/playground.hpp"
#include "core/text.hpp"

namespace gridprobe {

/// The counterpart of `execute`: the state, or an export of it, by name. It leaves the state as it
/// was, though it may visit another step on the way.
Result<std::string> read_out(Playground& app, std::string_view name, Arguments args = {});

}  // namespace gridprobe
