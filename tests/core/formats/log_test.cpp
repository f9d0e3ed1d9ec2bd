#include "core/formats/log.hpp"

#include "core/formats/log_words.hpp"
#include "core/formats/scenes.hpp"
#include "core/formats/transcript_text.hpp"

namespace gridprobe {
namespace {

using Cause = Ending::Cause;

/// The log as an `.interaction` file after judging, or the refusal.
std::string judged(const Problem& problem, std::string_view log,
                   const std::vector<Grid>& grids = {}) {
  const Read<Recording> recording = read_log(problem, log, grids);
  if (!recording) return say(recording.error().message);
  return write_interaction(problem, replay(problem, grids, recording->run), grids.size());
}

gridprobe::Run replayed(std::string_view log) {
  const auto grids = sample_of(maze());
  return replay(maze(), grids, read_log(maze(), log, grids).value().run);
}

TEST(Log, ReadsTheOfficialSample) {
  const std::string interaction = data_file("logs/sample.interaction");
  for (const std::string& log : {interaction, data_file("logs/sample-sections.txt")}) {
    EXPECT_TRUE(looks_like_log(maze(), log));
    EXPECT_EQ(judged(maze(), log), interaction);
    EXPECT_EQ(replayed(log).outcome()->verdict, Verdict::accepted);
  }
}

TEST(Log, ReadsEveryLayout) {
  for (const char* log : {
           "4\n? 1 1 4 4\nYES\n? 1 2 4 3\nNO\n! RDRRDD",
           "4\r\n? 1 1 4 4 yes\r\n? 1 2 4 3 No\r\n!\r\nRDRRDD\r\n",
           "4 ? 1 1 4 4 YES ? 1 2 4 3 NO ! RDRRDD",
           "n = 4\n? 1 1 4 4 -> YES  # first\n? 1 2 4 3 → NO\n! RDRRDD\nAccepted",
           "```\n> 4\n> ？ 1 1 4 4\n> YES\n> ? 1 2 4 3\n> NO\n> ! RDRRDD\n```",
           "Judge: 4\nQuery 1: ? 1 1 4 4\nJudge: YES\n2: ? 1 2 4 3\nJudge: NO\nMe: ! RDRRDD",
           "4\n? 1 1 4 4\nYES\ndebug x = 1\n? 1 2 4 3\nNO\n! RDRRDD",
           "< 4\n> ? 1 1\n> 4 4\n> ? 1 2 4 3\n< YES\n< NO\n> ! RDRRDD",
           ">> 4\n<< ? 1 1 4 4\n>> YES\n<< ? 1 2 4 3\n>> NO\n<< ! RDRRDD",
           "4\nYES\nNO\n? 1 1 4 4\n? 1 2 4 3\n! RDRRDD",
           "Output\n? 1 1 4 4\n? 1 2 4 3\n! RDRRDD\nInput\n4\nYES\nNO",
       }) {
    EXPECT_EQ(judged(maze(), log), "<4\n>? 1 1 4 4\n<YES\n>? 1 2 4 3\n<NO\n>! RDRRDD\n") << log;
    EXPECT_TRUE(looks_like_log(maze(), log)) << log;
  }
}

TEST(Log, TellsAnAnswerOfDigitsFromReplies) {
  for (const char* log :
       {"3\n? 1 1 1 3\n0\n? 1 1 2 3\n1\n!\n100\n001\n000",
        "Input\n3\n0\n1\nOutput\n? 1 1 1 3\n? 1 1 2 3\n!\n100\n001\n000",
        "예제 입력 1\n3\n0\n1\n예제 출력 1\n? 1 1 1 3\n? 1 1 2 3\n!\n100\n001\n000"}) {
    EXPECT_EQ(judged(digits(), log), "<3\n>? 1 1 1 3\n<0\n>? 1 1 2 3\n<1\n>!\n>100\n>001\n>000\n")
        << log;
  }
}

TEST(Log, TakesWhatItLacksFromTheGrid) {
  for (const char* log :
       {"? 1 1\n1\n? 2 2\n0\n! 2 2\n1", "? 1 1\n? 2 2\n! 2 2", "4\n? 1 1 1\n? 2 2 0\n! 2 2 1",
        "1\n4\n? 1 1\n? 2 2\n0\n! 2 2", "1\n0\n1\n? 1 1\n? 2 2\n! 2 2"}) {
    EXPECT_EQ(judged(ships(), log, sample_of(ships())),
              "<1\n<4\n>? 1 1\n<1\n>? 2 2\n<0\n>! 2 2\n<1\n")
        << log;
  }
}

TEST(Log, ReadsBackEveryTranscript) {
  for (const Problem* problem : all_problems()) {
    std::vector<Grid> grids = {random_grid(*problem, problem->sizes.usual)};
    if (problem->protocol.counts_games())
      grids.insert(grids.end(), {random_grid(*problem, 11), random_grid(*problem, 10)});
    for (const Solver& solver : problem->solvers) {
      const gridprobe::Run run = play(*problem, grids, solver);
      const std::string interaction = write_interaction(*problem, run, grids.size());
      const std::string plain =
          write_plain_transcript(*problem, run, english(*problem), grids.size());
      for (const std::string& log : {interaction, plain}) {
        SCOPED_TRACE(log);
        const Read<Recording> read = read_log(*problem, log, grids);
        ASSERT_TRUE(read) << say(read.error().message);
        const gridprobe::Run again = replay(*problem, grids, read->run);
        EXPECT_EQ(write_interaction(*problem, again, grids.size()), interaction);
        EXPECT_EQ(again.outcome()->message, run.outcome()->message);
        expect_same_run(read_log(*problem, log, {}).value().run, read->run);
      }
    }
  }
}

TEST(Log, KeepsAReplyThatDisagreesWithTheGrid) {
  const Game game = replayed("? 1 1 4 4 YES\n? 1 2 4 3 YES").games[0];
  EXPECT_EQ(game.exchanges[0].logged, std::nullopt);
  EXPECT_EQ(game.exchanges[1].logged, 1);
  EXPECT_EQ(game.exchanges[1].reply, 0);
}

TEST(Log, EndsAsTheLiveJudgeWould) {
  EXPECT_EQ(replayed("? 1 1 4 4 YES\n? 1 2").outcome(), nullptr);
  EXPECT_EQ(replayed("? 1 1 1 2\nBAD\n? nonsense").outcome()->verdict, Verdict::invalid_query);
  EXPECT_EQ(replayed("<4\n>debug\n<BAD").ending, (Ending{Cause::bad_verb, "debug"}));
  EXPECT_EQ(replayed("<4\n>? 1 x").ending, (Ending{Cause::bad_number, "x"}));
  EXPECT_EQ(replayed("? 1 99999999999").ending.cause, Cause::huge_number);
  EXPECT_EQ(replayed("? 1 1 4 4 YES\n!").outcome()->verdict, Verdict::protocol_error);

  const gridprobe::Run endless = replayed(repeated("? 1 1 4 4\nYES\n", 100000));
  EXPECT_EQ(endless.outcome()->verdict, Verdict::query_limit);
  EXPECT_EQ(endless.games[0].queries(), 17);
}

TEST(Log, NamesThePlaceAndTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"hello", "no log"},
      {"? 1 1 4 4\nYES", "Line 1, column 1: The log does not give n"},
      {"501\n? 1 1 4 4", "Line 1, column 1: n = 501"},
      {"4\n? 1 1 4 4\n? 1 2 4 3\nNO", "Line 2, column 1: Query 1 has no reply"},
      {"4\n? 1 1 4 4 MAYBE", "Line 2, column 11: “MAYBE”"},
      {"4\n? 1 1 4 4\nBAD", "Line 3, column 1: The log refuses query 1"},
      {"4\n? 1 1 4\nYES", "Line 3, column 1: A query needs 4"},
      {"4\n? 1 1 4 4\nYES\nYES\n? 1 2 4 3\nNO", "Line 4, column 1: “YES” is not the reply"},
      {"4\n?1 1 4 4\nYES", "Line 2, column 1: “?1”"},
  };
  for (const auto& [log, cause] : cases) EXPECT_THAT(judged(maze(), log), HasSubstr(cause)) << log;
  EXPECT_THAT(judged(maze(), "5\n? 1 1 5 5", sample_of(maze())),
              HasSubstr("n = 5, but the grid has n = 4"));
  EXPECT_THAT(judged(ships(), "2\n4\n? 1 1", sample_of(ships())), HasSubstr("2 games"));
  EXPECT_THAT(judged(ships(), "101\n3\n! -1 -1"), HasSubstr("at most 100"));
  EXPECT_THAT(judged(maze(), std::string(max_text_bytes + 1, ' ')), HasSubstr("16 MB"));
}

