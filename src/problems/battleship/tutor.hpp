#pragma once

#include "core/problem.hpp"

namespace gridprobe::battleship {

const Tutor& tutor();

}  // namespace gridprobe::battleship
