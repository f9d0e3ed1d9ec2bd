#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/problem.hpp"

// For problems whose query is one cell of a sparse board, and whose reply is a distance from it.

namespace gridprobe {

struct Sounding {
  Cell from;
  /// From -1 to 10^9, so that a row or a column can be added. Any other reply, which only a log can
  /// hold, counts as the nearer of those two, and fits no grid either.
  int distance;
};

using Soundings = std::span<const Sounding>;

/// Those of the exchanges that the judge did not refuse.
std::vector<Sounding> soundings_in(std::span<const Exchange> exchanges);

/// The judge, as a solver sees it.
class Sonar {
 public:
  explicit Sonar(Oracle& oracle) : oracle_(&oracle) { soundings_.reserve(4); }

  int distance(Cell from, Why why);
  void phase(const char* name) { oracle_->begin_phase(Text::keyed("phase.", name), {}); }

  /// All that it has asked and heard.
  Soundings soundings() const { return soundings_; }

 private:
  Oracle* oracle_;
  std::vector<Sounding> soundings_;
};

/// Draws each reply as a rim around the cell that was asked. Texts: `reply.distance`, and
/// `reply.here` for 0, both with the distance and the cell.
class SoundingTutor : public Tutor {
 public:
  /// Around the cells that are no farther away than the distance, which is positive.
  virtual Mark rim(Tone tone, Sounding sounding) const = 0;

  /// What the soundings prove, to go under their rims.
  virtual Marks shade(Size size, Soundings soundings) const = 0;

  /// Whether `cell` is a right answer on none, some or all of the grids that agree with the
  /// soundings.
  virtual CellState::Badge standing(Size size, Soundings soundings, Cell cell) const = 0;

  std::unique_ptr<Knowledge> knowledge(Sheet& sheet) const final;
  Marks sketch(const Position& position) const final;
  Marks draw(Size size, const Exchange& exchange) const final;
  Text describe(const Query& query, const Reply& reply) const final;
  Marks reveal(const Grid& grid, const Look& look) const final;
  Rect extent(Size size, const Exchange& exchange) const final;
};

}  // namespace gridprobe
