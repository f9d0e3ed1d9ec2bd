#include "core/formats/log/log.hpp"

#include "core/formats/log/signs.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/formats/log/words.hpp"
#include "core/formats/reading.hpp"
#include "core/formats/scenes.hpp"
#include "core/lookup.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

using Cause = Ending::Cause;

/// The log as an `.interaction` file after judging, or the refusal.
std::string judged(const Problem& problem, std::string_view log,
                   const std::vector<Grid>& grids = {}) {
  const Read<Log> read = read_log(problem, PlainText(log), grids);
  if (!read) return say(read.error().message);
  if (grids.empty() && read->unanswered) return say(read->unanswered->message);
  return write_interaction(problem, replay(problem, grids, read->run), grids.size());
}

bool is_log(const Problem& problem, std::string_view text) {
  return looks_like_log(problem, PlainText(text));
}

gridprobe::Run replayed(std::string_view log) {
  const auto grids = sample_of(maze());
  return replay(maze(), grids, read_log(maze(), PlainText(log), grids).value().run);
}

TEST(Log, ReadsTheOfficialSample) {
  const std::string interaction = data_file("logs/sample.interaction");
  for (const std::string& log : {interaction, data_file("logs/sample-sections.txt")}) {
    EXPECT_TRUE(is_log(maze(), log));
    EXPECT_EQ(judged(maze(), log), interaction);
    EXPECT_EQ(replayed(log).outcome()->verdict, Verdict::accepted);
  }
}

TEST(Log, DoesNotOpenWithoutTheGridThatStoodInForItsOpening) {
  const Problem& problem = **find_problem(all_problems(), "three-coloring");
  const std::vector<Grid> grids = grids_of_literal(problem, problem.sample);
  const Backdrop shown{&problem, grids, Backdrop::Role::shown};
  const Reading reading = read_any(all_problems(), shown, data_file("fuzz/fuzz_log/no-opening"));
  ASSERT_FALSE(reading.scene);
  EXPECT_EQ(reading.scene.error().message.word(), "scene.no_opening");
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
    EXPECT_TRUE(is_log(maze(), log)) << log;
  }
}

constexpr std::string_view two_counts = "<2\n>? 1 1 1 2\n<1\n>? 1 2 1 1\n<1\n>! 2 2\n";

/// An `.interaction` with a prefix before each line. '@' in one is the line's number.
std::string prefixed(std::string_view judge, std::string_view player, std::string_view run) {
  std::string log;
  for (int number = 1; !run.empty(); ++number) {
    const std::string_view line = take_until(run, '\n');
    const std::string prefix(line.starts_with('<') ? judge : player);
    log += prefix.contains('@') ? with(prefix, "@", std::to_string(number)) : prefix;
    log.append(line.substr(1)) += '\n';
  }
  return log;
}

TEST(Log, ReadsAnyRunnersPrefixes) {
  const std::pair<const char*, const char*> runners[] = {
      {"[  0.00@s/2]>: ", "[  0.00@s/10]<: "},
      {"12:00:0@.123 < ", "12:00:0@.456 > "},
      {"2024-01-10T10:00:0@Z ", "2024-01-10T10:00:0@Z "},
      {"[12:00:0@] ", "[12:00:0@] "},
      {"170000000@ ", "170000000@ "},
      {"     @\t", "     @\t"},
      {"@: ", "@: "},
      {"Write: ", "Read: "},
      {"Input: ", "Output: "},
      {"[JUDGE] ", "[SOLUTION] "},
      {"interactor -> solution: ", "solution -> interactor: "},
      {"INFO 2024-01-10 10:00:0@,123 sent ", "INFO 2024-01-10 10:00:0@,123 received "},
      {"app-1  | ", "app-1  | "},
      {"Line #@: ", "Line #@: "},
      {"\x1b[1;32m", "\x1b[0m"},
      {"交互器：", "程序："},
      {"Жюри> ", ""},
  };
  for (const Problem* problem : all_problems()) {
    const auto grids = sample_of(*problem);
    const std::string run = write_interaction(*problem, play(*problem, grids, problem->solvers[0]));
    for (const auto& [judge, player] : runners) {
      const std::string log = prefixed(judge, player, run);
      EXPECT_EQ(judged(*problem, log, grids), run) << log;
      EXPECT_EQ(judged(*problem, log), judged(*problem, run)) << log;
      EXPECT_TRUE(is_log(*problem, log)) << log;
    }
  }
}

