#include <array>

#include "problems/palindromic_paths/palindromes.hpp"
#include "problems/palindromic_paths/parts.hpp"

namespace gridprobe::palindromic_paths {
namespace {

constexpr auto solvers = std::to_array<Solver>({
    {"textbook", textbook},
    {"first-twin", first_twin, "110,000,000"},
    {"fixed-decider", fixed_decider, "110,101,000"},
});

}  // namespace

const Problem& problem() {
  static const Problem instance{
      .id = "palindromic-paths",
      .alias = "1205C",
      .other_alias = "1206E",
      .url = "https://codeforces.com/problemset/problem/1205/C",
      .rating = 2400,
      .sizes = {.min = 3, .max = max_n, .step = 2, .usual = 7, .tiny = 3},
      .budget = {.milliseconds = 1000, .megabytes = 256},
      .protocol = {.queries = {{"?", 4}},
                   .refusal = "-1",
                   .answer_verb = "!",
                   .answers_in_numbers = false,
                   .answer_separator = '\n'},
      .look = {.symbols = {{'0', "cell.0", {0xffffff, 0x3b4459}, Symbol::Form::written},
                           {'1', "cell.1", {0xa9c5fa, 0x2f5cb8}, Symbol::Form::written}}},
      .gestures = {.cells_per_query = 2, .answering = Gestures::Answering::digits},
      .sample = "100,001,000",
      .cover = "n=7&step=30",
      .headings = "# Palindromic Paths\n# 回文路径\n# 팰린드롬 경로\n",
      .rules = &rules(),
      .workshop = &workshop(),
      .tutor = &tutor(),
      .insight = Insight{Insight::Handle::cells, illustrate},
      .families = families(),
      .solvers = solvers,
  };
  return instance;
}

}  // namespace gridprobe::palindromic_paths
