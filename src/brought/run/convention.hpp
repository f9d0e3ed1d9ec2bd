#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/json/wire.hpp"

namespace gridprobe::brought {

/// How an interactor is called, and how it gives its verdict.
enum class Convention : std::uint8_t { testlib, kattis };
inline constexpr auto convention_names = std::to_array<std::string_view>({"testlib", "kattis"});
constexpr Names names_of(Convention /*any*/) { return convention_names; }

/// That of a lone interactor, told from its source or its executable.
Convention convention_of(std::string_view program);
/// Whether a source shows that it is one, whatever its name.
bool is_interactor(std::string_view source);
/// Whether this is the script that a contest hands out, which starts the solution itself.
bool is_testing_tool(std::string_view path);

/// The files of one run. The interactor finds the first two, and may write the others.
struct Scratch {
  std::string input;
  std::string answer;
  std::string output;
  std::string feedback;  ///< A folder, which ends in '/'.
  std::string message;
  std::string score;
  GRIDPROBE_FIELDS(input, answer, output, feedback, message, score)

  /// `folder` ends in '/'.
  static Scratch in(const std::string& folder);

  /// For an interactor, or under testlib for a checker too.
  std::vector<std::string> arguments(Convention convention) const;
};

/// The CPU time for a program of the judge's, where the solution has so much.
int judges_milliseconds(int solution_milliseconds);

}  // namespace gridprobe::brought