TEST(Log, IsRefusedJustPastItsLimitOfWords) {
  const std::string log = "4\n! RDRRDD\n" + repeated("1\n", max_log_words - 3);
  EXPECT_TRUE(read_log(maze(), log, {}));
  EXPECT_THAT(judged(maze(), log + "1"),
              HasSubstr("Line 400000, column 1: The log has more than 400000 words"));
}

TEST(Log, IsToldFromAGrid) {
  for (const char* grid :
       {"3\n100\n001\n000", "!\n100\n001\n000", "Why?\n100\n001\n000", "> 3\n> 100",
        "Is this valid ?\n3\n100\n001\n000", "1 0 0\n0 ? 1\n0 0 0"}) {
    EXPECT_FALSE(looks_like_log(digits(), grid)) << grid;
  }
  EXPECT_TRUE(looks_like_log(ships(), "<1\n<3\n>! -1 -1\n<1"));
  EXPECT_TRUE(looks_like_log(ships(), "1\n3\n! -1 -1\n1"));
}

TEST(Transcript, MarkdownKeepsUsersTextAsText) {
  gridprobe::Run run = replayed("? 1 1 4 4\n? 1 2 4 3\n! ```x");
  run.games[0].exchanges[1].remarks = "a|b\n<img> *c* \x1b";
  const std::string markdown = write_markdown_transcript(maze(), run, english());
  EXPECT_THAT(markdown, HasSubstr("| # | Query | Reply | Note |\n| --: | --- | --- | --- |\n"
                                  "| 1 | `? 1 1 4 4` | `YES` |  |\n"
                                  "| 2 | `? 1 2 4 3` | `NO` | a\\|b &lt;img> \\*c\\* \\\\x1B |\n"));
  run.games[0].answer = {{"```x"}};
  EXPECT_THAT(write_markdown_transcript(maze(), run, english()),
              HasSubstr("````text\n! ```x\n````"));
}

TEST(Transcript, GivesASolversReasons) {
  const gridprobe::Run run = play(maze(), sample_of(maze()), maze().solvers.front());
  const std::string reason = say(run.games[0].exchanges[0].why.text);
  EXPECT_THAT(write_plain_transcript(maze(), run, english()),
              AllOf(HasSubstr("  # " + reason), HasSubstr("# Accepted.")));
  EXPECT_THAT(write_markdown_transcript(maze(), run, english()), HasSubstr(reason));
}

}  // namespace
}  // namespace gridprobe
