#include "app/play/coach.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <utility>

#include "core/board/picture.hpp"
#include "core/play/referee.hpp"

namespace gridprobe {
namespace {

/// Replies from knowledge for as long as it can, and keeps the first query that it cannot.
class Rehearsal final : public Oracle {
 public:
  Rehearsal(const Knowledge& knowledge, const Reply& opening)
      : knowledge_(&knowledge), opening_(&opening) {}

  const Reply& opening() const override { return *opening_; }

  Reply ask(const Query& query, Why why) override {
    if (hint_.query) return {};
    if (const std::optional<Reply> reply = knowledge_->foresee(query)) return *reply;
    hint_ = {query, std::move(why.text), {}};
    return {};
  }

  Hint finish(Answer answer) && {
    return hint_.query ? std::move(hint_) : Hint{std::nullopt, {}, std::move(answer)};
  }

 private:
  const Knowledge* knowledge_;
  const Reply* opening_;
  Hint hint_;
};

/// Gives a solver the replies of a game for as long as it asks the same, and keeps its next query.
class Reenactment final : public Oracle {
 public:
  explicit Reenactment(const Game& game) : game_(&game) {}

  const Reply& opening() const override { return game_->opening; }

  Reply ask(const Query& query, Why why) override {
    if (is_over_) return {};
    if (step_ == game_->queries()) {
      next_ = {query, std::move(why.text)};
    } else if (const Exchange& asked = game_->exchanges[step_++]; asked.query == query) {
      return asked.reply.value_or(Reply());
    }
    is_over_ = true;
    return {};
  }

  std::optional<Hint> next() && { return std::move(next_); }

 private:
  const Game* game_;
  int step_ = 0;
  bool is_over_ = false;
  std::optional<Hint> next_;
};

/// The next query of `guide`, unless what is known takes it or another solver to the answer.
Hint rehearse(const Problem& problem, const Game& game, const Solver& guide) {
  Sheet sheet = blank_sheet(problem, game.size);
  const auto knowledge = knowledge_of(problem, game.at(game.queries()), sheet);
  const auto hint_of = [&](const Solver& solver) {
    Rehearsal rehearsal(*knowledge, game.opening);
    Answer answer = solver.solve(game.size, rehearsal);
    return std::move(rehearsal).finish(std::move(answer));
  };
  Hint hint = hint_of(guide);
  for (const Solver& other : problem.solvers) {
    if (!hint.query || !other.correct() || &other == &guide) continue;
    if (Hint ending = hint_of(other); !ending.query) return ending;
  }
  return hint;
}

}  // namespace

Hint hint_for(const Problem& problem, const Game& game) {
  std::optional<Hint> own = problem.tutor->hint(game.at(game.queries()));
  if (own && !own->query) return std::move(*own);
  for (const Solver& solver : problem.solvers) {
    if (!solver.correct()) continue;
    Reenactment reenactment(game);
    solver.solve(game.size, reenactment);
    std::optional<Hint> next = std::move(reenactment).next();
    if (next) return own ? std::move(*next) : rehearse(problem, game, solver);
  }
  return own ? std::move(*own) : rehearse(problem, game, problem.solvers.front());
}

std::vector<int> proof_of(const Problem& problem, const Game& game, int step, Cell cell) {
  Sheet sheet = blank_sheet(problem, game.size);
  return knowledge_of(problem, game.at(step), sheet)->proof(cell);
}

Rect cells_of(const Problem& problem, Size size, const Exchange& exchange) {
  const Rect extent = problem.tutor->extent(size, exchange);
  return extent == Rect() ? extent : size.around(extent, 0);
}

std::optional<Text> rule_against(const Problem& problem, const Grid& grid, const Game& game,
                                 const Query& query) {
  if (auto rule = problem.rules->broken_rule(game.size, query)) return rule;
  const auto judge = problem.rules->judge(grid);
  for (const Exchange& exchange : game.exchanges) judge->reply(exchange.query);
  return judge->objection(query);
}

bool can_mark(const Problem& problem, Size size, const Answer& answer) {
  if (problem.gestures.answering == Gestures::Answering::typed) return false;
  std::vector<Cell> marked = problem.tutor->marks_for(size, answer);
  std::ranges::sort(marked);
  return problem.tutor->answer_from(size, marked).has_value();
}

bool can_ask_alone(const Problem& problem, Size size, Cell cell) {
  if (problem.gestures.cells_per_query != 2) return problem.gestures.cells_per_query == 1;
  return !problem.rules->broken_rule(size, problem.tutor->query_from(std::array{cell, cell}, 0));
}

std::vector<Rect> illegal_targets(const Problem& problem, Size size, std::span<const Cell> picked) {
  if (problem.sizes.sparse()) return {};
  std::vector<Cell> cells(picked.begin(), picked.end());
  cells.emplace_back();
  std::vector<Rect> runs;
  for (const Cell cell : size.cells()) {
    cells.back() = cell;
    if (!problem.rules->broken_rule(size, problem.tutor->query_from(cells, 0))) continue;
    if (!runs.empty() && runs.back().last == cell.left()) {
      runs.back().last = cell;
    } else {
      runs.push_back({cell, cell});
    }
  }
  return runs;
}

std::vector<Standing> standings(const Problem& problem, const Grid& grid) {
  std::vector<Standing> all;
  for (const Solver& solver : problem.solvers) {
    if (!solver.correct()) continue;
    all.push_back({&solver, play(problem, {&grid, 1}, solver).games.front().queries()});
  }
  return all;
}

}  // namespace gridprobe
