#pragma once

#include <string>
#include <string_view>

namespace gridprobe {

/// What a referee has kept of a program's stderr, as text and less its directives. If the start was
/// dropped, "…" stands for it.
std::string readable_remarks(std::string_view bytes);

}  // namespace gridprobe
