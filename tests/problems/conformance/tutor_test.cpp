#include <array>
#include <climits>

#include "app/play/coach.hpp"
#include "core/board/picture.hpp"
#include "core/play/referee.hpp"
#include "core/recipe.hpp"
#include "core/words/catalog.hpp"
#include "problems/common/grids.hpp"
#include "problems/conformance/suite.hpp"

namespace gridprobe {
namespace {

/// The catalogue has every key of `text`, and `text` every argument that they call for.
testing::AssertionResult reads_well(const Problem& problem, const Text& text) {
  static const Catalog english = Catalog::english();
  const Translator translate(english, problem.id);
  const std::string words = translate(text);
  if (translate.knows(text) && !words.empty() && !words.contains('{')) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << text.word() << ": " << words;
}

/// Each mark has the cells that a renderer will read.
testing::AssertionResult can_be_drawn(const Marks& marks) {
  for (const Mark& mark : marks) {
    using enum Mark::Shape;
    const bool any =
        mark.shape == rings || mark.shape == path || mark.shape == icons || mark.shape == joints;
    const std::size_t least = any ? 0 : (mark.shape == label || mark.shape == beside ? 1 : 2);
    if (mark.cells.size() < least) return testing::AssertionFailure() << "A mark lacks cells.";
  }
  return testing::AssertionSuccess();
}

TEST_P(Conformance, EveryPartHasItsTexts) {
  for (const char* key : {"title", "source", "summary", "statement", "play.ask", "play.answer"}) {
    EXPECT_TRUE(reads_well(problem, key));
  }
  for (const Symbol& symbol : problem.look.symbols) {
    EXPECT_TRUE(symbol.name == nullptr || reads_well(problem, symbol.name));
  }
  for (const std::string_view choice : problem.gestures.choices) {
    EXPECT_TRUE(reads_well(problem, Text::keyed("choice.", choice)));
  }
  const auto expect_named = [&](const char* prefix, std::string_view name) {
    EXPECT_TRUE(reads_well(problem, Text::keyed(prefix, name)));
    EXPECT_TRUE(reads_well(problem, Text::keyed(prefix, std::string(name) + ".about")));
  };
  for (const Family& family : problem.families) expect_named("family.", family.name);
  for (const Solver& solver : problem.solvers) expect_named("solver.", solver.name);
  for (const Tool& tool : workshop.tools()) expect_named("tool.", tool.name);
  EXPECT_TRUE(!workshop.k_range(usual) || reads_well(problem, "k"));
}

TEST_P(Conformance, EveryStepOfEverySolverCanBeToldAndDrawn) {
  for (const Solver& solver : problem.solvers) {
    std::vector<Grid> grids = trials::family_grids(problem, usual.rows, 1);
    grids.push_back(
        grids_of_literal(problem, solver.correct() ? problem.sample : solver.counterexample)
            .back());
    for (const Grid& grid : grids) {
      const Game game = trials::solve(problem, grid, solver);
      ASSERT_TRUE(reads_well(problem, game.outcome->message));
      for (const Phase& phase : game.phases) ASSERT_TRUE(reads_well(problem, phase.name));
      for (const Exchange& exchange : game.exchanges) {
        ASSERT_TRUE(reads_well(problem, exchange.why.text));
      }
      const Truth truth(problem, grid);
      for (int step = 0; step <= game.queries(); ++step) {
        ASSERT_TRUE(reads_well(problem, narrate(problem, game, step)));
        const Marks marks = marks_at(problem, game, step, &truth);
        ASSERT_TRUE(can_be_drawn(marks));
        ASSERT_TRUE(step == 0 || !marks.empty());
        for (const Grid* truth : {&grid, static_cast<const Grid*>(nullptr)}) {
          const Text situation = tutor.situation(game.at(step), truth);
          ASSERT_TRUE(situation.empty() || reads_well(problem, situation));
        }
        if (step == 0 || !game.exchanges[step - 1].reply) continue;
        const auto [first, last] = tutor.extent(game.size, game.exchanges[step - 1]);
        ASSERT_TRUE(step == game.queries() ||
                    (game.size.contains(first) && game.size.contains(last)));
      }
    }
  }
}

TEST_P(Conformance, AnyOperandsAreAnsweredOrRefusedWithAReason) {
  const Grid grid = trials::family_grid(problem, "random", usual.rows, 1);
  const int n = usual.rows;
  const std::array values{INT_MIN, -1, 0, 1, 1, 2, 2, n / 2, n - 1, n, n, n + 1, INT_MAX};
  for (int round = 0; round < 3000; ++round) {
    const auto verb = static_cast<std::uint8_t>(round % problem.protocol.queries.size());
    const Shape& shape = problem.protocol.queries[verb];
    Query query{.verb = verb};
    for (int left = shape.operands; left > 0; --left) query.operands.push_back(random.pick(values));
    if (const int count = query.operands[shape.operands - 1];
        shape.counts_list && rules.list_lengths(usual).contains(count)) {
      for (int left = count; left > 0; --left) query.operands.push_back(random.pick(values));
    }
    Referee referee(problem, {&grid, 1});
    referee.ask(query, {});
    const Exchange& exchange = referee.game().exchanges.front();
    if (exchange.reply) {
      const auto inside = [n](int operand) { return Range{1, n}.contains(operand); };
      ASSERT_TRUE(std::ranges::all_of(query.operands, inside)) << problem.protocol.write(query);
      ASSERT_TRUE(reads_well(problem, tutor.describe(query, *exchange.reply)));
      ASSERT_TRUE(can_be_drawn(tutor.witness(grid, query)));
      ASSERT_TRUE(can_be_drawn(tutor.draw(usual, {query, Reply()})));
    } else {
      ASSERT_TRUE(reads_well(problem, referee.game().outcome->message));
    }
    ASSERT_TRUE(can_be_drawn(tutor.draw(usual, exchange)));
    ASSERT_TRUE(can_be_drawn(tutor.sketch(referee.game().at(1))));
    ASSERT_TRUE(usual.contains(cells_of(problem, usual, exchange).last));
  }
}

TEST_P(Conformance, AGarbledAnswerIsWrongWithAReason) {
  if (!problem.protocol.has_answer()) return;
  const std::array<std::string, 7> garbage{
      "x",           "-7",       "99999999999999999999", "2147483647",
      "-2147483648", "\xff\xfe", std::string(3000, 'D')};
  for (const Grid& grid : trials::family_grids(problem, usual.rows, 1)) {
    const auto judge = rules.judge(grid);
    for (const std::string& word : garbage) {
      Answer answer = *trials::solve(problem, grid, best).answer;
      answer[random.below(static_cast<int>(answer.size()))] = word;
      const auto fault = judge->check(answer);
      ASSERT_TRUE(fault) << word;
      const auto malformed = rules.malformed(grid.size(), answer);
      ASSERT_TRUE(malformed) << word;
      EXPECT_TRUE(reads_well(problem, malformed->message));
      EXPECT_TRUE(&tutor == &plain_tutor || malformed->message == fault->message) << word;
      EXPECT_TRUE(reads_well(problem, fault->message));
      EXPECT_TRUE(can_be_drawn(fault->marks));
      EXPECT_TRUE(can_be_drawn(tutor.draw_answer(usual, answer)));
    }
    // A log may hold an answer of any length.
    EXPECT_TRUE(can_be_drawn(tutor.draw_answer(usual, Answer{})));
    EXPECT_TRUE(can_be_drawn(tutor.draw_answer(usual, Answer(100, "1"))));
  }
}

TEST_P(Conformance, EveryFaultOfAGridHasItsText) {
  for (const int n : trials::sizes_up_to(problem, usual.rows)) {
    for (int percent = 0; percent <= 100; percent += 5) {
      std::vector<Grid> grids{spoiled(trials::family_grid(problem, "random", n, percent))};
      if (problem.hides_bits()) grids.push_back(noise(Size::square(n), percent, random));
      for (const Grid& grid : grids) {
        ASSERT_TRUE(can_be_drawn(tutor.reveal(grid, problem.look)));
        const Board<std::uint8_t> portrait = tutor.portrait(grid);
        ASSERT_TRUE(portrait.is_bare() || portrait.size() == grid.size());
        const auto fault = rules.validate(grid);
        ASSERT_TRUE(!fault || reads_well(problem, fault->message));
        ASSERT_TRUE(!fault || can_be_drawn(fault->marks));
      }
    }
  }
}

TEST_P(Conformance, GesturesCanAskEveryLegalQuery) {
  const auto& [cells_per_query, choices, answering] = problem.gestures;
  if (cells_per_query == 0 && choices.empty()) return;
  const Size size = Size::square(std::max({problem.sizes.tiny, problem.sizes.min, 3}));

  for (const Query& query : trials::legal_queries(problem, size)) {
    std::vector<std::vector<Cell>> attempts;
    if (cells_per_query == Gestures::any_number) {
      for (int set = 1; set < 1 << size.cols; ++set) {
        std::vector<Cell>& picked = attempts.emplace_back();
        for (int col = 1; col <= size.cols; ++col) {
          if ((set >> (col - 1)) % 2 != 0) picked.push_back({col, col});
        }
      }
    } else {
      const auto [first, last] = tutor.picks_for(query);
      attempts.emplace_back(std::vector{first, last}).resize(cells_per_query);
    }
    bool asked = false;
    for (int choice = 0; choice < std::max<int>(std::ssize(choices), 1); ++choice) {
      for (const std::vector<Cell>& picked : attempts)
        asked |= tutor.query_from(picked, choice) == query;
    }
    EXPECT_TRUE(asked) << problem.protocol.write(query);
  }
}

TEST_P(Conformance, MarkingARightAnswerGivesARightOne) {
  if (problem.gestures.answering == Gestures::Answering::typed) return;
  int marked_answers = 0;
  for (const int n : trials::sizes_up_to(problem, usual.rows)) {
    for (const Grid& grid : trials::family_grids(problem, n, 2)) {
      const Answer answer = *trials::solve(problem, grid, best).answer;
      if (!can_mark(problem, grid.size(), answer)) {
        ASSERT_FALSE(problem.hides_bits()) << trials::rows_of(grid);
        continue;
      }
      ++marked_answers;
      std::vector<Cell> marked = tutor.marks_for(grid.size(), answer);
      std::ranges::sort(marked);
      ASSERT_FALSE(rules.judge(grid)->check(*tutor.answer_from(grid.size(), marked)))
          << trials::rows_of(grid);
      ASSERT_TRUE(problem.gestures.answering != Gestures::Answering::one_cell ||
                  marked.size() <= 1);
    }
  }
  EXPECT_GT(marked_answers, 5);
}

TEST_P(Conformance, AnyMarksAreAnAnswerOrAreExplained) {
  if (problem.gestures.answering == Gestures::Answering::typed) return;
  const Grid grid = trials::family_grid(problem, "random", usual.rows, 1);
  const std::vector<Cell> right =
      tutor.marks_for(usual, *trials::solve(problem, grid, best).answer);
  std::vector<std::vector<Cell>> attempts(2);
  for (const Cell cell : usual.cells()) {
    attempts.front().push_back(cell);
    attempts.push_back({cell});
    std::vector<Cell>& toggled = attempts.emplace_back(right);
    if (std::erase(toggled, cell) == 0) toggled.push_back(cell);
    std::ranges::sort(toggled);
  }
  const auto judge = rules.judge(grid);
  for (const std::vector<Cell>& marked : attempts) {
    const Result<Answer> answer = tutor.answer_from(usual, marked);
    if (!answer) {
      ASSERT_TRUE(reads_well(problem, answer.error()));
    } else if (std::ssize(*answer) == rules.answer_words(usual)) {
      ASSERT_FALSE(rules.malformed(usual, *answer));
      const auto fault = judge->check(*answer);
      ASSERT_TRUE(!fault || reads_well(problem, fault->message));
    }
  }
}

}  // namespace
}  // namespace gridprobe
