#pragma once

#include "core/problem.hpp"

namespace gridprobe {

Problems all_problems();

}  // namespace gridprobe
