#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <string>

#include "core/problem.hpp"

// How tests that run once for each problem are named and reported.

namespace gridprobe {

inline void PrintTo(const Problem* problem, std::ostream* out) { *out << problem->id; }

inline std::string folder_name(const testing::TestParamInfo<const Problem*>& test) {
  std::string name(test.param->id);
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace gridprobe
