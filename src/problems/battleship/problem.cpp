
#include <array>

#include "problems/battleship/parts.hpp"

namespace gridprobe::battleship {

const Problem& problem() {
  static constexpr auto solvers = std::to_array<Solver>({
      {"textbook", textbook},
      {"water-walk", water_walk},
      {"ship-hop", ship_hop},
      {"scan", scan, "10101011,00000000,10101011,10100000,10101101,10100001,10101000,10101011"},
      {"even-only", even_only, "101011,101000,000011,110000,000101,110101"},
      {"no-turns", no_turns, "101011,101000,000001,111101,000000,111111"},
  });
  static const Problem instance{
      .id = "battleship",
      .alias = "25768",
      .url = "https://www.acmicpc.net/problem/25768",
      .sizes = {.min = 3, .max = 1000, .usual = 12, .tiny = 6},
      .budget = {.milliseconds = 3000, .megabytes = 1024, .macro = "BOJ"},
      .protocol = {.queries = {{"?", 2}},
                   .refusal = "-1",
                   .answer_verb = "!",
                   .right_answer = "1",
                   .wrong_answer = "-1",
                   .max_games = 100,
                   .max_total_n = 5000},
      .look = {.symbols = {{'0', "cell.0", {0xb9e0f7, 0x1d4f7c}},
                           {'1', "cell.1", {0x3a4860, 0xc9d4e4}, Symbol::Form::hull}},
               .candidates_at_corners = true},
      .gestures = {.cells_per_query = 1, .answering = Gestures::Answering::one_cell},
      .sample = "1101,0001,1000,1011",  // Ours, not the contest's.
      .cover = "n=8&view=truth&step=last",
      .headings = "# Battleship: New Rules\n# 战舰：新规则\n# 배틀쉽: 새로운 규칙\n",
      .rules = &rules(),
      .workshop = &workshop(),
      .tutor = &tutor(),
      .insight = Insight{Insight::Handle::frame, illustrate},
      .families = families(),
      .solvers = solvers,
      .best = "water-walk",
  };
  return instance;
}

}  // namespace gridprobe::battleship
