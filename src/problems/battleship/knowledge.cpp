#include "problems/battleship/knowledge.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "problems/battleship/chart.hpp"
#include "problems/battleship/fleet.hpp"
#include "problems/battleship/loop.hpp"

namespace gridprobe::battleship {
namespace {

using Badge = CellState::Badge;
using Basis = CellState::Basis;
using Value = CellState::Value;

/// The places that a loop goes around an odd number of times, as strips one row high, in order.
std::vector<Rect> strips_inside(const Loop& loop) {
  std::vector<Cell> crossings;
  Cell at = loop.back();
  for (const Cell next : loop) {
    if (next.row != at.row) crossings.push_back(std::min(at, next));
    at = next;
  }
  std::ranges::sort(crossings);
  std::vector<Rect> strips;
  for (std::size_t i = 0; i < crossings.size(); i += 2) {
    strips.push_back({crossings[i], crossings[i + 1].left()});
  }
  return strips;
}

class ShipKnowledge final : public Knowledge {
 public:
  explicit ShipKnowledge(Sheet& sheet)
      : sheet_(&sheet),
        size_(sheet.cells().size()),
        chart_(size_),
        live_(places_within(size_.cells())) {
    for (const Cell place : live_) {
      if (!is_legal_place(size_, place)) continue;
      sheet.set(place, {.badge = Badge::candidate});
      ++candidates_;
    }
    for (const Cell cell : outline(with_shore(size_))) pending_.push_back({cell, false, statement});
    settle();
  }

  void learn(const Query& query, Reply reply) override {
    const Cell cell = query.cell(0);
    asked_.push_back(cell);
    const int fact = add_fact({.query = static_cast<int>(asked_.size())});
    pending_.push_back({cell, reply != 0, fact});
    settle();
    write(cell, reply != 0, Basis::asked);
  }

  std::optional<Reply> foresee(const Query& query) const override {
    const Value value = (*sheet_)[query.cell(0)].value;
    if (value == Value::unknown) return std::nullopt;
    return value == Value::one ? 1 : 0;
  }

  std::vector<int> proof(Cell cell) const override {
    if (const auto found = std::ranges::find(asked_, cell); found != asked_.end()) {
      return {static_cast<int>(found - asked_.begin()) + 1};
    }
    if (chart_.knows(cell)) return queries_behind(chart_.label(cell));
    return is_candidate(cell) ? std::vector<int>{} : queries_behind(why_not_empty(cell));
  }

 private:
  /// A reply, or something that follows from earlier facts.
  struct Fact {
    int query = 0;
    std::vector<int> premises = {};
  };

  /// A fact that took candidates away: those in the strips, or all the others.
  struct Exclusion {
    int fact;
    std::vector<Rect> strips;
    bool outside;
  };

  /// A cell's value, proved but not yet followed up.
  struct Finding {
    Cell cell;
    bool ship;
    int fact;
  };

  /// The fact that needs no query.
  static constexpr int statement = 0;

  int add_fact(Fact fact) {
    facts_.push_back(std::move(fact));
    return static_cast<int>(facts_.size()) - 1;
  }

  bool is_candidate(Cell place) const {
    return size_.contains(place) && (*sheet_)[place].badge == Badge::candidate;
  }

  void write(Cell cell, bool ship, Basis basis) {
    if (!size_.contains(cell)) return;
    sheet_->set(cell, {CellState::value_of(ship), basis, (*sheet_)[cell].badge});
  }

  void settle() {
    do {
      // Oldest first, which keeps proofs short.
      for (std::size_t i = 0; i < pending_.size(); ++i) follow(Finding(pending_[i]));
      pending_.clear();
    } while (fill_last_place());
  }

  void follow(const Finding& finding) {
    const auto [cell, ship, fact] = finding;
    if (chart_.knows(cell)) return;
    write(cell, ship, Basis::deduced);
    const std::vector<Loop> loops = chart_.add(cell, ship, fact);
    if (ship) {
      const Rect around = grown({cell, cell}, 1);
      for (const int row : {around.first.row, around.last.row}) {
        for (const int col : {around.first.col, around.last.col}) {
          pending_.push_back({{row, col}, false, fact});
        }
      }
      const int before = candidates_;
      exclude(places_touching({cell, cell}));
      if (candidates_ < before)
        exclusions_.push_back({fact, {places_touching({cell, cell})}, false});
    } else {
      for (const Cell place : places_touching({cell, cell})) suspects_.push_back(place);
    }
    for (const Loop& loop : loops) follow(loop);
    while (!suspects_.empty()) {
      complete_square(suspects_.back());
      suspects_.pop_back();
    }
  }

