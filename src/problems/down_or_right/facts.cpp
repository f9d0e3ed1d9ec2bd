#include "problems/down_or_right/facts.hpp"

#include "problems/down_or_right/paths.hpp"

namespace gridprobe::down_or_right {
namespace {

constexpr Trait opposite(Trait direction) { return direction == to_goal ? from_start : to_goal; }

/// The two neighbours of `cell` that lie towards the goal, or towards the start.
constexpr std::array<Cell, 2> onward(Trait direction, Cell cell) {
  if (direction == to_goal) return {cell.down(), cell.right()};
  return {cell.up(), cell.left()};
}

}  // namespace

Facts::Facts(Size size, Evidence& evidence) : evidence_(&evidence), known_(size), reasons_(size) {
  for (const Cell corner : {start, goal_of(size)}) assume({{useful, corner}}, {});
}

bool Facts::assume(std::initializer_list<Claim> claims, Reason reason) {
  const bool used_up = apply(claims, reason);
  while (followed_ < news_.size()) follow(news_[followed_++]);
  return used_up;
}

bool Facts::apply(std::initializer_list<Claim> clause, Reason reason) {
  const Claim* last = nullptr;
  for (const Claim& claim : clause) {
    if (proved(claim)) return true;
    if (proved(!claim)) continue;
    if (last != nullptr) return false;
    last = &claim;
  }
  if (last == nullptr) return true;  // The replies contradict each other. The first ones stand.

  for (const Claim& claim : clause) reason = evidence_->both(reason, this->reason(claim));
  known_[last->cell] |= bit_of(*last);
  reasons_[last->cell][std::to_underlying(last->trait)] = reason;
  news_.push_back(*last);
  return true;
}

/// Applies every rule that the claim may have left with one way to be true.
void Facts::follow(Claim claim) {
  if (claim.trait == useful && !claim.holds) {
    follow_useless(claim.cell);
    return;
  }
  if (claim.trait != open) apply_useful(claim.cell);
  for (const Trait direction : {from_start, to_goal}) {
    if (claim.trait == useful) {
      apply_onward(useful, direction, claim.cell);
    } else if (claim.trait == open) {
      apply_reach(direction, claim.cell);
    } else if (claim.trait == direction) {
      apply_reach(direction, claim.cell);
      for (const Cell cell : onward(opposite(direction), claim.cell)) {
        apply_reach(direction, cell);
        apply_useful(cell);
      }
    }
  }
}

/// Up to half the board ends up here, far from any query, so rules that cannot fire are skipped.
void Facts::follow_useless(Cell cell) {
  bool near_a_path = false;
  for (const Trait direction : {from_start, to_goal}) {
    for (const Cell next : onward(direction, cell)) {
      if (proved({useful, next, false})) continue;
      apply_onward(useful, opposite(direction), next);
    }
    const auto [first, second] = onward(direction, cell);
    near_a_path = near_a_path || proved({direction, first}) || proved({direction, second});
  }
  if (near_a_path) apply_useful(cell);
}

/// A path through a cell goes on through a neighbour, unless it ends there.
void Facts::apply_onward(Trait trait, Trait direction, Cell cell) {
  if (cell == (direction == to_goal ? goal_of(known_.size()) : start)) return;
  const auto [first, second] = onward(direction, cell);
  apply({!Claim{trait, cell}, {trait, first}, {trait, second}});
}

/// A cell is joined to a corner exactly when it is open and a neighbour on that side is joined.
void Facts::apply_reach(Trait direction, Cell cell) {
  const Claim joined{direction, cell};
  apply({!joined, {open, cell}});
  // Used the other way, this would only flood regions that are ruled out anyway.
  if (proved(joined)) apply_onward(direction, direction, cell);
  for (const Cell next : onward(direction, cell)) {
    apply({!Claim{open, cell}, !Claim{direction, next}, joined});
  }
}

/// A cell is useful exactly when it is joined to one corner, and a neighbour to the other.
void Facts::apply_useful(Cell cell) {
  const Claim on_path{useful, cell};
  for (const Trait direction : {from_start, to_goal}) {
    apply({!on_path, {direction, cell}});
    for (const Cell next : onward(direction, cell)) {
      apply({!Claim{direction, next}, !Claim{opposite(direction), cell}, on_path});
    }
  }
}

}  // namespace gridprobe::down_or_right
