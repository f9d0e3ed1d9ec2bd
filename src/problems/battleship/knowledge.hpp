#pragma once

#include <memory>

#include "core/problem.hpp"

namespace gridprobe::battleship {

/// Deduces by four rules, until none applies:
/// - The diagonal neighbours of a ship cell are water, and no square around it is empty.
/// - A loop of known cells proves by its parity on which side of it the empty square lies.
/// - Three water cells in a square that is not empty make the fourth a ship cell.
/// - When only one place is left, its four cells are water.
/// Each place where the empty square can still be has the badge `candidate`.
std::unique_ptr<Knowledge> make_knowledge(Sheet& sheet);

}  // namespace gridprobe::battleship
