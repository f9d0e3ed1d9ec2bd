#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridprobe::brought {

enum class Side : std::uint8_t { judge, solution };

/// Something that each side has one of.
template <class T>
struct Sides {
  T judge;
  T solution;

  T& operator[](Side side) { return side == Side::judge ? judge : solution; }
  const T& operator[](Side side) const { return side == Side::judge ? judge : solution; }
};

/// What the solution writes between two messages of the judge, and the second of those.
struct Turn {
  Sides<std::string> said;
  /// The solution's stderr before its query, and the judge's from then until the next.
  Sides<std::string> remarks;
};

/// The most that either side may write to the other.
inline constexpr int max_output_megabytes = 64;

/// What two programs say to each other. Turn 0 has no query, only the judge's opening.
class Transcript {
 public:
  /// Past either, turns are counted and not kept.
  static constexpr std::size_t max_turns = 250'000;
  static constexpr std::size_t max_bytes = std::size_t{12} << 20U;
  /// Of each side's stderr. Past this, as much again is kept of directives alone.
  static constexpr std::size_t max_remark_bytes = std::size_t{1} << 20U;

  /// Both take pieces of any size.
  void hear(Side side, std::string_view bytes);
  void overhear(Side side, std::string_view bytes);
  /// Call when a side has ended, which ends its last line of stderr.
  void end(Side side);

  std::span<const Turn> turns() const { return turns_; }
  /// The solution's turns, kept or not.
  int queries() const { return queries_; }
  std::optional<Side> last_speaker() const { return last_speaker_; }
  /// The solution's stderr after its last query.
  const std::string& last_remarks() const { return waiting_remarks_; }
  /// The end of a side's stderr, however much came before, less directives.
  std::string last_words(Side side) const;

 private:
  struct Stderr {
    std::string line;  ///< Unfinished.
    std::string tail;
    std::size_t bytes = 0;
  };

  bool is_full() const { return turns_.size() <= static_cast<std::size_t>(queries_); }
  void keep_line(Side side);

  std::vector<Turn> turns_{1};
  Sides<Stderr> stderr_;
  std::string waiting_remarks_;
  std::optional<Side> last_speaker_;
  std::size_t bytes_ = 0;
  int queries_ = 0;
};

enum class Remarks : std::uint8_t { none, directives, all };

/// A line for each line written: the judge's after '<' and the solution's after '>', as in Kattis's
/// .interaction files. Their stderr comes after '%' and '#'.
std::string write_transcript(const Transcript& transcript, Remarks remarks);
/// Absent if a line starts otherwise.
std::optional<Transcript> read_transcript(std::string_view text);

/// All that the judge wrote, as input for a debugger.
std::string judges_lines(const Transcript& transcript);

}  // namespace gridprobe::brought
