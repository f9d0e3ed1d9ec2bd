#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board/mark.hpp"
#include "core/play/directive.hpp"
#include "core/play/run.hpp"

// The directives of a whole run: how they are gathered and stored, and what they show.

namespace gridprobe {

/// Picks the directives out of a program's stderr, up to the limits of a run.
class Script {
 public:
  static constexpr std::size_t max_directives = 50'000;
  static constexpr std::size_t max_bytes = std::size_t{1} << 20U;

  /// Takes stderr in pieces of any size. `run` is the run so far.
  void overhear(std::string_view bytes, const Run& run);
  /// False if `line` is no directive. `game` is an index.
  bool add(std::string_view line, std::size_t game, int query);
  /// Whether directives were left out for the limits.
  bool is_cut() const { return cut_; }

  /// Hands the directives over to `run`, which has ended.
  void give_to(Run& run) &&;

 private:
  std::vector<std::pair<std::size_t, Directive>> directives_;  ///< Each after its game.
  std::string line_;
  std::size_t bytes_ = 0;
  bool cut_ = false;
};

/// What to say of a run whose directives were cut.
Text cut_notice();

/// Gives `run` the directives of `recorded`, of which it is a replay.
void copy_directives(const Run& recorded, Run& run);

/// The directives of `run`, a line each, with "?" for each query between them and "!" for each new
/// game. Empty if there are none.
std::string write_script(const Run& run);
/// False if `text` is not of that form, or passes a limit.
bool read_script(std::string_view text, Run& run);

/// The directives that have put a mark on the board at `step`, oldest first.
std::vector<const Directive*> drawn_at(const Game& game, int step);
/// Their marks. Of several for one cell, the last stands.
Marks marks_of(std::vector<const Directive*> drawn);
inline Marks marks_drawn_at(const Game& game, int step) { return marks_of(drawn_at(game, step)); }

}  // namespace gridprobe
