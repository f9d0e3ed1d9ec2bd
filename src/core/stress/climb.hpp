#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/problem.hpp"
#include "core/stress/trial.hpp"

namespace gridprobe {

/// A hill climb toward the grid of one size that costs a player the most queries. It goes in
/// rounds, whose candidates may be played in any order or all at once:
///
///     for (std::size_t i = 0; i < climb.candidates(); ++i) trials[i] = play(climb.candidate(i));
///     climb.advance(trials);
class Climb {
 public:
  /// Requires a legal `n`.
  Climb(const Problem& problem, int n, std::uint64_t seed)
      : problem_(&problem), n_(n), seed_(seed) {}

  /// The first round draws from every family, and later ones vary the best grid so far.
  std::size_t candidates() const;
  Case candidate(std::size_t index) const;

  /// Ends the round with its trials, in the candidates' order. Some may be left out.
  void advance(std::span<const Trial> trials);

  /// Absent until a trial has been given.
  const std::optional<Trial>& best() const { return best_; }

 private:
  const Problem* problem_;
  int n_;
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;  ///< The candidates of earlier rounds.
  std::optional<Trial> best_;
};

}  // namespace gridprobe
