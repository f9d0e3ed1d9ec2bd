#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/test_file.hpp"
#include "core/lookup.hpp"
#include "core/recipe.hpp"
#include "core/stress/plan.hpp"
#include "core/words/catalog.hpp"
#include "problems/registry.hpp"
#include "support/trials.hpp"

namespace gridprobe {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// One problem of each kind that the core tells apart.

/// Replies in words, symbols other than digits, and a top-left cell that is always 0.
inline const Problem& maze() { return trials::problem_named("down-or-right"); }
/// Odd sizes only, and an answer of several lines.
inline const Problem& digits() { return trials::problem_named("palindromic-paths"); }
/// Several games, a parameter k, and a reply to each answer.
inline const Problem& ships() { return trials::problem_named("battleship"); }

inline Translator english(const Problem& problem = maze()) {
  static const Catalog catalog = Catalog::english();
  return Translator(catalog, problem.id);
}

/// `text` in English. Fails the test if a key or an argument is missing.
inline std::string say(const Text& text, const Problem& problem = maze()) {
  const std::string words = english(problem)(text);
  EXPECT_TRUE(english(problem).knows(text)) << words;
  EXPECT_THAT(words, Not(testing::ContainsRegex("\\{[0-9][|}]")));
  return words;
}

inline std::vector<Grid> sample_of(const Problem& problem) {
  return grids_of_literal(problem, problem.sample);
}

/// The n of a wrong solver's smallest counterexample.
inline int least_failing_n(const Problem& problem, const Solver& solver) {
  return largest_n({grids_of_literal(problem, solver.counterexample)});
}

/// Matches the n to which a wrong solver's failure should shrink. Past 20, so few grids of the
/// least size fail that the next one will do.
inline testing::Matcher<int> is_least_failing_n(const Problem& problem, const Solver& solver) {
  const int least = least_failing_n(problem, solver);
  return testing::AnyOf(least, least > 20 ? least + 1 : least);
}

/// Of the largest legal size up to `n`.
inline Grid random_grid(const Problem& problem, int n, std::uint64_t seed = 1) {
  return generate(problem, {&problem.families.front(), legal_n_at_most(problem.sizes, n), seed})
      ->front();
}

/// Every cell a fair coin, valid or not: what no compression can shorten.
inline Grid noise(int n, std::uint64_t seed = 1) {
  Random random(seed);
  Grid grid(Size::square(n));
  for (std::uint8_t& value : grid.values()) value = random.coin() ? 1 : 0;
  return grid;
}

inline std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  while (count-- > 0) text += piece;
  return text;
}

/// The first `from` in `text` replaced by `to`.
inline std::string with(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  EXPECT_NE(at, std::string::npos) << from;
  return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

inline std::string data_file(const std::string& path) {
  std::ifstream file(GRIDPROBE_TEST_DATA "/" + path, std::ios::binary);
  EXPECT_TRUE(file) << path;
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace gridprobe