  void follow(const Loop& loop) {
    if (candidates_ <= 1) return;
    const bool odd = count_along(loop, [this](Cell cell) { return chart_.is_ship(cell); }).odd();
    std::vector<Rect> strips = strips_inside(loop);
    const int before = candidates_;
    if (odd) {
      exclude_all_but(strips);
    } else {
      for (const Rect strip : strips) exclude(strip);
    }
    if (candidates_ == before) return;
    Fact fact;
    for (const Cell cell : loop) {
      if (chart_.knows(cell)) fact.premises.push_back(chart_.label(cell));
    }
    exclusions_.push_back({add_fact(std::move(fact)), std::move(strips), odd});
  }

  void exclude(Rect places) {
    for (const Cell place : places.intersection(live_)) {
      CellState state = (*sheet_)[place];
      if (state.badge != Badge::candidate) continue;
      state.badge = Badge::none;
      sheet_->set(place, state);
      --candidates_;
      // Any three cells of a square include one of its top two.
      if (state.value == Value::zero || (*sheet_)[place.right()].value == Value::zero) {
        suspects_.push_back(place);
      }
    }
  }

  void exclude_all_but(const std::vector<Rect>& strips) {
    Rect kept;
    auto strip = strips.begin();
    for (int row = live_.first.row; row <= live_.last.row; ++row) {
      Cell from{row, live_.first.col};
      for (; strip != strips.end() && strip->first.row <= row; ++strip) {
        if (strip->first.row < row || strip->empty()) continue;
        exclude({from, strip->first.left()});
        from = strip->last.right();
        kept = kept.including(strip->first).including(strip->last);
      }
      exclude({from, {row, live_.last.col}});
    }
    live_ = live_.intersection(kept);
  }

  /// Three water cells in a square that cannot be empty leave a ship in the fourth.
  void complete_square(Cell place) {
    int water = 0;
    Cell other;
    for (const Cell cell : square_at(place)) {
      if (chart_.is_water(cell)) {
        ++water;
      } else {
        other = cell;
      }
    }
    if (water != 3 || !size_.contains(other) || chart_.knows(other) || is_candidate(place)) return;
    Fact fact{.premises = {why_not_empty(place)}};
    for (const Cell cell : square_at(place)) {
      if (cell != other) fact.premises.push_back(chart_.label(cell));
    }
    pending_.push_back({other, true, add_fact(std::move(fact))});
  }

  /// Finds water in the only place left, the first time that only one is.
  bool fill_last_place() {
    if (candidates_ != 1 || found_) return false;
    found_ = true;
    Fact fact;
    for (const Exclusion& exclusion : exclusions_) fact.premises.push_back(exclusion.fact);
    const int all_others_excluded = add_fact(std::move(fact));
    for (const Cell place : live_) {
      if (!is_candidate(place)) continue;
      for (const Cell cell : square_at(place))
        pending_.push_back({cell, false, all_others_excluded});
    }
    return true;
  }

  /// Requires a place that is no candidate.
  int why_not_empty(Cell place) const {
    if (!is_legal_place(size_, place)) return statement;
    for (const Exclusion& exclusion : exclusions_) {
      const auto holds_place = [&](Rect strip) { return strip.contains(place); };
      if (std::ranges::any_of(exclusion.strips, holds_place) != exclusion.outside) {
        return exclusion.fact;
      }
    }
    return statement;
  }

  std::vector<int> queries_behind(int conclusion) const {
    // Premises come before what they prove, so one pass backwards reaches them all.
    std::vector<char> needed(facts_.size());
    needed[static_cast<std::size_t>(conclusion)] = 1;
    std::vector<int> queries;
    for (std::size_t i = facts_.size(); i-- > 0;) {
      if (needed[i] == 0) continue;
      if (facts_[i].query != 0) queries.push_back(facts_[i].query);
      for (const int premise : facts_[i].premises) needed[static_cast<std::size_t>(premise)] = 1;
    }
    std::ranges::reverse(queries);
    return queries;
  }

  Sheet* sheet_;
  Size size_;
  Chart chart_;  ///< Each cell is labelled with the fact that proves it.
  Rect live_;    ///< Holds every candidate.
  int candidates_ = 0;
  bool found_ = false;
  std::vector<Cell> asked_;
  std::vector<Fact> facts_{Fact{}};
  std::vector<Exclusion> exclusions_;
  std::vector<Finding> pending_;
  std::vector<Cell> suspects_;  ///< Squares that may have just come to three water cells.
};

}  // namespace

std::unique_ptr<Knowledge> make_knowledge(Sheet& sheet) {
  return std::make_unique<ShipKnowledge>(sheet);
}

}  // namespace gridprobe::battleship
