#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/problem.hpp"
#include "core/run.hpp"
#include "core/stress/trial.hpp"

// What a search asks of JavaScript: `SearchHooks` in web/runner/modules.d.ts.

namespace gridprobe {

/// Waits for the user's program to play `cases`, and judges what it wrote. The runs are in order,
/// and may stop short after one that failed.
std::vector<Run> play_program(const Problem& problem, std::span<const Case> cases);

void report_progress(const std::string& json);

}  // namespace gridprobe
