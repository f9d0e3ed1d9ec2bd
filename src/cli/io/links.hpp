#pragma once

#include <string>
#include <string_view>

#include "core/scene.hpp"

namespace gridprobe::cli {

/// A whole URL. It starts with `base`, else with GRIDPROBE_URL, else with the local server's
/// address. Empty if no link can hold the scene.
std::string link_to(const Scene& scene, std::string_view base);

/// The same for any fragment.
std::string link_with(std::string_view fragment, std::string_view base);

/// Whether chat apps pass it on whole.
bool is_short(std::string_view link);

/// What to say for an empty link.
inline constexpr std::string_view no_link =
    "The grid is too large for a link. To share a file instead, use gridprobe run with --save.";

void warn_if_long(std::string_view link);

}  // namespace gridprobe::cli
