// With --cases and no --time, a search reads no clock, so these hold on a machine of any speed.

#include "cli/shell.hpp"
#include "core/fixtures.hpp"
#include "core/words/strings.hpp"
#include "problems/registry.hpp"

namespace gridprobe::cli {
namespace {

class StressCommand : public Shell {
 protected:
  Output stress(std::string_view problem, const std::string& rest) const {
    return sh("gridprobe stress " + std::string(problem) + " --json " + rest);
  }

  /// Expects the mistake to be caught and shrunk to size `n`, on a grid that breaks it again.
  Output expect_caught(const std::string& problem, const std::string& mistake,
                       const std::string& verdict, int n, const std::string& options = "") const {
    SCOPED_TRACE(mistake);
    const std::string program = " -- " + contestant(problem) + " " + mistake;
    Output result = stress(problem, "--cases 9999 --output hack.txt " + options + program);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result["/verdict"], verdict);
    EXPECT_EQ(result["/n"], std::to_string(n));
    EXPECT_EQ(result["/repeatable"], "true");
    EXPECT_EQ(read("hack.txt"), result["/grid"]);
    EXPECT_EQ(sh("gridprobe run " + problem + " hack.txt --json" + program)["/verdict"], verdict);
    return result;
  }
};

TEST_F(StressCommand, WrongSolversAreCaughtAtTheirSmallestSize) {
  for (const Problem* const problem : all_problems()) {
    for (const Solver& solver : problem->solvers) {
      // A fault at the largest size alone takes minutes to shrink under the sanitizers.
      if (solver.correct() || least_failing_n(*problem, solver) == problem->sizes.max) continue;
      const Output result =
          stress(problem->id, "--cases 99999 --solver " + std::string(solver.name));
      EXPECT_EQ(result.status, 1) << solver.name;
      const std::string id(problem->id);
      const std::vector<Grid> found = read_test(*problem, result["/grid"]).value();
      EXPECT_THAT(largest_n({found}), is_least_failing_n(*problem, solver)) << solver.name;
      EXPECT_EQ(sh("gridprobe check " + id + " '" + result["/link"] + "'").out, result["/grid"]);
      EXPECT_EQ(sh("gridprobe run " + id + " '" + result["/link"] + "' --json")["/message"],
                result["/message"]);
    }
  }
}

TEST_F(StressCommand, CorrectSolversAreNotBlamed) {
  for (const Problem* const problem : all_problems()) {
    const Output result = stress(problem->id, "--cases 4000 --max-n 8 --solver best");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result["/verdict"], "accepted");
    EXPECT_EQ(result["/tested"], "4000");
    EXPECT_EQ(result["/tiny_tested"], result["/tiny_total"]);
    EXPECT_EQ(result["/grid"], "<absent>");
  }
}

TEST_F(StressCommand, SuccessReportsTheWorstCountAtTheLargestSize) {
  const Output result =
      sh("gridprobe stress palindromic-paths --cases 180 -- " + contestant("palindromic-paths"));
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, StartsWith("Accepted. No failure in 180 runs, up to n = 49."));
  EXPECT_THAT(result.out, HasSubstr("at most 2400 of 2401 at n = 49"));
}

TEST_F(StressCommand, TheNumberOfJobsChangesNothing) {
  for (const std::string arguments :
       {"--solver scan --cases 9999 --seed 5", "--solver best --cases 300 --climb --max-n 12"}) {
    const Output alone = stress("battleship", arguments + " --jobs 1");
    EXPECT_THAT(alone["/link"], StartsWith("http"));
    EXPECT_EQ(stress("battleship", arguments + " --jobs 7").out, alone.out);
  }
}

TEST_F(StressCommand, TheClimbFindsCostlierGrids) {
  const auto queries_after = [&](const std::string& cases) {
    return parse_integer(
        stress("battleship", "--climb --max-n 20 --solver best --cases " + cases)["/queries"]);
  };
  EXPECT_GT(queries_after("1000"), queries_after("40").value());
}

TEST_F(StressCommand, CatchesMistakesOnTinyGrids) {
  EXPECT_EQ(expect_caught("down-or-right", "prefers-up", "wrong-answer", 2)["/grid"],
            "2\n..\n..\n");
  expect_caught("down-or-right", "no-flush", "idle", 2);
  expect_caught("down-or-right", "one-move-too-many", "invalid-query", 2);
  expect_caught("palindromic-paths", "always-the-first-four", "wrong-answer", 3);
  EXPECT_EQ(expect_caught("battleship", "no-odd-case", "wrong-answer", 3)["/smallest"], "true");
}

