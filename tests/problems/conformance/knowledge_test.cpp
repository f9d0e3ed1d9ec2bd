// A claim is sound if it holds in every valid grid that agrees with the replies. At tiny sizes
// these tests try them all; at larger ones, they try the hidden grid.

#include <array>
#include <climits>
#include <memory>

#include "app/play/coach.hpp"
#include "core/board/picture.hpp"
#include "core/play/referee.hpp"
#include "problems/conformance/suite.hpp"

namespace gridprobe {
namespace {

using trials::rows_of;

/// A grid that the hidden one might be.
class World {
 public:
  World(const Problem& problem, const Grid& hidden)
      : grid(&hidden),
        symbols(hidden.is_bare() ? problem.tutor->portrait(hidden) : Board<std::uint8_t>(hidden)),
        sought(hidden.size()),
        problem_(&problem),
        judge_(problem.rules->judge(hidden)) {
    if (const auto answer = trials::solve(problem, hidden, problem.solvers.front()).answer) {
      for (const Cell cell : problem.tutor->marks_for(hidden.size(), *answer)) sought[cell] = 1;
    }
    if (problem.secret.has(Secret::Part::path)) return;
    for (const Cell piece : hidden.pieces) sought[piece] = 1;
  }

  /// Its reply to `query` after `before`. Absent if its judge would not let the game get so far.
  std::optional<Reply> reply(std::span<const Exchange> before, const Query& query) const {
    if (problem_->protocol.has_answer()) return judge_->reply(query);
    const auto judge = problem_->rules->judge(*grid);
    const auto takes = [&](const Query& next) {
      return !judge->outcome() && !judge->objection(next);
    };
    for (const Exchange& exchange : before) {
      if (!takes(exchange.query)) return std::nullopt;
      judge->reply(exchange.query);
    }
    return takes(query) ? std::optional(judge->reply(query)) : std::nullopt;
  }

  bool opens_as(const Game& game) const { return judge_->opening() == game.opening; }
  bool agrees(const Game& game, int number) const {
    const Exchange& exchange = game.exchanges[number - 1];
    return reply(game.at(number - 1).exchanges, exchange.query) == exchange.reply;
  }

  const Grid* grid;
  Board<std::uint8_t> symbols;  ///< Bare where a claim about a cell's value is not about the grid.
  Board<std::uint8_t> sought;   ///< The pieces, and the cells that a right answer marks.

 private:
  const Problem* problem_;
  std::unique_ptr<Judge> judge_;
};

std::vector<World> worlds_of(const Problem& problem, std::span<const Grid> grids) {
  std::vector<World> worlds;
  for (const Grid& grid : grids) worlds.emplace_back(problem, grid);
  return worlds;
}

/// What one cell's state says of that cell alone.
bool holds(CellState state, Cell cell, const World& world) {
  if (state.badge == CellState::Badge::ruled_out && world.sought[cell] != 0) return false;
  if (state.badge == CellState::Badge::certain && world.sought[cell] == 0) return false;
  return state.value == CellState::Value::unknown || world.symbols.is_bare() ||
         state.value == CellState::value_of(world.symbols[cell]);
}

/// The first cell of which `claims` say something false.
std::optional<Cell> false_claim(const Board<CellState>& claims, const World& world) {
  std::array<int, 128> letters{};  // One more than the digit that each stands for.
  bool any_candidate = false;
  std::optional<Cell> overlooked;
  for (const Cell cell : claims.cells()) {
    const CellState state = claims[cell];
    if (!holds(state, cell, world)) return cell;
    const bool candidate = state.badge == CellState::Badge::candidate;
    const bool found = state.badge == CellState::Badge::certain ||
                       (!world.grid->pieces.empty() && state.value != CellState::Value::unknown);
    any_candidate = any_candidate || candidate;
    if (!candidate && !found && world.sought[cell] != 0) overlooked = cell;
    if (state.group == 0) continue;
    const int meaning = 1 + (world.symbols[cell] ^ (state.group % 2));
    const int before = std::exchange(letters[(state.group - 1) / 2], meaning);
    if (before != 0 && before != meaning) return cell;
  }
  return any_candidate ? overlooked : std::nullopt;
}

/// The legal queries of each solver, the same jumbled and thinned out, and random ones.
std::vector<Game> games_on(const Problem& problem, const Grid& grid, Random& random) {
  std::vector<Game> games;
  std::vector<Query> pool;
  for (const Solver& solver : problem.solvers) {
    std::vector<Query> queries;
    for (const Exchange& exchange : trials::solve(problem, grid, solver).exchanges) {
      if (exchange.reply) queries.push_back(exchange.query);
    }
    games.push_back(trials::ask_all(problem, grid, queries));
    pool.insert(pool.end(), queries.begin(), queries.end());
  }
  const int limit = problem.rules->query_limit(grid.size());
  for (const int percent_random : {0, 30, 100}) {
    std::vector<Query> queries;
    while (std::ssize(queries) < (problem.hides_bits() ? limit : std::min(limit, 60))) {
      queries.push_back(pool.empty() || random.percent(percent_random)
                            ? trials::random_query(problem, grid.size(), random)
                            : random.pick(pool));
    }
    games.push_back(trials::ask_all(problem, grid, queries));
  }
  return games;
}

/// Follows one game, and holds all that is claimed at each step against `worlds`.
class Audit {
 public:
  Audit(const Problem& problem, const Game& game, const std::vector<World>& worlds)
      : problem_(&problem),
        game_(&game),
        sheet_(blank_sheet(problem, game.size)),
        seen_(game.size) {
    knowledge_ = knowledge_of(problem, game.at(0), sheet_);
    for (const World& world : worlds) {
      if (world.opens_as(game)) worlds_.push_back(&world);
    }
    possible_ = worlds_;
  }

