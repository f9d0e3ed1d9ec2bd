// Interactors and packages that the user brings, and the table.

#include <string>

#include "cli/shell.hpp"

namespace gridprobe::cli {
namespace {

/// The test is "n secret". A guess gets "up" or "down", until it is right.
constexpr std::string_view guessing_judge = R"(read n secret <"$1"; echo $n
while read guess; do
  [ "$guess" = $secret ] && { echo yes; echo "ok found" >&2; echo $guess >"$2"; exit 0; }
  [ "$guess" -ge 1 ] 2>/dev/null || { echo "wrong answer bad guess" >&2; exit 1; }
  [ $guess -lt $secret ] && echo up || echo down
done
exit 2
)";

class Brought : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("p/interactor.sh", guessing_judge);
    write("p/gen.sh", "printf '%s %s' $1 $(($2 % $1 + 1))");
    write("p/tests/1.in",
          "\xef\xbb\xbf"
          "9 3\r\n");
    write("p/tests/2.in", "9 7\n");
    write("up.sh", "read n; g=1; while echo $g; read r && [ $r != yes ]; do g=$((g + 1)); done");
    write("five.sh",
          "read n; for g in 1 2 3 4 5; do echo $g; read r; [ $r = yes ] && exit; done; echo 0");
  }

  Output duel(std::string_view judge, std::string_view solution,
              const std::string& options = "") const {
    write("judge.sh", judge);
    write("solution.sh", solution);
    return sh("gridprobe run --json --interactor judge.sh p/tests/1.in " + options +
              " -- solution.sh");
  }
};

TEST_F(Brought, APackageIsRunOnAllItsTestsUpToTheFirstFailure) {
  const Output right = sh("gridprobe run p --json --transcript - -- up.sh");
  EXPECT_EQ(right["/verdict"], "accepted");
  EXPECT_EQ(right["/queries"], "7");
  EXPECT_THAT(right["/transcript"], StartsWith("<9\n>1\n<up\n"));
  EXPECT_THAT(right.err, HasSubstr("with your rights"));
  const Output wrong = sh("gridprobe run p --json -- five.sh");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(wrong["/test"], "2");
  EXPECT_THAT(wrong["/message"], HasSubstr("wrong answer bad guess"));
  EXPECT_EQ(sh("gridprobe run p '" + wrong["/link"] + "' --json -- up.sh")["/queries"], "7");
  EXPECT_EQ(sh("gridprobe run p 1 -- five.sh").status, 0);
  EXPECT_EQ(sh("gridprobe gen p --n 5 --seed 2; ls -d gridprobe-*").out, "5 3\n");
}

TEST_F(Brought, TheFirstCauseWinsAndABrokenJudgeIsNeverTheSolutionsFault) {
  struct Fault {
    std::string_view judge, solution, verdict, words;
  };
  for (const auto& [judge, solution, verdict, words] : std::initializer_list<Fault>{
           {guessing_judge, "echo -1; exit 3", "wrong-answer", "bad guess"},
           {guessing_judge, "echo -1; while :; do :; done", "wrong-answer", "bad guess"},
           {guessing_judge, "echo 1; exit 3", "runtime-error", "exit code 3"},
           {guessing_judge, "echo 3; cat >/dev/null; kill -SEGV $$", "runtime-error",
            "had no objection"},
           {guessing_judge, "echo 1", "protocol-error", "cannot read"},
           {guessing_judge, "read n; read m", "idle", "The interactor spoke last: “9”"},
           {guessing_judge, "read n; printf 4; read m", "idle", "The solution spoke last: “4”"},
           {guessing_judge, "while :; do :; done", "time-limit", "0.2 s"},
           {guessing_judge, "sleep 99", "time-limit", "of waiting"},
           {"cat >/dev/null", "yes $(printf %0999d 1)", "protocol-error", "more than 64 MB"},
           {"read x", "read y", "idle", "neither has written"},
           {"kill -SEGV $$", "read n || exit 1", "judge-error", "Segmentation"},
           {"sleep 99", "read n", "judge-error", "of waiting"},
           {"yes $(printf %0999d 1)", "cat >/dev/null", "judge-error", "more than 64 MB"},
           {"echo 1; exec >&-; read x", "cat", "accepted", "accepts"},
       }) {
    const bool floods = words.contains("MB");
    const Output result =
        duel(judge, solution, floods ? "--time-limit 20" : "--time-limit 0.2 --wall-limit 0.5");
    EXPECT_EQ(result["/verdict"], verdict) << solution;
    EXPECT_THAT(result["/message"], HasSubstr(words));
    EXPECT_EQ(result.status, verdict == "judge-error" ? 2 : verdict == "accepted" ? 0 : 1);
  }
}

TEST_F(Brought, NoProcessOfEitherSideIsLeft) {
  duel("setsid sleep 99 & echo $! >a; echo; read x; exit 1",
       "setsid sleep 99 & echo $! >b; echo x; wait");
  EXPECT_EQ(sh("cat a b | wc -l; for p in $(cat a b); do kill -0 $p && echo alive; done").out,
            "2\n");
}

TEST_F(Brought, KattisHasItsOwnStatusesFilesAndScores) {
  const std::string judge =
      "[ -f $2 ] && echo fine >$3judgemessage.txt; echo 2.5e0 >$3score.txt; exit ";
  const Output scored = duel(judge + "42", "true");
  EXPECT_EQ(scored["/score"], "2.5");
  EXPECT_THAT(scored["/message"], HasSubstr("fine"));
  EXPECT_EQ(duel(judge + "43", "true")["/verdict"], "wrong-answer");
  EXPECT_EQ(duel(judge + "0", "true")["/verdict"], "judge-error");
  EXPECT_EQ(duel("exit 42", "true", "--testlib")["/verdict"], "judge-error");
}