TEST(Log, ReadsTheUnmarkedLinesOfOneWrite) {
  EXPECT_EQ(judged(ships(), "[ 0.1s/4]>: 1\n4\n\n[ 0.2s/6]<: ? 1 1\n\n[ 0.3s/2]>: 1\n[ 0.4s/0]]"),
            "<1\n<4\n>? 1 1\n<1\n");
  EXPECT_EQ(judged(digits(), "[ 0.1s/2]>: 3\n\n[ 0.2s/14]<: !\n100\n001\n000\n"),
            "<3\n>!\n>100\n>001\n>000\n");
}

TEST(Log, ReadsSamplesUnderHeadingsInAnyLanguage) {
  for (const char* log : {
           "Input\tOutput\tDescription\n2\t\tN is 2.\n\t? 1 1 1 2\tRow 1, all of it.\n1\t\t1 rook\n"
           "\t? 1 2 1 1\tHow many ?\n1\t\tAgain 1\n\t! 2 2\tSo ! 2 2 it is.",
           "入力\t出力\t説明\n2\t\tまず N が与えられます。\n\t? 1 1 1 2\t(A,B,C,D)=(1,1,1,2) "
           "です。\n"
           "1\t\t1 個です。\n\t? 1 2 1 1\t質問します。\n1\t\t答えは 1\n\t! 2 2\t出力します。",
           "| 输入 | 输出 | 说明 |\n|---|---|---|\n| `2` | | 给出 N |\n| | `? 1 1 1 2` | 询问 |\n"
           "| `1` | | 有 1 个 |\n| | `? 1 2 1 1` | 询问 |\n| `1` | | 有 1 个 |\n| | `! 2 2` | 回答 "
           "|",
           "입력,출력,설명\n2,,크기:n | n\n,? 1 1 1 2,\"행 1, 열 1, 2\"\n1,,하나\n,? 1 2 1 "
           "1,열\n1,,하나\n,! 2 2,답",
           "Ввод   Вывод       Пояснение\n2                  Размер\n       ? 1 1 1 2   Строка 1\n"
           "1                  Одна\n       ? 1 2 1 1   Столбец 1\n1\n       ! 2 2       Ответ",
           "#\tIn\tOut\n1\t2\t? 1 1 1 2\n2\t1\t? 1 2 1 1\n3\t1\t! 2 2",
           "входные данные\n2\n1\n1\nвыходные данные\n? 1 1 1 2\n? 1 2 1 1\n! 2 2",
           "出力例 1\n? 1 1 1 2\n? 1 2 1 1\n! 2 2\n入力例 1\n2\n1\n1",
       }) {
    EXPECT_EQ(judged(rooks(), log), two_counts) << log;
  }
}

TEST(Log, TellsAVerbFromAMarkInProse) {
  for (const std::string prose :
       {"Found it ! Row three is free", "[!] row found", "row found !", "is it free ? maybe"}) {
    EXPECT_EQ(judged(rooks(), "2\n? 1 1 1 2\n1\n" + prose + "\n? 1 2 1 1\n1\n" + prose + "\n! 2 2"),
              two_counts)
        << prose;
  }
  EXPECT_THAT(judged(maze(), "4\nMe: ! rdrrdd"), HasSubstr(">! rdrrdd"));
}

TEST(Log, DoesNotBlameAProgramForItsTerminalsPrompt) {
  EXPECT_THAT(judged(rooks(), "3\n! 3 3%"), HasSubstr("“3%” may be the answer with a terminal"));
  EXPECT_THAT(judged(maze(), "2\n! RDPress any key"), HasSubstr("“RDPress” may be"));
  EXPECT_EQ(judged(rooks(), "<3\n>! 3 3%"), "<3\n>! 3 3%\n");
}

