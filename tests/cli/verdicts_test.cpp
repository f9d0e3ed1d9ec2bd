// What `run` makes of a program's output and of the way it ends.

#include "cli/shell.hpp"

namespace gridprobe::cli {
namespace {

class Verdicts : public Shell {
 protected:
  void expect(std::string_view script, const std::string& verdict, const std::string& words,
              const std::string& options = "") const {
    SCOPED_TRACE(script);
    const Output result = judge_script(script, options);
    EXPECT_EQ(result["/verdict"], verdict);
    EXPECT_THAT(result["/message"], HasSubstr(words));
    EXPECT_EQ(result.status, verdict == "accepted" ? 0 : 1);
  }
};

TEST_F(Verdicts, ReadsWordsAsContestJudgesDo) {
  expect(R"(printf '? 1 1 2 2\r\n'; read n; read r; printf '! DR\r\n')", "accepted", "after 1 of");
  expect(R"(printf '\n  ?\t1 1\n2   2\n\n!\nDR')", "accepted", "after 1 of the 8");
  expect("echo '! DR and more'", "accepted", "after 0 of");
}

TEST_F(Verdicts, TellsTheJudgesVerdictsApart) {
  expect("echo '! DD'", "wrong-answer", "after 0 queries is wrong");
  expect("echo '? 1 1 2 2'; echo '? 1 1 1 1'", "invalid-query", "Query 2 (? 1 1 1 1)");
  expect("yes '? 1 1 2 2'", "query-limit", "Query 9 ");
  expect("echo '? 1 1 2 2'; echo hello", "protocol-error", "“hello” after query 1");
  expect("echo '? 1 1 x 2'", "protocol-error", "“x”");
}

TEST_F(Verdicts, ARecordingThatBreaksOffMayHaveBeenCut) {
  const auto judge_report = [&](const std::string& output) {
    write("report", "Input\n2\n..\n..\nOutput\n" + output);
    return sh("gridprobe run down-or-right report --json");
  };
  const Output cut = judge_report("? 1 1 2 2\n? 1 ...\n");
  EXPECT_EQ(cut["/verdict"], "protocol-error");
  EXPECT_THAT(cut["/hint"], HasSubstr("cut short"));
  EXPECT_EQ(judge_report("? 1 1 1 1\n? 1 ...\n")["/hint"], "<absent>");
}

TEST_F(Verdicts, ReportsAProgramThatEndsEarly) {
  expect("true", "protocol-error", "ended before its first query");
  expect("exec <&-; echo '? 1 1 2 2'; echo '? 1 1 2 2'", "protocol-error", "ended after query 2");
  expect("kill -SEGV $$", "runtime-error", "(signal 11)");
  expect("echo '? 1 1 2 2'; exit 3", "runtime-error", "after query 1: exit code 3");
}

TEST_F(Verdicts, TheFirstCauseWins) {
  expect("read n; echo '? 0 0 0 0'; read bad; kill -SEGV $$", "invalid-query", "Query 1 ");
  expect("echo '! DD'; kill -ABRT $$", "wrong-answer", "is wrong");
  expect("echo '! DD'; sleep 60", "wrong-answer", "is wrong");
}

TEST_F(Verdicts, ARightAnswerDoesNotExcuseWhatFollows) {
  expect("echo '! DR'; kill -SEGV $$", "runtime-error", "after its right answer");
  expect("echo '! DR'; sleep 60", "time-limit", "after its right answer", "--wall-limit 0.2");
}

TEST_F(Verdicts, InputEndsAfterTheLastAnswer) {
  expect("echo '! DR'; cat >/dev/null", "accepted", "is right");
}

TEST_F(Verdicts, AProgramMayCloseEitherPipe) {
  expect("exec <&-; echo '? 1 1 2 2'; echo '! DR'", "accepted", "is right");
  expect("exec >&-; cat >/dev/null", "protocol-error", "without a complete answer");
  expect("exec >&-; sleep 60", "protocol-error", "without a complete answer");
}

TEST_F(Verdicts, FloodsAreCutOff) {
  expect("tr '\\0' x </dev/zero", "protocol-error", "endless word");
  expect("yes ''", "protocol-error", "passed 16 MB", "--time-limit 30");
  expect("echo '! DR'; yes", "protocol-error", "passed 16 MB", "--time-limit 30");

  const Output result = judge_script("yes >&2", "--time-limit 0.1");
  EXPECT_EQ(result["/verdict"], "time-limit");
  EXPECT_LE(result["/stderr/0/text"].size(), 4096U);
}

TEST_F(Verdicts, StderrNeverBlocksTheProgram) {
  expect("head -c 1000000 /dev/zero >&2; echo '! DR'", "accepted", "is right");
}

TEST_F(Verdicts, KeepsStderrBesideTheQueryItPreceded) {
  const Output result = judge_script(
      "read n; echo '? 1 1 2 2'; read r; echo second >&2; echo '? 1 2 2 2'; read r;"
      "echo dying >&2; exit 1");
  EXPECT_EQ(result["/stderr"],
            R"([{"before":2,"game":1,"text":"second\n"},{"before":3,"game":1,"text":"dying\n"}])");
}

TEST_F(Verdicts, RepliesThatAreNeverReadDoNotBlockTheJudge) {
  // It shrinks its pipe, which the replies to 5 × 5994 queries then overfill.
  const Output result = sh(R"(
    gridprobe gen battleship --n 999 >one.txt
    { echo 5; cat one.txt one.txt one.txt one.txt one.txt; } >five.txt
    gridprobe run battleship five.txt --json --time-limit 30 -- perl -e '
      fcntl(STDIN, 1031, 4096);  # F_SETPIPE_SZ
      print "? 1 1\n" x 5994, "! -1 -1\n" for 1..5')");
  EXPECT_EQ(result["/verdict"], "accepted");
  EXPECT_EQ(result["/games/4/queries"], "5994");
}

TEST_F(Verdicts, NamesTheGameThatFailed) {
  const Output result = sh(R"(
    { echo 3; for n in 3 4 5; do gridprobe gen battleship --n $n; done; } >games.txt
    gridprobe run battleship games.txt --json --transcript - -- sh -c '
      read t; while read n; do echo "! -1 -1"; read reply; done')");
  EXPECT_EQ(result["/verdict"], "wrong-answer");
  EXPECT_THAT(result["/message"], StartsWith("Game 2 of 3"));
  EXPECT_EQ(result["/n"], "4");
  EXPECT_EQ(result["/transcript"], "<3\n<3\n>! -1 -1\n<1\n<4\n>! -1 -1\n<-1\n");
}

TEST_F(Verdicts, HintsNameTheSlip) {
  const auto hint = [&](std::string_view script) { return judge_script(script)["/hint"]; };
  EXPECT_EQ(hint("read n; echo '? 1 1 2'; read r"), "The query has 3 of its 4 numbers.");
  EXPECT_EQ(hint("echo '? 1 1'; echo '! DR'"), "The query has 2 of its 4 numbers.");
  EXPECT_THAT(hint("echo '? 1 1 2 2 7'"), HasSubstr("A query has only 4 numbers"));
  EXPECT_EQ(hint("echo '!'"), "The answer has 0 of its 1 word.");
  EXPECT_EQ(hint("echo '?1 1 2 2'"), "Put a space after “?”.");
  EXPECT_EQ(hint("echo '!!! here'"), "Debugging output belongs on stderr.");
  EXPECT_THAT(hint("echo '! DR'; echo done"), HasSubstr("“done”. Some judges reject"));
  EXPECT_THAT(hint("echo '! D R'"), HasSubstr("only the first word"));
  EXPECT_THAT(hint("exit 2"), HasSubstr("Check the command"));
  EXPECT_EQ(hint("echo '? 1 1 2 2'; exit 2"), "<absent>");
  EXPECT_EQ(hint("echo '! DR '; echo"), "<absent>");
}

TEST_F(Verdicts, InvisibleOutputIsShownAndExplained) {
  const auto hint = [&](std::string_view script) { return judge_script(script)["/hint"]; };
  expect(R"(printf '\357\273\277! DR\n')", "protocol-error", R"(“\uFEFF!”)");
  EXPECT_THAT(hint(R"(printf '\357\273\277! DR\n')"), HasSubstr("byte order mark"));
  EXPECT_THAT(hint(R"(printf '\357\273\277'; read n; read r)"), HasSubstr("byte order mark"));
  EXPECT_THAT(hint(R"(printf '\377\376!\0 \0')"), HasSubstr("byte order mark"));
  EXPECT_THAT(hint(R"(printf '?\302\2401 1 2 2\n')"), HasSubstr("invisible character"));
  EXPECT_THAT(hint(R"(printf '? 1\342\200\213 1 2 2\n')"), HasSubstr("invisible character"));
  expect(R"(printf '! D\342\200\256\n')", "wrong-answer", R"(\u202E)");
}

TEST_F(Verdicts, AMemoryLimitMayHaveAUnit) {
  for (const std::string size : {"256M", "256MB", "256mib", "1G"}) {
    expect("echo '! DR'", "accepted", "is right", "--memory-limit " + size);
  }
  for (const std::string size : {"0", "MB", "256K", "9999G"}) {
    EXPECT_EQ(judge("true", "--memory-limit " + size).status, 2) << size;
  }
}

TEST_F(Verdicts, BadOutputPathsAreRefusedBeforeTheProgramRuns) {
  const std::string grid = read("open.txt");
  for (const std::string arguments :
       {"run down-or-right open.txt --transcript ./open.txt",
        "run down-or-right - --save open.txt <open.txt",
        "run down-or-right open.txt --save new --transcript ./new",
        "stress down-or-right --output missing/hack.txt", "stress down-or-right --save .",
        "stress down-or-right --output open.txt"}) {
    const Output result = sh("gridprobe " + arguments + " -- touch started open.txt");
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr("Cannot write"));
  }
  EXPECT_THAT(judge("true", "--save open.txt").err, HasSubstr("it is an input"));
  EXPECT_EQ(read("started"), "<absent>");
  EXPECT_EQ(read("open.txt"), grid);
}

}  // namespace
}  // namespace gridprobe::cli
