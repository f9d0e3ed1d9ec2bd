#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/problem.hpp"

// What problem.cpp puts together. Each part has a file of its name.

namespace gridprobe::palindromic_paths {

const Rules& rules();
const Workshop& workshop();
const Tutor& tutor();
Illustration illustrate(const Grid& grid, Rect frame);
const Problem& problem();
std::span<const Family> families();
std::unique_ptr<Judge> make_judge(const Grid& grid);
/// The fault in an answer that the judge finds without looking at the grid.
std::optional<Fault> check_form(Size size, const Answer& answer);
std::unique_ptr<Knowledge> make_knowledge(Sheet& sheet);

Answer textbook(Size size, Oracle& oracle);
Answer first_twin(Size size, Oracle& oracle);
Answer fixed_decider(Size size, Oracle& oracle);

}  // namespace gridprobe::palindromic_paths
