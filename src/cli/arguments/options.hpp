#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// What the user asked for, as typed. An empty string is an option that was not given.

namespace gridprobe::cli {

/// The exit statuses of every command but `interactor`, which follows its convention.
inline constexpr int exit_done = 0;
inline constexpr int exit_solution_failed = 1;
inline constexpr int exit_bad_input = 2;

/// What testlib takes for a failure of the judge.
inline constexpr int exit_testlib_failure = 3;

struct ListOptions {
  bool json = false;
};

struct GenOptions {
  std::optional<int> n;
  std::string family;
  std::uint64_t seed = 1;
  std::optional<int> k;
  std::optional<int> m;
  int games = 1;
};

struct CheckOptions {
  std::string grid;
};

struct SolveOptions {
  std::string solver;
};

/// Who plays: a program within limits, or else a built-in solver.
struct PlayerOptions {
  std::string solver;
  std::vector<std::string> command;
  std::optional<std::chrono::microseconds> time_limit;
  std::optional<std::chrono::microseconds> wall_limit;
  std::optional<int> memory_limit;
};

/// What to report of a run, and where.
struct ReportOptions {
  bool json = false;
  bool verbose = false;
  std::string transcript;
  std::string save;
  std::string replies;
  std::string base;

  std::vector<std::string> files() const { return {transcript, save, replies}; }
};

struct RunOptions {
  std::string grid;
  PlayerOptions player;
  ReportOptions report;
  bool link = false;
};

struct StressOptions {
  PlayerOptions player;
  ReportOptions report;
  std::uint64_t seed = 1;
  std::optional<std::chrono::microseconds> time;
  std::optional<std::size_t> cases;
  std::optional<int> min_n;
  std::optional<int> max_n;
  std::optional<int> jobs;
  bool climb = false;
  bool afresh = false;  ///< Leave out the failures of earlier searches.
  std::string output;

  std::vector<std::string> files() const {
    return {report.transcript, report.save, report.replies, output};
  }
};

struct TableOptions {
  std::vector<std::string> programs;
  std::string tests;
  std::string keep;
  std::string csv;
  /// For the search where there are no tests. It has the limits and the report's options too.
  StressOptions search;
};

struct LinkOptions {
  std::string grid;
  std::string solver;
  std::optional<int> step;
  std::string base;
};

struct PictureOptions {
  std::string link;
  std::string output;
  std::optional<int> step;
  std::string strip;
  int width = 640;
};

struct InteractorOptions {
  bool testlib = false;
  bool kattis = false;
  bool appes = false;  ///< testlib's report is XML.
  std::optional<std::chrono::microseconds> wall_limit;
  std::vector<std::string> arguments;
};

/// The commands that are about one problem.
using ProblemOptions = std::variant<GenOptions, CheckOptions, SolveOptions, RunOptions,
                                    StressOptions, TableOptions, LinkOptions, InteractorOptions>;

/// The programs of a problem that the user brings. All but the interactor may stand in for those
/// of a package.
struct BroughtOptions {
  std::string interactor;
  std::string checker;
  std::string validator;
  std::string generator;
  bool testlib = false;
  bool kattis = false;
  std::string testlib_header;

  bool operator==(const BroughtOptions&) const = default;
};

struct Invocation {
  std::string problem;  ///< One of ours, or a package. Empty with an interactor.
  BroughtOptions brought;
  std::variant<ListOptions, PictureOptions, ProblemOptions> options;
};

/// `arguments` without those that follow FEEDBACK_DIR in `interactor --kattis`. They come from the
/// problem package, and are not ours to read, whatever they look like.
std::span<const std::string> without_validator_flags(std::span<const std::string> arguments);

/// Reads the words after the program's name. If they ask for help or make no sense, it says so and
/// gives the exit status instead.
std::expected<Invocation, int> parse_arguments(std::span<const std::string> arguments);

}  // namespace gridprobe::cli