TEST_F(StressCommand, CatchesAMistakeThatNeedsALargeGrid) {
  const Output result = expect_caught("palindromic-paths", "rows-in-16-bits", "wrong-answer", 17);
  EXPECT_EQ(result["/shrunk_fully"], "true");
  EXPECT_EQ(result["/smallest"], "false");
}

TEST_F(StressCommand, CatchesAMistakeThatNeedsASecondGame) {
  const Output result =
      expect_caught("battleship", "verdict-not-read", "wrong-answer", 4, "--max-n 4");
  EXPECT_THAT(result["/message"], StartsWith("Game 2 of 2"));
  EXPECT_THAT(result["/link"], HasSubstr("game=2"));
}

TEST_F(StressCommand, ReportsAProgramThatDiffersOnARerun) {
  const Output failing = stress("down-or-right", R"(--jobs 1 --cases 3 -- \
      sh -c 'mkdir once && exit 1; exec gridprobe solve down-or-right')");
  EXPECT_EQ(failing.status, 1);
  EXPECT_EQ(failing["/repeatable"], "false");
  EXPECT_EQ(failing["/verdict"], "runtime-error");
  EXPECT_EQ(failing["/unsteady"], "true");
  EXPECT_EQ(failing["/shrunk_fully"], "false");
  EXPECT_THAT(failing["/message"], HasSubstr("behaved differently on a rerun"));

  const Output passing = stress("down-or-right", R"(--cases 1 -- \
      sh -c 'mkdir twice && exec gridprobe solve down-or-right --solver best
             exec gridprobe solve down-or-right')");
  EXPECT_EQ(passing.status, 0);
  EXPECT_EQ(passing["/repeatable"], "false");
}

TEST_F(StressCommand, OneSlowRunIsNotBlamed) {
  const Output result = stress("down-or-right", R"(--cases 1 --wall-limit 0.5 -- \
      sh -c 'mkdir once && sleep 60; exec gridprobe solve down-or-right')");
  EXPECT_EQ(result["/verdict"], "accepted");
  EXPECT_EQ(result["/dismissed"], "1");
  EXPECT_THAT(result["/hint"], HasSubstr("near the time limit"));
}

TEST_F(StressCommand, JobsThatShareAFileAreNotBlamed) {
  // The first to take the lock keeps it until another has tripped over it.
  write("locks.sh", R"(mkdir lock || { touch met; exit 1; }
      until [ -e met ]; do sleep 0.01; done
      rmdir lock; exec gridprobe solve down-or-right)");
  const Output result = stress("down-or-right", "--cases 20 --jobs 2 -- sh locks.sh");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result["/tested"], "20");
  EXPECT_EQ(result["/dismissed"], "1");
  EXPECT_THAT(result["/hint"], HasSubstr("-j 1"));
}

TEST_F(StressCommand, TheSummaryEndsWithTheGridInHackFormat) {
  const Output result = sh("gridprobe stress down-or-right --solver always-vertical");
  EXPECT_THAT(result.out, HasSubstr("Replay    http://localhost:8023/#"));
  EXPECT_THAT(result.out, testing::EndsWith("\n\n2\n..\n..\n"));
}

TEST_F(StressCommand, SaysWhichSizesWereNeverTried) {
  EXPECT_THAT(sh("gridprobe stress down-or-right --cases 2").out,
              HasSubstr("Warning: The sizes from n = 3 to 500 were never tried."));
  const Output whole = stress("down-or-right", "--cases 2 --max-n 2");
  EXPECT_THAT(whole["/message"], Not(HasSubstr("never tried")));
  EXPECT_EQ(whole["/largest_n"], "2");
  EXPECT_EQ(whole["/interrupted"], "false");
}

TEST_F(StressCommand, AnInterruptedSearchSaysSo) {
  const Output result = stress("down-or-right", R"(--jobs 1 -- \
      sh -c 'mkdir once || kill $PPID; exec gridprobe solve down-or-right')");
  EXPECT_EQ(result.status, 143);
  EXPECT_EQ(result["/interrupted"], "true");
  EXPECT_EQ(result["/largest_n"], "2");
}

}  // namespace
}  // namespace gridprobe::cli
