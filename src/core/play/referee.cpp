#include "core/play/referee.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/play/script.hpp"
#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

/// When a player stopped: "after query 3".
Text moment(const Game& game) {
  if (game.outcome) return "moment.after_answer";
  if (game.exchanges.empty()) return "moment.at_start";
  return {"moment.after_query", {game.queries()}};
}

Outcome outcome_of(const Protocol& protocol, const Game& game, const Ending& ending) {
  const bool midway = ending.cause == Ending::Cause::idle && !ending.detail.empty();
  std::string_view name = midway ? "idle-midway" : name_of(ending.cause);
  if (ending.cause == Ending::Cause::exited && !protocol.has_answer()) name = "exited-early";
  return {verdict_for(ending.cause),
          Text::keyed(
              "ending.", name,
              {moment(game), Text::verbatim(excerpt(ending.detail, 200)), protocol.verb_list()})};
}

Text quoted_query(const Protocol& protocol, const Query& query) {
  return Text::verbatim(excerpt(protocol.write(query), 60));
}

Outcome invalid(const Protocol& protocol, const Query& query, int number, const Text& rule) {
  return {Verdict::invalid_query, {"query.invalid", {number, quoted_query(protocol, query), rule}}};
}

/// `recorded` up to the first thing in it that any judge would refuse.
Run replay_without_grids(const Problem& problem, const Run& recorded) {
  Run run{.games = {}, .ending = recorded.ending, .broken_query = recorded.broken_query};
  for (const Game& original : recorded.games) {
    Game& game = run.games.emplace_back(Game{.size = original.size, .opening = original.opening});
    for (Exchange exchange : original.exchanges) {
      if (exchange.logged) exchange.reply = std::exchange(exchange.logged, {});
      game.outcome = refusal(problem, game.size, exchange.query, game.queries() + 1);
      if (!game.outcome && !exchange.reply) return run;  // The log breaks off before the reply.
      game.exchanges.push_back(std::move(exchange));
      if (game.outcome) {
        game.exchanges.back().reply.reset();
        return run;
      }
    }
    game.answer = original.answer;
    game.last_remarks = original.last_remarks;
  }
  if (Game& last = run.games.back(); !last.answer && is_bad_word(run.ending.cause)) {
    last.outcome = outcome_of(problem.protocol, last, run.ending);
  }
  return run;
}

Run replay_on_grids(const Problem& problem, std::span<const Grid> grids, const Run& recorded) {
  Referee referee(problem, grids, recorded.budget);
  for (const Game& game : recorded.games) {
    for (const Exchange& exchange : game.exchanges) {
      if (!referee.in_play()) break;
      referee.remark(exchange.remarks);
      referee.ask(exchange.query, exchange.why);
    }
    referee.remark(game.last_remarks);
    if (game.answer) referee.answer(*game.answer);
    if (!referee.next_game()) break;
  }
  referee.end(recorded.ending);

  Run run = std::move(referee).run();
  if (run.ending == recorded.ending) run.broken_query = recorded.broken_query;
  for (std::size_t g = 0; g < std::min(run.games.size(), recorded.games.size()); ++g) {
    std::vector<Exchange>& judged = run.games[g].exchanges;
    for (std::size_t q = 0; q < judged.size(); ++q) {
      const Exchange& original = recorded.games[g].exchanges[q];
      const std::optional<Reply>& logged = original.logged ? original.logged : original.reply;
      if (logged != judged[q].reply) judged[q].logged = logged;
    }
  }
  return run;
}

}  // namespace

Referee::Referee(const Problem& problem, std::span<const Grid> grids, std::optional<int> budget)
    : problem_(&problem), grids_(grids), run_{.budget = budget} {
  assert(!grids.empty());
  begin_game();
}

bool Referee::failed() const {
  const Outcome* const outcome = run_.outcome();
  return outcome != nullptr && outcome->verdict != Verdict::accepted;
}

void Referee::begin_game() {
  const Grid& grid = grids_[run_.games.size()];
  judge_ = problem_->rules->judge(grid);
  run_.games.push_back({.size = grid.size(), .opening = judge_->opening()});
  // Few players ask more than once for each cell.
  const std::int64_t cells = std::int64_t{grid.rows()} * grid.cols();
  const std::int64_t limit = problem_->rules->query_limit(grid.size());
  run_.games.back().exchanges.reserve(static_cast<std::size_t>(std::min(limit, cells)));
}

void Referee::decide(Outcome outcome) {
  if (grids_.size() > 1) {
    outcome.message = Text("in_game", {run_.games.size(), grids_.size(), outcome.message});
  }
  run_.games.back().outcome = std::move(outcome);
}

