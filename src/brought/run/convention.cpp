#include "brought/run/convention.hpp"

#include <algorithm>

#include "brought/package/files.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

bool has_number(std::string_view text, std::string_view number) {
  for (auto at = text.find(number, 1); at != std::string_view::npos;
       at = text.find(number, at + 1)) {
    const std::string_view rest = text.substr(at + number.size());
    if (!is_alphanumeric(text[at - 1]) && (rest.empty() || !is_alphanumeric(rest.front())))
      return true;
  }
  return false;
}

bool writes_feedback(std::string_view program) {
  return program.contains("judgemessage.txt") || program.contains("validate.h");
}

}  // namespace

Convention convention_of(std::string_view program) {
  if (program.contains("testlib.h")) return Convention::testlib;
  const bool names_statuses =
      !program.contains('\0') && has_number(program, "42") &&
      (has_number(program, "43") || program.contains("exit(42)") || program.contains("return 42"));
  return writes_feedback(program) || names_statuses ? Convention::kattis : Convention::testlib;
}

bool is_interactor(std::string_view source) {
  return source.contains("registerInteraction") || writes_feedback(source);
}

bool is_testing_tool(std::string_view path) {
  return name_of_file(path).contains("testing_tool") && path.ends_with(".py");
}

Scratch Scratch::in(const std::string& folder) {
  const std::string feedback = folder + "feedback/";
  return {.input = folder + "test.in",
          .answer = folder + "test.ans",
          .output = folder + "test.out",
          .feedback = feedback,
          .message = feedback + "judgemessage.txt",
          .score = feedback + "score.txt"};
}

std::vector<std::string> Scratch::arguments(Convention convention) const {
  if (convention == Convention::testlib) return {input, output, answer};
  return {input, answer, feedback};
}

int judges_milliseconds(int solution_milliseconds) {
  constexpr int hour = 3'600'000;
  return (2 * std::min(solution_milliseconds, hour)) + 3000;
}

}  // namespace gridprobe::brought
