#include "brought/search/hunt.hpp"
#include "brought/search/table.hpp"
#include "brought/support.hpp"
#include "core/random.hpp"

namespace gridprobe::brought {
namespace {

Bag bag_after(const HuntOptions& options, auto attempt) {
  Hunt hunt(options);
  for (int rounds = 0; !hunt.round().draws.empty() && (rounds < 3 || hunt.round().shrinking);
       ++rounds) {
    std::vector<Attempt> attempts;
    for (const Draw& draw : hunt.round().draws) {
      const Attempt made = attempt(draw);
      attempts.push_back(made.length >= hunt.round().shorter_than.value_or(SIZE_MAX) ? Attempt{}
                                                                                     : made);
      if (attempts.back().luck == Luck::failed) break;
    }
    hunt.give(attempts);
  }
  return hunt.bag();
}

constexpr std::string_view usual_line = "gen {n} {seed}";

TEST(Hunts, ShrinkToTheLeastSizeAndThenTheShortestTest) {
  for (const int least : {1, 2, 11, 37, 100, 654'321}) {
    const Bag bag = bag_after(
        {.generator = std::string(usual_line), .max_n = std::max(least + 9, 100)}, [&](Draw draw) {
          return Attempt{draw.n >= least ? Luck::failed : Luck::passed, 50U - (draw.seed % 7)};
        });
    EXPECT_EQ(bag.failure->n, least);
    EXPECT_EQ(bag.failure->seed % 7, 6);
    EXPECT_TRUE(bag.shrunk_fully);
  }
}

TEST(Hunts, ARareFailureOfASmallSizeIsFoundBelowACommonOne) {
  const Bag bag = bag_after({std::string(usual_line)}, [](Draw draw) {
    return Attempt{draw.n > 20 || (draw.n == 4 && draw.seed % 40 == 0) ? Luck::failed
                                                                       : Luck::passed};
  });
  EXPECT_EQ(bag.failure->n, 4);
  EXPECT_GT(bag.found_n, 20);
}

TEST(Hunts, SizesOutsideTheProblemAreSkippedButABadTestIsNot) {
  const auto refusing = [](auto refuses) {
    return [=](Draw draw) { return Attempt{refuses(draw) ? Luck::refused : Luck::passed}; };
  };
  const auto outside = refusing([](Draw draw) { return draw.n < 3 || draw.n > 60; });
  const std::string line(usual_line);
  EXPECT_THAT(bag_after({line}, outside).skipped_sizes, ElementsAre(1, 2, 80, 100));
  EXPECT_FALSE(bag_after({line}, outside).refusal);
  EXPECT_EQ(bag_after({.generator = line, .max_n = 61}, outside).refusal->n, 61);
  EXPECT_EQ(bag_after({line}, refusing([](Draw draw) { return draw.seed == 14; })).refusal->seed,
            14);
  EXPECT_EQ(bag_after({line}, refusing([](Draw) { return true; })).refusal->n, 1);
}

TEST(Hunts, AGeneratorsLineIsWordsWithPlacesForTheNumbers) {
  EXPECT_THAT(generator_words(" 'my gen.py' -n={n}{n} \"\" {seed}", {3, 9}),
              ElementsAre("my gen.py", "-n=33", "", "9"));
  EXPECT_EQ(failure_named("secret/" + name_of_failure({5, 12})), (Draw{5, 12}));
}

TEST(Tables, TheKeptTestsFailEveryWrongProgramAndNoneIsNeedless) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    Table table{std::vector<Table::Column>(8), std::vector<Table::Row>(6)};
    for (Table::Row& row : table.programs) {
      for (int test = 0; test < 8; ++test)
        row.entries.push_back({random.percent(20) ? Verdict::idle : Verdict::accepted});
    }
    const auto fails_all = [&](const std::vector<std::size_t>& tests) {
      return std::ranges::all_of(table.programs, [&](const Table::Row& row) {
        return !row.first_failure() || std::ranges::any_of(tests, [&](auto test) {
          return row.entries[test].verdict == Verdict::idle;
        });
      });
    };
    const std::vector<std::size_t> kept = covering_tests(table);
    EXPECT_TRUE(fails_all(kept));
    for (const std::size_t test : kept) {
      std::vector<std::size_t> fewer = kept;
      std::erase(fewer, test);
      EXPECT_FALSE(fails_all(fewer));
    }
  }
}

TEST(Tables, NamesStayTextInCsv) {
  const Table table{{{"-1,\"a\""}}, {{"=cmd()", {}, {{Verdict::accepted, 3, "0.5"}}}}};
  EXPECT_THAT(write_csv(table),
              testing::EndsWith("\r\n\"'=cmd()\",\"'-1,\"\"a\"\"\",accepted,3,0.5,\r\n"));
}

}  // namespace
}  // namespace gridprobe::brought