Reply Referee::ask(const Query& query, Why why) {
  if (!in_play()) return {};
  Game& game = run_.games.back();
  Exchange& exchange = game.exchanges.emplace_back(query, std::nullopt, std::move(why));
  exchange.remarks.swap(game.last_remarks);
  if (auto refused = refusal(*problem_, game.size, query, game.queries(), run_.budget)) {
    decide(std::move(*refused));
    return {};
  }
  if (const std::optional<Text> rule = judge_->objection(query)) {
    decide(invalid(problem_->protocol, query, game.queries(), *rule));
    return {};
  }
  exchange.reply = judge_->reply(query);
  if (!problem_->protocol.has_answer()) {
    if (std::optional<Outcome> outcome = judge_->outcome()) decide(std::move(*outcome));
  }
  return *exchange.reply;
}

void Referee::begin_phase(Text name, Marks marks) {
  if (!in_play()) return;
  Game& game = run_.games.back();
  game.begin_phase({game.queries() + 1, std::move(name), std::move(marks)});
}

void Referee::answer(Answer answer) {
  if (!in_play() || !problem_->protocol.has_answer()) return;
  Game& game = run_.games.back();
  const int expected = problem_->rules->answer_words(game.size);
  std::optional<Fault> fault = std::cmp_equal(answer.size(), expected)
                                   ? judge_->check(answer)
                                   : Fault{{"answer.words", {answer.size(), expected}}};
  game.answer = std::move(answer);
  if (fault) {
    decide({Verdict::wrong_answer,
            {"answer.wrong", {game.queries(), fault->message}},
            std::move(fault->marks)});
    return;
  }
  const int limit = limit_within(*problem_, game.size, run_.budget);
  decide({Verdict::accepted, {"answer.right", {game.queries(), limit}}});
}

bool Referee::next_game() {
  if (in_play() || failed() || run_.games.size() == grids_.size()) return false;
  begin_game();
  return true;
}

void Referee::remark(std::string_view bytes) {
  std::string& remarks = run_.games.back().last_remarks;
  // The end explains a crash, so the end is what is kept, even when the run's share is used up.
  const std::size_t before = remarks.size();
  keep_end(remarks.append(bytes),
           total_remarks_ < max_total_remarks ? max_remarks : max_remarks / 32);
  // One long write must not leave its room behind for the rest of the run.
  if (bytes.size() > max_remarks) remarks.shrink_to_fit();
  total_remarks_ = total_remarks_ - before + remarks.size();
}

void Referee::end(Ending ending) {
  if (failed() || ending.cause == Ending::Cause::pending) return;
  if (in_play() || ending.cause != Ending::Cause::exited) {
    decide(outcome_of(problem_->protocol, game(), ending));
  }
  run_.ending = std::move(ending);
}

std::optional<GameFault> first_fault(const Problem& problem, std::span<const Grid> grids) {
  for (std::size_t game = 0; game < grids.size(); ++game) {
    std::optional<Fault> fault = problem.rules->validate(grids[game]);
    if (!fault) continue;
    if (grids.size() > 1) {
      fault->message = Text("in_game", {game + 1, grids.size(), fault->message});
    }
    return GameFault{std::move(*fault), game};
  }
  return std::nullopt;
}

int limit_within(const Problem& problem, Size size, std::optional<int> budget) {
  const int limit = problem.rules->query_limit(size);
  return std::min(limit, budget.value_or(limit));
}

std::optional<Outcome> refusal(const Problem& problem, Size size, const Query& query, int number,
                               std::optional<int> budget) {
  if (const int limit = limit_within(problem, size, budget); number > limit) {
    return Outcome{Verdict::query_limit,
                   {"query.too_many", {number, quoted_query(problem.protocol, query), limit}}};
  }
  if (const auto rule = problem.rules->broken_rule(size, query)) {
    return invalid(problem.protocol, query, number, *rule);
  }
  return std::nullopt;
}

Run play(const Problem& problem, std::span<const Grid> grids, const Solver& solver) {
  Referee referee(problem, grids);
  do {
    referee.answer(solver.solve(referee.game().size, referee));
  } while (referee.next_game());
  referee.end({Ending::Cause::exited});
  return std::move(referee).run();
}

Run replay(const Problem& problem, std::span<const Grid> grids, const Run& recorded) {
  Run run = grids.empty() ? replay_without_grids(problem, recorded)
                          : replay_on_grids(problem, grids, recorded);
  copy_directives(recorded, run);
  return run;
}

}  // namespace gridprobe
