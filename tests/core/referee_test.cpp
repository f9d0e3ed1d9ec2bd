#include "core/play/referee.hpp"

#include "core/fixtures.hpp"
#include "core/play/dialogue.hpp"

namespace gridprobe {
namespace {

using Cause = Ending::Cause;

const Query yes{{1, 1, 4, 4}};
const Query no{{1, 2, 4, 3}};
const Query too_short{{1, 1, 1, 2}};

class Refereeing : public testing::Test {
 protected:
  Verdict verdict() const { return referee.run().outcome()->verdict; }
  std::string message() const { return say(referee.run().outcome()->message); }

  std::vector<Grid> grids = sample_of(maze());
  Referee referee{maze(), grids};
};

TEST_F(Refereeing, RecordsQueriesAndAccepts) {
  EXPECT_EQ(referee.ask(yes, {}), 1);
  EXPECT_EQ(referee.ask(no, {}), 0);
  EXPECT_EQ(referee.run().outcome(), nullptr);
  referee.answer({"RDRRDD"});
  referee.end({Cause::exited});
  EXPECT_EQ(verdict(), Verdict::accepted);
  EXPECT_THAT(message(), HasSubstr("2 of the 16"));
}

TEST_F(Refereeing, AllowsTheLimitAndNoMore) {
  for (int i = 0; i < 16; ++i) referee.ask(yes, {});
  EXPECT_TRUE(referee.in_play());
  EXPECT_EQ(referee.ask(yes, {}), Reply());
  EXPECT_EQ(verdict(), Verdict::query_limit);
  EXPECT_FALSE(referee.game().exchanges.back().reply);
}

TEST_F(Refereeing, TheFirstFaultDecides) {
  referee.ask(too_short, {});
  referee.ask(yes, {});
  referee.answer({"RDRRDD"});
  referee.end({Cause::crashed, "SIGSEGV"});
  EXPECT_EQ(verdict(), Verdict::invalid_query);
  EXPECT_THAT(message(), HasSubstr("Query 1 (? 1 1 1 2)"));
  EXPECT_EQ(referee.game().queries(), 1);
}

TEST_F(Refereeing, ACrashAfterARightAnswerIsAFault) {
  referee.answer({"RDRRDD"});
  referee.end({Cause::crashed, "SIGSEGV"});
  EXPECT_EQ(verdict(), Verdict::runtime_error);
  EXPECT_THAT(message(), HasSubstr("after its right answer: SIGSEGV"));
}

TEST_F(Refereeing, CountsTheWordsOfAnAnswer) {
  referee.answer({});
  EXPECT_EQ(verdict(), Verdict::wrong_answer);
  EXPECT_THAT(message(), HasSubstr("0 words"));
}

TEST_F(Refereeing, KeepsTheEndOfLongRemarksBesideTheNextQuery) {
  referee.remark(std::string(Referee::max_remarks, 'a'));
  referee.remark("end");
  referee.ask(yes, {});
  referee.remark("after");
  EXPECT_EQ(referee.game().exchanges[0].remarks,
            "…" + std::string(Referee::max_remarks - 6, 'a') + "end");
  EXPECT_EQ(referee.game().last_remarks, "after");
}

TEST_F(Refereeing, LongRemarksShowThatTheirStartIsGone) {
  const std::string all_that_fits(Referee::max_remarks, 'a');
  referee.remark(all_that_fits);
  EXPECT_EQ(referee.game().last_remarks, all_that_fits);
  for (std::size_t bytes = 0; bytes < Referee::max_remarks; bytes += 3) referee.remark("格");
  EXPECT_THAT(referee.game().last_remarks, testing::StartsWith("…格格"));
}

TEST(Remarks, AreCutShortOnceARunHasKeptItsShare) {
  const std::vector grids{Grid({100, 100})};
  Referee referee(maze(), grids);
  for (std::size_t kept = 0; kept <= Referee::max_total_remarks; kept += Referee::max_remarks) {
    referee.remark(std::string(Referee::max_remarks, 'a'));
    referee.ask({{1, 1, 100, 100}}, {});
  }
  const std::span last_two = std::span(referee.game().exchanges).last(2);
  EXPECT_EQ(last_two[0].remarks.size(), 4096U);
  EXPECT_EQ(last_two[1].remarks.size(), 128U);
  EXPECT_THAT(last_two[1].remarks, testing::StartsWith("…a"));
}

TEST_F(Refereeing, DropsAPhaseWithNoQueries) {
  referee.begin_phase("empty", {});
  referee.begin_phase("first", {});
  referee.ask(yes, {});
  referee.begin_phase("second", {});
  ASSERT_EQ(referee.game().phases.size(), 2U);
  EXPECT_EQ(referee.game().phases[0].name, Text("first"));
  EXPECT_EQ(referee.game().phases[1].first_query, 2);
}

TEST_F(Refereeing, ReplayTrustsOnlyTheMoves) {
  const Game forged{.size = {4, 4},
                    .exchanges = {{.query = yes, .reply = 1}, {.query = no, .reply = 1}},
                    .answer = Answer{"DDDRRR"},
                    .outcome = Outcome{}};
  const auto once = replay(maze(), grids, {.games = {forged}});
  for (const auto& run : {once, replay(maze(), grids, once)}) {
    EXPECT_EQ(run.outcome()->verdict, Verdict::wrong_answer);
    EXPECT_EQ(run.games[0].exchanges[0].logged, std::nullopt);
    EXPECT_EQ(run.games[0].exchanges[1].reply, 0);
    EXPECT_EQ(run.games[0].exchanges[1].logged, 1);
  }
  const auto gridless = replay(maze(), {}, once);
  EXPECT_EQ(gridless.outcome(), nullptr);
  EXPECT_EQ(gridless.games[0].exchanges[1].reply, 1);
}

TEST(Replay, WithoutAGridStopsAtARefusedQueryOrAMissingReply) {
  Game game{.size = {4, 4}, .exchanges = {{.query = yes, .reply = 1}, {.query = no}}};
  EXPECT_EQ(replay(maze(), {}, {.games = {game}}).games[0].queries(), 1);
  game.exchanges.front().query = too_short;
  EXPECT_EQ(replay(maze(), {}, {.games = {game}}).outcome()->verdict, Verdict::invalid_query);
}

struct Heard {
  std::string replies;
  Outcome outcome;
};

Heard hear(const Problem& problem, std::string_view output, std::size_t games = 1,
           Cause cause = Cause::exited) {
  const std::vector<Grid> grids(games, grid_from_rows(problem.sample));
  Dialogue dialogue(problem, grids);
  for (const char& byte : output) dialogue.hear({&byte, 1});
  dialogue.end({cause});
  return {dialogue.take_replies(), *dialogue.referee().run().outcome()};
}

TEST(Dialogue, ReadsWordsInAnySpacing) {
  for (const char* output :
       {"? 1 1 4 4\n? 1 2 4 3\n! RDRRDD\n", " ?\t1\r\n1 4  4 ? 1 2 4 3\r\n!\nRDRRDD",
        "? 1 1 4 4 ? 1 2 4 3 ! RDRRDD ignored"}) {
    const Heard heard = hear(maze(), output);
    EXPECT_EQ(heard.replies, "4\nYES\nNO\n");
    EXPECT_EQ(heard.outcome.verdict, Verdict::accepted);
  }
}

TEST(Dialogue, PlaysSeveralGames) {
  EXPECT_EQ(hear(ships(), "? 1 1\n! 2 2\n! 2 2\n", 2).replies, "2\n4\n1\n1\n4\n1\n");
  const Heard wrong = hear(ships(), "! 2 2\n! 1 1\n? 1 1\n", 3);
  EXPECT_EQ(wrong.replies, "3\n4\n1\n4\n-1\n");
  EXPECT_THAT(say(wrong.outcome.message, ships()), HasSubstr("Game 2 of 3"));
  EXPECT_EQ(hear(ships(), "! 2 2\n", 2).outcome.verdict, Verdict::protocol_error);
}

TEST(Dialogue, TellsMalformedOutputApart) {
  const std::pair<std::string, const char*> cases[] = {
      {"?1 1 4 4\n", "“?1” before its first query"},
      {"? 1 1 4 4\n? 1 x", "“x” after query 1"},
      {"? 1 2147483648", "far outside"},
      {"? 1 1", "without a complete answer"},
      {"! " + std::string(Dialogue::max_word, 'D'), "is wrong"},
      {"! " + std::string(Dialogue::max_word + 1, 'D'), "endless word"},
  };
  for (const auto& [output, cause] : cases) {
    EXPECT_THAT(say(hear(maze(), output).outcome.message), HasSubstr(cause));
  }
  EXPECT_EQ(hear(maze(), "hello\n").replies, "4\nBAD\n");
}

TEST(Dialogue, AnIdleProgramsLastWordIsIncomplete) {
  const Heard heard = hear(maze(), "? 1 1 4 4", 1, Cause::idle);
  EXPECT_EQ(heard.replies, "4\n");
  EXPECT_EQ(heard.outcome.verdict, Verdict::idle);
}

TEST(Dialogue, QuotesWhatAnIdleProgramHasBegun) {
  const auto message = [](const std::string& output) {
    return say(hear(maze(), output, 1, Cause::idle).outcome.message);
  };
  EXPECT_THAT(message("? 1 1 4 4\n?\t1  2\n"), HasSubstr("the rest of “? 1 2”"));
  EXPECT_THAT(message("? 1 1 4 4"), HasSubstr("the rest of “? 1 1 4 4”"));
  EXPECT_THAT(message("? 1 1 4 4\n"), HasSubstr("has not flushed"));
}

TEST(Dialogue, StopsAFloodJustPastTheLimit) {
  const std::vector<Grid> grids = sample_of(maze());
  Dialogue dialogue(maze(), grids);
  dialogue.hear(std::string(Dialogue::max_output_megabytes << 20U, ' '));
  EXPECT_TRUE(dialogue.referee().in_play());
  dialogue.hear(" ");
  EXPECT_EQ(dialogue.referee().run().ending.cause, Cause::output_flood);
}

}  // namespace
}  // namespace gridprobe
