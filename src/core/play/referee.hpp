#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "core/board/grid.hpp"
#include "core/play/run.hpp"
#include "core/problem.hpp"

namespace gridprobe {

/// Stands between any player and the judge: enforces the rules and the limit, moves from game to
/// game, and records the run. The first fault decides; whatever follows it is ignored.
class Referee final : public Oracle {
 public:
  /// The most bytes of remarks kept for one query, and for a whole run.
  static constexpr std::size_t max_remarks = 4096;
  static constexpr std::size_t max_total_remarks = std::size_t{1} << 20U;

  /// Requires at least one grid, all valid. They must outlive the referee.
  Referee(const Problem& problem, std::span<const Grid> grids, std::optional<int> budget = {});

  /// Whether the current game goes on.
  bool in_play() const { return !game().outcome; }

  /// Whether the run has failed, whatever the player does next.
  bool failed() const;

  const Run& run() const& { return run_; }
  Run run() && { return std::move(run_); }
  const Game& game() const { return run_.games.back(); }

  const Reply& opening() const override { return game().opening; }
  Reply ask(const Query& query, Why why) override;
  void begin_phase(Text name, Marks marks) override;

  /// Judges the answer to the current game.
  void answer(Answer answer);

  /// Begins the next game, if the current one is won and is not the last.
  bool next_game();

  /// Keeps a program's stderr for the query that follows it.
  void remark(std::string_view bytes);

  /// The player has stopped. That is a fault unless it exited after its last answer.
  void end(Ending ending);

 private:
  void begin_game();
  void decide(Outcome outcome);

  const Problem* problem_;
  std::span<const Grid> grids_;
  std::unique_ptr<Judge> judge_;
  Run run_;
  std::size_t total_remarks_ = 0;
};

struct GameFault {
  Fault fault;           ///< Its message names the game, when there are several.
  std::size_t game = 0;  ///< An index into the grids.
};

/// The first promise of the statement that one of `grids` breaks.
std::optional<GameFault> first_fault(const Problem& problem, std::span<const Grid> grids);

/// The problem's limit on a game's queries, or a challenge's `budget` if that is lower.
int limit_within(const Problem& problem, Size size, std::optional<int> budget);

/// Why a judge refuses `query` as the game's query number `number`, if it does.
std::optional<Outcome> refusal(const Problem& problem, Size size, const Query& query, int number,
                               std::optional<int> budget = {});

/// Runs a built-in solver on each grid in turn. Requires at least one grid, all valid.
Run play(const Problem& problem, std::span<const Grid> grids, const Solver& solver);

/// Judges the queries and answers of `recorded` afresh, trusting nothing else in it. Where a reply
/// in it differs from the judge's, it is kept as `Exchange::logged`. With no grids the recorded
/// replies stand, and only a refused query or word can give a verdict.
/// Requires valid grids, or none and legal sizes in `recorded`.
Run replay(const Problem& problem, std::span<const Grid> grids, const Run& recorded);

}  // namespace gridprobe
