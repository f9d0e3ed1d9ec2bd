#pragma once

namespace gridprobe::cli {

struct CommandHelp {
  const char* name;
  const char* summary;
  const char* examples;  ///< Follows the list of options.
};

inline constexpr CommandHelp gridprobe_help{
    "gridprobe", "Judge programs on interactive grid problems, and find the grids that break them.",
    R"(Examples:
  gridprobe list
  gridprobe gen PROBLEM --n 9 > grid.txt
  gridprobe run PROBLEM grid.txt -- python3 solution.py
  gridprobe stress PROBLEM -- ./solution
  gridprobe table package.zip

PROBLEM may be a Kattis or Polygon package, as a folder or a zip. Its programs run with your rights.

Exit status: 0 accepted or done, 1 the solution failed, 2 bad usage or input, or a broken judge.)"};

inline constexpr CommandHelp list_help{
    "list", "List the problems with their limits, grid families and solvers",
    R"(Examples:
  gridprobe list
  gridprobe list --json)"};

inline constexpr CommandHelp gen_help{"gen", "Write a valid grid", R"(Examples:
  gridprobe gen PROBLEM --n 9 > grid.txt
  gridprobe gen PROBLEM --n 49 --family random --seed 7)"};

inline constexpr CommandHelp check_help{
    "check", "Print a grid in canonical form, or say why it is not valid", R"(Examples:
  gridprobe check PROBLEM pasted.txt > hack.txt
  gridprobe check PROBLEM 'LINK')"};

inline constexpr CommandHelp solve_help{"solve", "Be a contestant on stdin and stdout",
                                        R"(Examples:
  gridprobe solve PROBLEM --solver best
  gridprobe run PROBLEM grid.txt -- gridprobe solve PROBLEM)"};

inline constexpr CommandHelp run_help{
    "run", "Judge a program or a built-in solver on one grid",
    R"(The program to judge comes last, after --: a command, or one source file.

Examples:
  gridprobe run PROBLEM grid.txt -- solution.cpp
  gridprobe run PROBLEM grid.txt --replies replies.txt -- ./solution
  gridprobe run PROBLEM grid.txt --time-limit 5 --verbose -- python3 solution.py
  gridprobe gen PROBLEM --n 9 | gridprobe run PROBLEM - --solver best --link
  gridprobe run --interactor interactor.cpp test.txt -- solution.py
  gridprobe run package.zip -- solution.cpp          (all its tests)

A package's programs run with your rights: this is no sandbox.)"};

inline constexpr CommandHelp stress_help{
    "stress", "Find a grid that breaks a program, and shrink it",
    R"(The program to judge comes last, after --: a command, or one source file.

Examples:
  gridprobe stress PROBLEM -- ./solution
  gridprobe stress PROBLEM --time 60 --seed 2 --output hack.txt -- python3 solution.py
  gridprobe stress PROBLEM --min-n 6 -- Main.java
  gridprobe stress PROBLEM --climb --max-n 30 -- ./solution
  gridprobe stress --interactor interactor.cpp --generator 'gen.py {n} {seed}' -- solution.cpp)"};

inline constexpr CommandHelp table_help{"table", "Judge several programs on several tests",
                                        R"(Examples:
  gridprobe table PROBLEM right.cpp greedy.py --keep tests
  gridprobe table package.zip                         (its submissions, against their promises)
  gridprobe table --interactor interactor.cpp --tests tests a.cpp 'pypy3 b.py')"};

inline constexpr CommandHelp link_help{"link", "Print a playground link for a grid", R"(Examples:
  gridprobe link PROBLEM grid.txt
  gridprobe link PROBLEM grid.txt --solver best --step 12 --base https://example.org/gridprobe/)"};

inline constexpr CommandHelp picture_help{
    "picture", "Draw a link as the Share dialog would, in SVG", R"(Examples:
  gridprobe picture 'p=PROBLEM&n=8&step=5&view=truth' -o figure.svg
  gridprobe picture run.json --strip 1,4,last -o steps.svg)"};

inline constexpr CommandHelp interactor_help{
    "interactor", "Be the interactor for a judging system, on stdin and stdout",
    R"(Exit status with --testlib: 0 accepted, 1 wrong answer, 2 wrong format, 3 judge failure.
Exit status with --kattis: 42 accepted, 43 rejected, anything else a judge failure.

Examples:
  gridprobe interactor PROBLEM --testlib grid.txt output.txt
  gridprobe interactor PROBLEM --wall-limit 5 --testlib grid.txt /dev/null
  gridprobe interactor PROBLEM --kattis 1.in 1.ans feedback/)"};

}  // namespace gridprobe::cli