  void run(const std::vector<Query>& to_foresee) {
    // A tutor with hints of its own is never asked to foresee.
    const bool foresees = !problem_->tutor->hint(game_->at(0));
    check_sheet();
    for (const Exchange& exchange : game_->exchanges) {
      if (testing::Test::HasFailure()) return;
      sheet_.begin_step();
      knowledge_->learn(exchange.query, *exchange.reply);
      std::erase_if(possible_,
                    [&](const World* world) { return !world->agrees(*game_, sheet_.step()); });
      check_sheet();
      if (!foresees) continue;
      for (const Query& query : to_foresee) check_foresight(query);
    }
    if (!foresees || !problem_->protocol.has_answer()) return;
    for (const Exchange& exchange : game_->exchanges) {
      ASSERT_EQ(knowledge_->foresee(exchange.query), exchange.reply);
    }
  }

 private:
  void check_sheet() {
    ASSERT_FALSE(possible_.empty());
    for (const Cell cell : seen_.cells()) {
      const CellState state = problem_->sizes.sparse() ? knowledge_->claim(cell) : sheet_[cell];
      if (std::exchange(seen_[cell], state) != state) check_proof(cell);
    }
    for (const World* world : possible_) {
      const std::optional<Cell> cell = false_claim(seen_, *world);
      ASSERT_FALSE(cell) << "step " << sheet_.step() << ", cell " << Text(*cell).word()
                         << ", false of " << rows_of(*world->grid);
    }
  }

  /// The queries of the proof must be enough alone.
  void check_proof(Cell cell) const {
    const std::vector<int> proof = knowledge_->proof(cell);
    ASSERT_EQ(std::ranges::adjacent_find(proof, std::greater_equal()), proof.end());
    ASSERT_TRUE(proof.empty() || (proof.front() >= 1 && proof.back() <= sheet_.step()));
    for (const World* world : worlds_) {
      if (holds(seen_[cell], cell, *world)) continue;
      ASSERT_FALSE(
          std::ranges::all_of(proof, [&](int number) { return world->agrees(*game_, number); }))
          << "step " << sheet_.step() << ", cell " << Text(cell).word() << ", proof "
          << testing::PrintToString(proof) << " allows " << rows_of(*world->grid);
    }
  }

  void check_foresight(const Query& query) const {
    const std::optional<Reply> reply = knowledge_->foresee(query);
    if (!reply) return;
    for (const World* world : possible_) {
      if (world->reply(game_->at(sheet_.step()).exchanges, query).value_or(*reply) == *reply)
        continue;
      FAIL() << "step " << sheet_.step() << ", query " << testing::PrintToString(query.operands)
             << " foreseen wrongly for " << rows_of(*world->grid);
    }
  }

