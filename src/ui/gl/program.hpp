#pragma once

#include <string_view>

namespace gridprobe::ui {

/// Links shaders/`name`.vert and .frag, each after the lines in `definitions`.
unsigned link_program(std::string_view name, std::string_view definitions = {});

}  // namespace gridprobe::ui