TEST_F(Brought, TheCheckerHasTheLastWordAndTheValidatorTheFirst) {
  write("p/checker.sh",
        "read guess <$2; [ $guess -lt 5 ] || { echo wrong answer too high >&2; exit 1; }");
  EXPECT_THAT(sh("gridprobe run p --json -- up.sh")["/message"], HasSubstr("The checker rejects"));
  write("p/validator.sh", "echo too small >&2; exit 3");
  const Output result = sh("gridprobe run p --json -- up.sh");
  EXPECT_EQ(result["/verdict"], "invalid-test");
  EXPECT_EQ(result.status, 2);
}

TEST_F(Brought, TestlibIsAskedForOnceAndACompiledJudgeIsKept) {
  write("judge.c", "#include \"testlib.h\"\nint main(void) { return STATUS; }\n");
  write("lib.h", "/* registerInteraction */\n#define STATUS 0\n");
  write(
      "gcc",
      "#!/bin/sh\ncase \"$*\" in *' -E '*) ;; *) echo called >>calls;; esac\nPATH=${PATH#*:} exec "
      "gcc \"$@\"\n");
  const std::string run =
      "chmod +x gcc; PATH=$PWD:$PATH gridprobe run --interactor judge.c open.txt ";
  EXPECT_THAT(sh(run + "-- true").err, HasSubstr("--testlib-header FILE"));
  EXPECT_EQ(sh("rm calls; " + run + "--testlib-header lib.h -- true").status, 0);
  EXPECT_EQ(sh("rm lib.h; " + run + "-- true").status, 0);
  EXPECT_EQ(read("calls"), "called\n");
  write("judge.c", "int main(void) { return missing; }\n");
  EXPECT_THAT(sh(run + "-- true").out, StartsWith("Judge error. The interactor does not compile"));
}

TEST_F(Brought, AKattisPackagesScriptsAreFollowedAndItsPromisesHeld) {
  write("k/problem.yaml", "type: interactive");
  write("k/output_validator/build",
        "#!/bin/sh\r\nprintf '#!/bin/sh\\nread x; exit $x' >run; chmod +x run\r\n");
  write("k/data/secret/1.in", "");
  write("k/submissions/accepted/a.sh", "echo 42");
  write("k/submissions/wrong_answer/b.sh", "echo 43");
  EXPECT_EQ(sh("gridprobe table k").status, 0);
  write("k/submissions/wrong_answer/c.sh", "echo 42");
  const Output result = sh("gridprobe table k");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("c.sh: Accepted, but it promises wrong_answer."));
}

TEST_F(Brought, ASearchShrinksAndTriesEarlierFailuresFirst) {
  const std::string stress =
      "gridprobe stress --interactor p/interactor.sh --generator 'p/gen.sh {n} {seed}' --json ";
  const Output found = sh(stress + "--min-n 4 -- five.sh");
  EXPECT_EQ(found["/grid"], "6 6\n");
  EXPECT_EQ(found["/earlier"], "false");
  const Output again = sh(stress + "--min-n 6 --cases 1 -- five.sh");
  EXPECT_EQ(again["/earlier"], "true");
  EXPECT_EQ(sh(stress + "--cases 9 --afresh -- five.sh")["/tested"], "9");
  write("v.sh", "read n x; [ $x != 2 ]");
  EXPECT_EQ(sh(stress + "--validator v.sh --max-n 4 -- up.sh")["/verdict"], "invalid-test");
}

TEST_F(Brought, NoRunFindsTheFilesOfAnEarlierOne) {
  for (const std::string litter : {"judgemessage.txt", "own", "../own"}) {
    write("judge.sh", "[ -z \"$(ls $3)\" ] && [ ! -e $3../own ] && [ ! -s $2 ] || exit 43\n" +
                          ("echo x | tee $2 >$3" + litter) + "; exit 42");
    const Output result =
        sh("gridprobe stress --kattis --interactor judge.sh --generator 'p/gen.sh {n} {seed}' "
           "--cases 3 --jobs 1 --afresh --json -- true");
    EXPECT_EQ(result["/verdict"], "accepted") << litter;
    EXPECT_EQ(result["/tested"], "3");
    EXPECT_EQ(sh("ls -d gridprobe-*").out, "");
  }
}

TEST_F(Brought, TheTableSearchesAndKeepsFewTests) {
  const Output own = sh("gridprobe table p up.sh 'bash five.sh' --json --keep kept --csv t.csv");
  EXPECT_EQ(own.status, 1);
  EXPECT_EQ(own["/programs/1/verdict"], "wrong-answer");
  EXPECT_EQ(own["/programs/1/tests/0/queries"], "3");
  EXPECT_EQ(sh("cat kept/*").out, "9 7\n");
  EXPECT_THAT(read("t.csv"), HasSubstr("\"bash five.sh\",\"2\",wrong-answer,6"));

  write("dr.sh", "read n; echo '! DR'");
  const Output ours =
      sh("gridprobe table down-or-right textbook dr.sh --cases 30 --max-n 4 --json --keep grids");
  EXPECT_EQ(ours["/programs/0/verdict"], "accepted");
  EXPECT_EQ(sh("gridprobe table down-or-right --tests grids textbook").status, 0);
  EXPECT_EQ(sh("gridprobe table down-or-right --tests grids dr.sh").status, 1);
  EXPECT_EQ(
      sh("echo 2 x >grids/bad.in; gridprobe table down-or-right --tests grids textbook").status, 2);
}

}  // namespace
}  // namespace gridprobe::cli
