// Usage, and the commands that need no program of the user's.

#include "cli/shell.hpp"
#include "core/formats/test_file.hpp"
#include "core/recipe.hpp"
#include "problems/registry.hpp"

namespace gridprobe::cli {
namespace {

class Commands : public Shell {
 protected:
  void expect_refusal(const std::string& arguments, const std::string& words) const {
    const Output result = sh("gridprobe " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_EQ(result.out, "") << arguments;
    EXPECT_THAT(result.err, HasSubstr(words)) << arguments;
  }
};

TEST_F(Commands, EveryCommandHasHelpWithExamples) {
  for (const std::string command : {"", "list", "gen", "check", "solve", "run", "stress", "table",
                                    "link", "picture", "interactor"}) {
    const Output result = sh("gridprobe " + command + " --help");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr("Examples:\n  gridprobe " + command));
  }
  EXPECT_EQ(sh("gridprobe help run").out, sh("gridprobe run --help").out);
  EXPECT_THAT(sh("gridprobe --version").out, testing::MatchesRegex("gridprobe [0-9.]+\n"));
}

TEST_F(Commands, TyposGetSuggestions) {
  expect_refusal("strses battleship", "Did you mean “stress”?");
  expect_refusal("gen batleship", "Did you mean “battleship”?");
  expect_refusal("gen down", "Did you mean “down-or-right”?");
  expect_refusal("gen battleship --sede 3", "Did you mean “--seed”?");
  expect_refusal("gen battleship --family randon", "Did you mean “random”?");
  expect_refusal("solve battleship --solver textbok", "Did you mean “textbook”?");
  EXPECT_THAT(sh("gridprobe xyzzy").err, Not(HasSubstr("Did you mean")));
}

TEST_F(Commands, BadUsageNamesItsCause) {
  expect_refusal("", "Usage:");
  expect_refusal("check battleship", "GRID is required");
  expect_refusal("gen battleship --n ten", "not “ten”");
  expect_refusal("gen battleship --seed -1", "whole number from 0");
  expect_refusal("gen battleship --n 1001", "n runs from 3 to 1000");
  expect_refusal("gen battleship --n 4 --k 9", "k = 9 is not allowed");
  expect_refusal("gen battleship -- true", "Only run and stress");
  expect_refusal("run down-or-right open.txt ./solution", "Put -- before");
  expect_refusal("run down-or-right open.txt --", "Name the program");
  expect_refusal("run down-or-right open.txt --solver best -- true", "not both");
  expect_refusal("run down-or-right open.txt --time-limit 0", "takes a time");
  expect_refusal("stress battleship --max-n 2", "smallest size");
}

TEST_F(Commands, BadGridsAreRefusedWithTheirOrigin) {
  write("walled.txt", "2\n.#\n#.\n");
  expect_refusal("check down-or-right walled.txt", "walled.txt: ");
  expect_refusal("run down-or-right - <walled.txt", "stdin: ");
  expect_refusal("check down-or-right missing.txt", "Cannot read missing.txt: No such file");
  expect_refusal("check down-or-right .", "Is a directory");
  expect_refusal("check down-or-right /dev/zero", "16 MB");
  expect_refusal("check down-or-right '#p=battleship&n=4'",
                 "for battleship, not for down-or-right");
  expect_refusal("gen battleship >/dev/full", "Cannot write");
}

TEST_F(Commands, ListNamesEverything) {
  const Output json = sh("gridprobe list --json");
  const std::string text = sh("gridprobe list").out;
  EXPECT_THAT(text, Not(HasSubstr(".about")));
  int index = 0;
  for (const Problem* const problem : all_problems()) {
    const std::string at = "/problems/" + std::to_string(index++);
    EXPECT_EQ(json[at + "/id"], problem->id);
    EXPECT_EQ(json[at + "/families/0"], "random");
    EXPECT_EQ(json[at + "/solvers/0"], R"({"correct":true,"name":"textbook"})");
    EXPECT_THAT(json[at + "/solvers"], HasSubstr(R"("correct":false)"));
    EXPECT_THAT(text, HasSubstr(std::string(problem->families.back().name)));
  }
}

TEST_F(Commands, AGridSurvivesGenCheckAndLink) {
  for (const Problem* const problem : all_problems()) {
    const Family& family = problem->families.back();
    const Grid grid = generate(*problem, {&family, problem->sizes.usual, 10})->front();
    const Output result =
        sh("p=" + std::string(problem->alias) + "; gridprobe gen $p --seed 010 --family " +
           std::string(family.name) + R"( | sed 's/$/\r/' | gridprobe check $p - >grid.txt
           gridprobe check $p $(gridprobe link $p grid.txt))");
    EXPECT_EQ(result.out, write_test(*problem, {&grid, 1})) << result.err;
  }
}

TEST_F(Commands, LinksStartWithTheBase) {
  const std::string link = "gridprobe link down-or-right open.txt";
  EXPECT_THAT(sh(link).out, StartsWith("http://localhost:8023/#v=1"));
  EXPECT_THAT(sh("GRIDPROBE_URL=https://a.example/ " + link).out,
              StartsWith("https://a.example/#"));
  EXPECT_THAT(sh("GRIDPROBE_URL=https://a.example/ " + link + " --base 'https://b.example/#x'").out,
              StartsWith("https://b.example/#v=1"));
}

TEST_F(Commands, SolvePlaysAsTheBuiltInSolverDoes) {
  for (const Problem* const problem : all_problems()) {
    const std::string id(problem->id);
    const std::string run = "gridprobe run " + id + " '#p=" + id + "' --transcript - ";
    for (const Solver& solver : problem->solvers) {
      const std::string name = " --solver " + std::string(solver.name);
      const Output inside = sh(run + name);
      const Output outside = sh(run + "-- gridprobe solve " + id + name);
      EXPECT_THAT(inside.out, StartsWith("<"));
      EXPECT_EQ(outside.out, inside.out);
      EXPECT_EQ(outside.status, inside.status);
    }
  }
}

TEST_F(Commands, SolveStopsQuietlyWhenTheJudgeDoes) {
  for (const std::string input : {"3 BAD YES", "3"}) {
    const Output result = sh("echo " + input + " | gridprobe solve down-or-right");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.out + result.err, "? 2 1 3 3\n");
  }
  EXPECT_EQ(sh("echo 3  3 1  5 -1  3 | gridprobe solve battleship").out, "! -1 -1\n! -1 -1\n");
  expect_refusal("solve down-or-right <<E\n501\nE", "n = 501");
  EXPECT_THAT(sh("echo 3 maybe | gridprobe solve down-or-right").err, HasSubstr("“maybe”"));
}

TEST_F(Commands, AFailedRunCanBeReplayedFromItsLinkAndItsFile) {
  const Output first = judge_script("echo '? 1 1 2 2'; read n; read r; exit 7",
                                    "--save run.json --transcript run.interaction");
  EXPECT_EQ(read("run.interaction"), "<2\n>? 1 1 2 2\n<YES\n");
  EXPECT_THAT(first["/link"], HasSubstr("step=1"));
  for (const std::string& source : {"'" + first["/link"] + "'", std::string("run.json")}) {
    const Output again = sh("gridprobe run down-or-right --json " + source);
    EXPECT_EQ(again["/verdict"], "runtime-error");
    EXPECT_EQ(again["/message"], first["/message"]);
    EXPECT_EQ(sh("gridprobe run down-or-right --solver best " + source).status, 0);
  }
}

TEST_F(Commands, TheSummaryShowsStderrAsPlainText) {
  const Output result = sh(R"(gridprobe run down-or-right open.txt -- \
      sh -c "printf 'a \033[2J b\n' >&2; echo '? 2 2 1 1'")");
  EXPECT_THAT(result.out, StartsWith("Invalid query. Query 1 (? 2 2 1 1) is invalid."));
  EXPECT_THAT(result.out, testing::ContainsRegex("stderr  a .x1[bB].2J b\n +1  . 2 2 1 1  →  BAD"));
  EXPECT_THAT(result.out, Not(HasSubstr("\033")));
}

TEST_F(Commands, EscapeCodesInArgumentsNeverReachTheTerminal) {
  const std::string name = "a\033[2Jb";
  for (const char* const ending : {".cpp", ".txt", ".run"}) write(name + ending, "text");
  for (const char* const arguments :
       {"$e", "gen $e", "gen battleship --$e", "gen battleship --n $e",
        "gen battleship --family $e", "solve battleship --solver $e", "check battleship $e",
        "check battleship $e.txt", "link down-or-right open.txt --base $e",
        "run down-or-right open.txt --link --base $e", "run down-or-right open.txt --save $e/x",
        "run down-or-right open.txt -- $e", "run down-or-right open.txt -- $e.cpp",
        "run down-or-right open.txt -- ./$e.txt", "run down-or-right open.txt -- ./$e.run",
        "stress down-or-right --cases 1 --output $e.out",
        "interactor down-or-right --testlib $e out", "interactor down-or-right --kattis x y $e"}) {
    const Output result = sh("set -f; e='" + name + "'; chmod +x $e.run; gridprobe " + arguments);
    EXPECT_THAT(result.out + result.err, HasSubstr(R"(a\x1B[2Jb)")) << arguments;
    EXPECT_THAT(result.out + result.err, Not(HasSubstr("\033"))) << arguments;
  }
}

TEST_F(Commands, OnlyTerminalsGetColour) {
  if (sh("script -qec true /dev/null").status != 0) GTEST_SKIP() << "needs util-linux's script";
  const std::string run =
      " TERM=xterm script -qec 'gridprobe run down-or-right open.txt' /dev/null";
  EXPECT_THAT(sh("NO_COLOR=" + run).out, StartsWith("\033[1;32mAccepted."));
  EXPECT_THAT(sh("NO_COLOR=1" + run).out, StartsWith("Accepted."));
}

}  // namespace
}  // namespace gridprobe::cli
