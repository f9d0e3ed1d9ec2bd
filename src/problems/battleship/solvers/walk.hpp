#pragma once

#include "problems/battleship/fence.hpp"

// What the solvers that walk on water share.

namespace gridprobe::battleship {

// Two cells for one query, or three for two: in water_walk.cpp.
void stride(Walker& walker, Probe& probe);

// No ship touches another, so a ship cell's diagonals are water.
inline void step_off_ship(Walker& walker, Probe& probe) {
  if (!probe.saw_ship(walker.at())) return;
  walker.go(walker.beside(1));
  probe.deduce_water(walker.at());
}

// Reads the last cell or two before the fence.
inline void land(Walker& walker, Probe& probe) {
  while (walker.distance_left() > 0) {
    walker.go(walker.ahead(1));
    probe.is_ship(walker.at(), Why("why.land", {walker.goal()}));
  }
  walker.go(walker.goal());
}

// Tries the few places in a frame too small to cut.
inline Answer look_closely(Rect frame, Probe& probe) {
  for (const Cell place : places_within(frame)) {
    bool empty = is_legal_place(probe.size(), place);
    for (const Cell cell : square_at(place)) {
      empty = empty && !probe.saw_ship(cell);
    }
    for (const Cell cell : square_at(place)) {
      empty = empty && !probe.is_ship(cell, Why("why.look", {place}));
    }
    if (empty) return answer_at(place);
  }
  return no_square();
}

}  // namespace gridprobe::battleship