  const Problem* problem_;
  const Game* game_;
  std::vector<const World*> worlds_;
  std::vector<const World*> possible_;
  Sheet sheet_;
  Board<CellState> seen_;
  std::unique_ptr<Knowledge> knowledge_;
};

std::string transcript(const Problem& problem, const Game& game) {
  std::string lines;
  for (const Exchange& exchange : game.exchanges) {
    lines += problem.protocol.write(exchange.query) + " " + problem.protocol.write(exchange.reply);
    lines += "; ";
  }
  return lines;
}

TEST_P(Conformance, KnowledgeHoldsInEveryGridThatAgreesWithTheReplies) {
  for (const int n : trials::sizes_up_to(problem, problem.sizes.tiny)) {
    for (const Size size : trials::shapes_of(problem, n)) {
      const std::vector<Grid> grids = trials::valid_grids(problem, size);
      const std::vector<World> worlds = worlds_of(problem, grids);
      const std::vector<Query> queries = trials::legal_queries(problem, size);
      const int work =
          (trials::exhaustive() ? 2'000'000 : 20'000) / (problem.hides_bits() ? 1 : 10);
      const int rounds = std::clamp(work / static_cast<int>(grids.size()), 2, work / 500);
      for (int round = 0; round < rounds; ++round) {
        for (const Game& game : games_on(problem, random.pick(grids), random)) {
          Audit(problem, game, worlds).run(queries);
          ASSERT_FALSE(HasFailure()) << transcript(problem, game);
        }
      }
    }
  }
}

TEST_P(Conformance, KnowledgeHoldsInLargerGridsAndTheirNeighbours) {
  for (const int n : {std::max(problem.sizes.tiny + problem.sizes.step, problem.sizes.min),
                      problem.sizes.usual}) {
    for (const Grid& hidden : trials::family_grids(problem, n, trials::exhaustive() ? 100 : 1)) {
      // A grid much like the hidden one stays possible for long, and so catches hasty claims.
      std::vector<Grid> grids{hidden};
      while (grids.size() < 20) grids.push_back(workshop.vary(random.pick(grids), random));
      const std::vector<World> worlds = worlds_of(problem, grids);
      std::vector<Query> queries;
      while (queries.size() < 20) {
        queries.push_back(trials::random_query(problem, hidden.size(), random));
      }
      for (const Game& game : games_on(problem, hidden, random)) {
        Audit(problem, game, worlds).run(queries);
        ASSERT_FALSE(HasFailure()) << transcript(problem, game);
      }
    }
  }
}

TEST_P(Conformance, OnlyALostCandidateHasAProofWhereTheSheetSaysNothing) {
  if (!problem.hides_bits()) return;
  Sheet start(usual);
  tutor.knowledge(start);
  for (const Game& game :
       games_on(problem, trials::family_grid(problem, "random", usual.rows, 1), random)) {
    Sheet sheet(usual);
    const auto knowledge = tutor.knowledge(sheet);
    for (const Exchange& exchange : game.exchanges) {
      sheet.begin_step();
      knowledge->learn(exchange.query, *exchange.reply);
      for (const Cell cell : usual.cells()) {
        const auto [value, basis, badge, group] = sheet[cell];
        using enum CellState::Badge;
        if (value != CellState::Value::unknown || group != 0 || badge == ruled_out) continue;
        const bool lost = start[cell].badge == candidate && badge != candidate;
        ASSERT_EQ(!knowledge->proof(cell).empty(), lost) << Text(cell).word();
      }
    }
  }
}

TEST_P(Conformance, FollowingHintsWinsWithinTheTextbooksCount) {
  for (const Grid& grid : trials::family_grids(problem, usual.rows, 2)) {
    Referee referee(problem, {&grid, 1});
    // A tutor's own hints may take another way than the solver.
    const bool rehearsed = !tutor.hint(referee.game().at(0));
    while (referee.in_play()) {
      const Hint hint = hint_for(problem, referee.game());
      ASSERT_TRUE(hint.query || problem.protocol.has_answer()) << rows_of(grid);
      hint.query ? void(referee.ask(*hint.query, {})) : referee.answer(hint.answer);
    }
    EXPECT_FALSE(referee.failed()) << rows_of(grid);
    EXPECT_TRUE(!rehearsed || referee.game().queries() <=
                                  trials::solve(problem, grid, problem.solvers.front()).queries())
        << rows_of(grid);
  }
}

TEST_P(Conformance, KnowledgeSurvivesRepliesThatNoGridGives) {
  std::vector<int> sizes = trials::sizes_up_to(problem, problem.sizes.usual);
  if (problem.sizes.sparse()) sizes.push_back(problem.sizes.max);
  for (const int n : sizes) {
    for (Game& game : games_on(problem, trials::family_grid(problem, "random", n, 1), random)) {
      const int percent_lies = random.between(10, 100);
      const std::array numbers{0, 1, -2, 5, 2'000'000'000, INT_MAX, INT_MIN};
      for (Exchange& exchange : game.exchanges) {
        if (!random.percent(percent_lies)) continue;
        const bool any_number = problem.protocol.reply_words.empty() && random.percent(20);
        const std::size_t length = std::exchange(exchange.reply, Reply())->size();
        while (exchange.reply->size() < length) {
          exchange.reply->push_back(any_number ? random.pick(numbers) : random.below(2));
        }
      }
      Sheet sheet = blank_sheet(problem, game.size);
      const auto knowledge = knowledge_of(problem, game.at(0), sheet);
      for (const Exchange& exchange : game.exchanges) {
        sheet.begin_step();
        knowledge->learn(exchange.query, *exchange.reply);
        knowledge->foresee(trials::random_query(problem, game.size, random));
        picture_of(problem, game, sheet, nullptr, {});
        tutor.describe(exchange.query, *exchange.reply);
        tutor.situation(game.at(sheet.step()), nullptr);
      }
      for (const Cell cell : game.size.cells().intersection(usual.cells())) {
        knowledge->claim(cell);
        for (const int number : knowledge->proof(cell)) ASSERT_LE(number, game.queries());
      }
    }
  }
}

}  // namespace
}  // namespace gridprobe
