#pragma once

#include "core/problem.hpp"

namespace gridprobe::battleship {

const Workshop& workshop();

}  // namespace gridprobe::battleship
