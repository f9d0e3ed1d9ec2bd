#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/arguments/options.hpp"
#include "cli/judging/supervisor.hpp"
#include "core/formats/json/writer.hpp"
#include "core/scene.hpp"

// A judged run, for people and for scripts. `scene` holds the grids that it was played on.

namespace gridprobe::cli {

/// Moves `scene` to the step that shows a failure, or to the start of a run that was accepted.
void open_at_verdict(Scene& scene, const Run& run);

/// The verdict and its reason, then the queries that led to it, each after its stderr.
void print_run(const Scene& scene, const Played& played, const ReportOptions& options);

/// "  Label  value", in the summary's columns.
void print_fact(std::string_view label, std::string_view value);

/// How many queries of a failed game are shown without --verbose.
inline constexpr int last_queries = 5;
/// A line of a game, such as a query after its number.
void print_move(const std::string& label, const std::string& text);
void print_remarks(std::string_view remarks, bool verbose, std::string_view label = "stderr");

/// A test, or where a large one has been written. `file` is where the user asked for it.
void print_test(std::string_view label, const std::string& text, const std::string& file);
/// A short link, or else where the saved run has been written.
void print_replay(const std::string& link, const ReportOptions& options,
                  const std::function<std::string()>& saved_run);

/// How to play a program's run again with no judge.
void print_debugging(const Problem& problem, const Run& run, const PlayerOptions& player,
                     const ReportOptions& options);

/// Adds the run's fields to an open object, all but `message`.
void write_run(JsonWriter& json, const Scene& scene, const Played& played,
               const ReportOptions& options);

/// What the options may ask for. Each is made only if they do.
struct RunFiles {
  std::function<std::string()> transcript;
  std::function<std::string()> replies;
  std::function<std::string()> saved_run;
};
RunFiles files_of(const Scene& scene, const Run& run);

/// Adds those that go to stdout to an open object.
void embed_files(JsonWriter& json, const ReportOptions& options, const RunFiles& files);
/// Writes the others.
Result<void> write_files(const ReportOptions& options, const RunFiles& files);

/// Whether a file goes to stdout, which then has no room for a summary.
bool takes_stdout(const ReportOptions& options);

/// "n = 5", and m where boards need not be square.
std::string size_text(const Problem& problem, Size size);

}  // namespace gridprobe::cli
