#include <array>
#include <string_view>

#include "problems/down_or_right/parts.hpp"

namespace gridprobe::down_or_right {
namespace {

constexpr auto reply_words = std::to_array<std::string_view>({"NO", "YES"});

constexpr auto solvers = std::to_array<Solver>({
    {"textbook", textbook},
    {"line-up", line_up},
    {"both-ends", both_ends},
    {"forward-only", forward_only, "000,000,100"},
    {"always-vertical", always_vertical, "00,00"},
});

}  // namespace

const Problem& problem() {
  static const Problem instance{
      .id = "down-or-right",
      .alias = "1023E",
      .url = "https://codeforces.com/problemset/problem/1023/E",
      .rating = 2100,
      .sizes = {.min = 2, .max = max_n, .usual = 12, .tiny = 4},
      .budget = {.milliseconds = 1000, .megabytes = 256},
      .secret = {.starts_with_zero = true},
      .protocol = {.queries = {{"?", 4}},
                   .reply_words = reply_words,
                   .refusal = "BAD",
                   .answer_verb = "!",
                   .answers_in_numbers = false},
      .look = {.symbols = {{'.', "cell.0", {0xffffff, 0x465068}},
                           {'#', "cell.1", {0x353d52, 0xc5ccdc}}}},
      .gestures = {.cells_per_query = 2, .answering = Gestures::Answering::cells},
      .sample = "0010,1000,1110,0000",
      .cover = "n=8&view=truth&step=last",
      .headings = "# Down or Right\n# 向下或向右\n# 아래 또는 오른쪽\n",
      .rules = &rules(),
      .workshop = &workshop(),
      .tutor = &tutor(),
      .insight = Insight{Insight::Handle::cells, illustrate},
      .families = families(),
      .solvers = solvers,
      .best = "line-up",
  };
  return instance;
}

}  // namespace gridprobe::down_or_right
