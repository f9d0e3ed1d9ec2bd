#include "cli/console.hpp"
#include "cli/shell.hpp"

namespace gridprobe::cli {
namespace {

class Interactor : public Shell {
 protected:
  /// Joins the interactor to a solution by two pipes, as a judging system does.
  Output interact(const std::string& arguments, const std::string& solution) const {
    return sh("rm -f pipe; mkfifo pipe; sh -c " + shell_word(solution) +
              " <pipe | gridprobe interactor " + arguments + " >pipe");
  }

  void expect_testlib(const std::string& solution, int status, const std::string& start) const {
    const Output result = interact("down-or-right --testlib open.txt output.txt", solution);
    EXPECT_EQ(result.status, status) << solution;
    EXPECT_THAT(result.err, StartsWith(start));
    EXPECT_NE(read("output.txt"), "<absent>");
  }

  void expect_kattis(const std::string& solution, int status, const std::string& words) const {
    sh("mkdir -p feedback");
    EXPECT_EQ(interact("down-or-right --kattis open.txt 1.ans feedback/", solution).status, status);
    EXPECT_THAT(read("feedback/judgemessage.txt"), HasSubstr(words));
  }
};

TEST_F(Interactor, FollowsTestlib) {
  expect_testlib("gridprobe solve down-or-right", 0, "ok The answer is right");
  expect_testlib("printf '! DR'", 0, "ok ");
  expect_testlib("echo '! DD'", 1, "wrong answer ");
  expect_testlib("yes '? 1 1 2 2'", 1, "wrong answer Query 9 ");
  expect_testlib("echo hello", 2, "wrong output format ");
  expect_testlib("exec <&-; echo '? 1 1 2 2'", 2, "wrong output format The program ended");
}

TEST_F(Interactor, TestlibsReportTakesTheMessage) {
  const Output result = interact("down-or-right --testlib open.txt out ans report", "echo '! DR'");
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(read("report"), StartsWith("ok "));
}

TEST_F(Interactor, FollowsKattis) {
  expect_kattis("gridprobe solve down-or-right", 42, "is right");
  expect_kattis("echo '! DD'", 43, "is wrong");
  expect_kattis("true", 43, "ended before");
  // It must not wait for the solution, which here ends only when the interactor has.
  expect_kattis("echo '? 0 0 0 0'; cat >heard; :", 43, "Query 1 ");
  EXPECT_EQ(read("heard"), "2\nBAD\n");
}

TEST_F(Interactor, ABadTestIsTheJudgesFailure) {
  write("open.txt", "2\n.#\n#.\n");
  expect_testlib("true", 3, "FAIL open.txt: ");
  expect_kattis("true", 2, "open.txt: ");
  EXPECT_EQ(sh("gridprobe interactor down-or-right --testlib open.txt").status, 3);
  EXPECT_EQ(sh("gridprobe interactor no-such-problem --testlib open.txt out").status, 3);
  EXPECT_THAT(sh("gridprobe interactor down-or-right open.txt out").err, HasSubstr("--testlib"));
}

TEST_F(Interactor, PlaysSeveralGames) {
  sh("{ echo 3; for n in 4 7 10; do gridprobe gen battleship --n $n; done; } >games.txt");
  const Output result =
      interact("battleship --testlib games.txt out", "gridprobe solve battleship");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("Game 3 of 3"));
}

TEST_F(Interactor, AppesMakesTheReportXml) {
  EXPECT_EQ(interact("down-or-right --testlib open.txt out ans report -appes", "echo '<'").status,
            2);
  EXPECT_THAT(read("report"),
              HasSubstr(R"(<result outcome = "presentation-error">The program wrote “&#60;”)"));
}

TEST_F(Interactor, NeverOverwritesItsInput) {
  const std::string grid = read("open.txt");
  EXPECT_EQ(sh("gridprobe interactor down-or-right --testlib open.txt open.txt </dev/null").status,
            3);
  EXPECT_EQ(read("open.txt"), grid);
}

}  // namespace
}  // namespace gridprobe::cli
