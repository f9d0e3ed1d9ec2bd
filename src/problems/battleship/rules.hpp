#pragma once

#include <optional>

#include "core/problem.hpp"

namespace gridprobe::battleship {

const Rules& rules();

/// The answer that names the square at `place`.
Answer answer_at(Cell place);

/// The answer that there is no empty square.
Answer no_square();

/// The two numbers of an answer, whatever their range. Absent if they are not two numbers.
std::optional<Cell> read_answer(const Answer& answer);

}  // namespace gridprobe::battleship
