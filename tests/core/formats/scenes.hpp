#pragma once

#include <limits>

#include "core/fixtures.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/play/referee.hpp"
#include "core/scene.hpp"
#include "core/words/strings.hpp"
#include "support/trials.hpp"

namespace gridprobe {

/// Replies that are counts, and a letter of its own.
inline const Problem& rooks() { return trials::problem_named("last-rook"); }

inline Scene pasted(const Problem& problem, std::vector<Grid> grids) {
  return {.problem = &problem, .grids = std::move(grids), .solver = &problem.solvers.front()};
}

inline Scene generated(const Problem& problem, const Recipe& recipe) {
  Scene scene = pasted(problem, {generate(problem, recipe)->front()});
  scene.recipe = recipe;
  return scene;
}

/// `scene` with its solver's run recorded as a program's.
inline Scene recorded(Scene scene) {
  scene.recording = {.run = play(*scene.problem, scene.grids, *scene.solver)};
  return scene;
}

inline Run run_of(const Scene& scene) {
  return scene.recording ? replay(*scene.problem, scene.grids, scene.recording->run)
                         : play(*scene.problem, scene.grids, *scene.solver);
}

inline std::string interaction_of(const Scene& scene) {
  return write_interaction(*scene.problem, run_of(scene), scene.grids.size());
}

/// The lines of an `.interaction` file that start with one of `marks`, without them.
inline std::string lines_marked(std::string_view marks, std::string_view interaction) {
  std::string lines;
  for (const std::string_view line : split(interaction, '\n')) {
    if (!line.empty() && marks.contains(line.front())) lines.append(line.substr(1)) += '\n';
  }
  return lines;
}

/// Scenes that between them give every field each kind of value.
inline std::vector<Scene> varied_scenes() {
  constexpr int most = std::numeric_limits<int>::max();
  Scene figure = generated(ships(), {&ships().families[1], 12, ~std::uint64_t{0}, 20});
  figure.solver = &ships().solvers[1];
  figure.rival = &ships().solvers[2];
  figure.step = 7;
  figure.view = View::truth;
  figure.figure = {.caption = " 1+1 & 100% *a_b* -- \"查询\" #3\n</script>. ",
                   .steps = Range{3, 9},
                   .highlights = {{1, 2}, {12, 11}},
                   .region = Rect{{2, 3}, {8, 9}}};
  figure.embed = figure.autoplay = true;
  figure.theme = Theme::dark;
  figure.language = "ko";

  Scene touched = generated(maze(), {&maze().families[0], 30, 5});
  touched.grids[0][{1, 1}] ^= 1U;
  touched.grids[0][{30, 30}] ^= 1U;
  Scene repainted = touched;
  repainted.grids = {noise(30)};
  repainted.step = most;

  Scene games = recorded(
      pasted(ships(), {random_grid(ships(), 6), random_grid(ships(), 5), random_grid(ships(), 8)}));
  games.game = 3;
  games.recording->source = {"python", "print('? 1 1')  # 你好\n"};

  Scene crashed = recorded(pasted(digits(), sample_of(digits())));
  crashed.recording->run.games[0].answer.reset();
  crashed.recording->run.ending = {Ending::Cause::crashed, "SIGSEGV"};

  Scene disagreeing = recorded(pasted(maze(), sample_of(maze())));
  Exchange& exchange = disagreeing.recording->run.games[0].exchanges[1];
  exchange.logged = 1 - (*exchange.reply)[0];

  Scene gridless = recorded(pasted(digits(), sample_of(digits())));
  gridless.recording->kind = Recording::Kind::log;
  gridless.grids.clear();

  Scene challenge = pasted(maze(), sample_of(maze()));
  challenge.recording = {.kind = Recording::Kind::hand, .run = {.games = {{.size = {4, 4}}}}};
  Scene wild = challenge;
  wild.recording->run.games[0].exchanges = {{.query = {{1, 1, 4, 4}}},
                                            {.query = {{most, -most - 1, 0, -1}}}};
  return {figure, touched, repainted, games, crashed, disagreeing, gridless, challenge, wild};
}

inline void expect_same_run(const Run& actual, const Run& expected) {
  EXPECT_EQ(actual.ending, expected.ending);
  ASSERT_EQ(actual.games.size(), expected.games.size());
  for (std::size_t g = 0; g < expected.games.size(); ++g) {
    const Game& game = actual.games[g];
    const Game& wanted = expected.games[g];
    EXPECT_EQ(game.size, wanted.size);
    EXPECT_EQ(game.answer, wanted.answer);
    const auto moves = [](const Exchange& e) { return std::tie(e.query, e.reply, e.logged); };
    EXPECT_TRUE(std::ranges::equal(game.exchanges, wanted.exchanges, {}, moves, moves))
        << "game " << g;
  }
}

inline void expect_same_scene(const Result<Scene>& read, const Scene& expected) {
  ASSERT_TRUE(read) << say(read.error());
  const auto fields = [](const Scene& s) {
    return std::tie(s.problem, s.grids, s.recipe, s.solver, s.rival, s.game, s.step, s.view,
                    s.figure, s.embed, s.autoplay, s.theme, s.language);
  };
  EXPECT_TRUE(fields(*read) == fields(expected));
  ASSERT_EQ(read->recording.has_value(), expected.recording.has_value());
  if (!expected.recording) return;
  EXPECT_EQ(read->recording->kind, expected.recording->kind);
  EXPECT_EQ(read->recording->source, expected.recording->source);
  expect_same_run(replay(*read->problem, read->grids, read->recording->run),
                  replay(*expected.problem, expected.grids, expected.recording->run));
}

}  // namespace gridprobe