TEST(Log, TellsAFirstReplyFromN) {
  EXPECT_EQ(judged(rooks(), ">? 1 2 1 3\n<2\n>! 3 3", sample_of(rooks())),
            "<3\n>? 1 2 1 3\n<2\n>! 3 3\n");
  EXPECT_THAT(judged(rooks(), ">? 1 2 1 3\n<2\n>! 3 3"), HasSubstr("does not give n"));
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
      {"4\n? 1 1 4 4\nleft: YES\nright: NO\n! RDRRDD", "Line 3, column 7: It is ambiguous"},
      {"4\n? 1 1 4 4\nYES indeed\n! RDRRDD", "Line 3, column 1: It is ambiguous"},
      {"4\n!\ntook 3 ms\nRDRRDD", "Line 3, column 1: It is ambiguous whether “took”"},
      {"Side: 4\n? 1 1 4 4\nYES", "Line 1, column 7: It is ambiguous whether “4” is n"},
      {"4\n! RDRRDD\n4\n? 1 1 4 4\nYES", "Line 3, column 1: The run has ended"},
  };
  for (const auto& [log, cause] : cases) EXPECT_THAT(judged(maze(), log), HasSubstr(cause)) << log;
  EXPECT_THAT(judged(maze(), "5\n? 1 1 5 5", sample_of(maze())),
              HasSubstr("n = 5, but the grid has n = 4"));
  EXPECT_THAT(judged(ships(), "2\n4\n? 1 1", sample_of(ships())), HasSubstr("2 games"));
  EXPECT_THAT(judged(ships(), "101\n3\n! -1 -1"), HasSubstr("at most 100"));
}

TEST(Log, IsRefusedJustPastItsLimitOfWords) {
  const std::string log = "4\n! RDRRDD\n" + repeated("x\n", max_log_words - 3);
  EXPECT_TRUE(read_log(maze(), PlainText(log), {}));
  EXPECT_THAT(judged(maze(), log + "1"),
              HasSubstr("Line 400000, column 1: The log has more than 400000 words"));
}

TEST(Log, IsToldFromAGrid) {
  for (const char* grid :
       {"3\n100\n001\n000", "!\n100\n001\n000", "Why?\n100\n001\n000", "> 3\n> 100",
        "Is this valid ?\n3\n100\n001\n000", "1 0 0\n0 ? 1\n0 0 0"}) {
    EXPECT_FALSE(is_log(digits(), grid)) << grid;
  }
  EXPECT_TRUE(is_log(ships(), "<1\n<3\n>! -1 -1\n<1"));
  EXPECT_TRUE(is_log(ships(), "1\n3\n! -1 -1\n1"));
}

TEST(Transcript, MarkdownKeepsUsersTextAsText) {
  gridprobe::Run run = replayed("? 1 1 4 4\n? 1 2 4 3\n! ```x");
  run.games[0].exchanges[1].remarks = "a|b\n<img> *c* \x1b";
  const std::string markdown = write_markdown_transcript(maze(), run, english());
  EXPECT_THAT(markdown, HasSubstr("| # | Query | Reply | Note |\n| --: | --- | --- | --- |\n"
                                  "| 1 | `? 1 1 4 4` | `YES` |  |\n"
                                  "| 2 | `? 1 2 4 3` | `NO` | a\\|b &lt;img> \\*c\\* \\\\x1B |\n"));
  run.games[0].exchanges[1].remarks = "{{x}} {% y %}";
  run.games[0].answer = {{"{{z}}"}};
  EXPECT_THAT(write_markdown_transcript(maze(), run, english()),
              AllOf(Not(HasSubstr("{")), HasSubstr("&#123;&#123;z}}")));
  run.games[0].answer = {{"```x"}};
  EXPECT_THAT(write_markdown_transcript(maze(), run, english()),
              HasSubstr("````text\n! ```x\n````"));
}

TEST(Transcript, GivesASolversReasons) {
  const gridprobe::Run run = play(maze(), sample_of(maze()), maze().solvers.front());
  const std::string reason = say(run.games[0].exchanges[0].why.text);
  EXPECT_THAT(write_plain_transcript(pasted(maze(), sample_of(maze())), run, english()),
              AllOf(HasSubstr("  # " + reason), HasSubstr("# Accepted.")));
  EXPECT_THAT(write_markdown_transcript(maze(), run, english()), HasSubstr(reason));
}

}  // namespace
}  // namespace gridprobe
