#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "brought/picture/reading.hpp"
#include "core/formats/json/wire.hpp"
#include "core/play/verdict.hpp"

// A run on a brought problem as it is stored. We cannot judge it again, so its verdict is only
// what its writer recorded. docs/formats.md describes the formats.

namespace gridprobe::brought {

/// The name of every brought problem, in links and in JSON.
inline constexpr std::string_view own_id = "own";

struct SourceFile {
  std::string path;
  std::string text;
  GRIDPROBE_FIELDS(path, text)
};

/// Where a program was at each turn.
struct Lines {
  std::string path;   ///< Of its source.
  std::string trace;  ///< As `write_trace` has it. The solution's site 0 is its first query.
  GRIDPROBE_FIELDS(path, trace)
};

struct Replay {
  std::string title = {};
  std::string test_name = {};
  std::string test = {};
  std::string player = {};      ///< The solution's name. Empty for play by hand.
  std::string transcript = {};  ///< As `write_transcript` has it.
  int queries = 0;              ///< More than the transcript has, if that was cut.
  std::optional<Verdict> verdict = {};
  std::string message = {};
  std::optional<std::string> score = {};
  std::vector<SourceFile> files = {};  ///< The package, if its writer chose to include it.
  std::optional<Lines> solution_lines = {};
  std::optional<Lines> judge_lines = {};
  GRIDPROBE_FIELDS(title, test_name, test, player, transcript, queries, verdict, message, score,
                   files, solution_lines, judge_lines)
};

/// A replay, and how it is shown.
struct Showing {
  Replay replay = {};
  Reading reading = {};
  int step = 0;
  bool shows_test = true;
  GRIDPROBE_FIELDS(replay, reading, step, shows_test)
};

inline constexpr std::size_t max_replay_megabytes = 64;

std::string write_saved_replay(const Showing& showing);

/// The part of a link's fragment that holds a replay: costly to make, and the same at every step.
/// Absent if no link has room for it. Much stderr is left out, but never a directive.
std::optional<std::string> pack_replay(Replay replay);
std::string replay_fragment(std::string_view packed, Reading reading, bool shows_test, int step);

/// Whether `text` is a link or a saved run of a brought problem, whole or not.
bool looks_like_replay(std::string_view text);
Result<Showing> read_replay(std::string_view bytes);

}  // namespace gridprobe::brought
