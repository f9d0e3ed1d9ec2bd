// What each format must do for every registered problem, whatever its secret and its protocol.

#include "core/formats/link/grids.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/link/packing.hpp"
#include "core/formats/log/layout.hpp"
#include "core/formats/log/log.hpp"
#include "core/formats/paste/grid_text.hpp"
#include "core/formats/reading.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/scenes.hpp"
#include "support/per_problem.hpp"

namespace gridprobe {
namespace {

class Formats : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();
  const Protocol& protocol = problem.protocol;

  /// With as many of `games` as a run may have, and a board that is not square where that is legal.
  Scene made(int n, int games, std::uint64_t seed = 1) const {
    Recipe recipe{&problem.families.front(), legal_n_at_most(problem.sizes, n), seed};
    if (!problem.sizes.square()) recipe.m = recipe.n - 1;
    recipe.games = std::min(games, protocol.most_games(recipe.n));
    Scene scene = pasted(problem, generate(problem, recipe).value());
    scene.recipe = recipe;
    return scene;
  }

  /// The sample, a few games for each right solver, and what breaks each wrong one.
  std::vector<Scene> runs() const {
    std::vector<Scene> scenes = {recorded(pasted(problem, sample_of(problem)))};
    for (const Solver& solver : problem.solvers) {
      Scene scene = solver.correct()
                        ? made(problem.sizes.sparse() ? problem.sizes.max : 9, 3)
                        : pasted(problem, grids_of_literal(problem, solver.counterexample));
      scene.solver = &solver;
      scenes.push_back(recorded(std::move(scene)));
    }
    return scenes;
  }

  Reading read(std::string_view text, std::span<const Grid> grids = {}) const {
    return read_any(all_problems(), {&problem, grids, Backdrop::Role::named}, text);
  }

  /// The `.interaction` file of what `text` opens as, or the refusal.
  std::string reopened(std::string_view text, std::span<const Grid> grids = {}) const {
    const Read<Scene> scene = read(text, grids).scene;
    if (!scene) return say(scene.error().message, problem);
    return scene->recording ? interaction_of(*scene) : "(no log)";
  }

  std::string transcript(const Scene& scene) const {
    return write_plain_transcript(scene, run_of(scene), english(problem));
  }

  void expect_shared(const Scene& scene) const {
    expect_same_scene(read_link(all_problems(), write_fragment(scene)), scene);
    expect_same_scene(read_saved_run(all_problems(), write_saved_run(scene)).value(), scene);
    const Read<Scene> transcribed = read(transcript(scene)).scene;
    ASSERT_TRUE(transcribed) << say(transcribed.error().message, problem);
    EXPECT_TRUE(transcribed->grids == scene.grids);
    EXPECT_EQ(interaction_of(*transcribed), interaction_of(scene));
  }
};

Scene without_grids(Scene scene) {
  scene.grids.clear();
  scene.recipe.reset();
  scene.recording->kind = Recording::Kind::log;
  return scene;
}

std::string everywhere(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char& c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

TEST_P(Formats, RunsAreSharedWithAndWithoutTheirGrids) {
  for (Scene scene : runs()) {
    expect_shared(scene);
    scene.recipe.reset();
    expect_shared(scene);
    expect_shared(without_grids(scene));
  }
}

TEST_P(Formats, AFigureAndAWorksheetReachTheFarCorner) {
  const Cell corner{problem.sizes.max, problem.sizes.max};
  Scene scene = made(7, 1);
  scene.figure = {.highlights = {corner, {1, 1}}, .region = Rect{{2, 1}, corner}};
  scene.worksheet.notes = {{{1, corner.col}, Jotting::one}, {{corner.row, 1}, Jotting::unsure}};
  expect_shared(scene);
  EXPECT_EQ(read_link(all_problems(), write_fragment(scene)).value().worksheet, scene.worksheet);
}

TEST_P(Formats, TheLargestTestOpensAndIsSavedAndAnEditOfItHasAShortLink) {
  Scene scene = made(problem.sizes.max, protocol.max_games);
  const Read<Scene> test = read(write_test(problem, scene.grids)).scene;
  EXPECT_TRUE(test && test->grids == scene.grids);

  Grid& last = scene.grids.back();
  if (!last.numbers.empty()) {
    int& number = last.numbers.back();
    number += number < problem.secret.numbers.max ? 1 : -1;
  } else if (!last.pieces.empty()) {
    last.pieces.back() = {1, last.pieces.back().col == 1 ? 2 : 1};
  } else {
    last.values().back() = last.values().back() == 0 ? 1 : 0;
  }
  const std::string link = write_fragment(scene);
  EXPECT_LT(link.size(), 180U);
  expect_same_scene(read_link(all_problems(), link), scene);
  expect_same_scene(read_saved_run(all_problems(), write_saved_run(scene)).value(), scene);
}

TEST_P(Formats, AGridThatALinkCannotHoldIsLeftOutAndSaysSo) {
  const Scene scene = pasted(problem, sample_of(problem));
  EXPECT_TRUE(holds_scene(write_fragment(scene)));
  const std::string stub = write_fragment(scene, 10);
  EXPECT_FALSE(holds_scene(stub));
  EXPECT_THAT(say(read_link(all_problems(), stub).error()), HasSubstr("too large for a link"));
}

TEST_P(Formats, DamagedBytesGiveNoGridThatATestFileCouldNotHold) {
  const std::string bytes = unseal(pack_grids(problem, made(5, 2).grids), 1000).value();
  int refused = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    for (const char byte : {'\0', '\1', '\3', '\x7f', '\xff'}) {
      const auto grids =
          unpack_grids(problem, 'r' + to_base62(std::string(bytes).replace(at, 1, 1, byte)));
      refused += grids ? 0 : 1;
      EXPECT_TRUE(!grids || read_test(problem, write_test(problem, *grids)) == *grids) << at;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST_P(Formats, LogsReadBackInEveryForm) {
  for (const Scene& scene : runs()) {
    const std::string marked = interaction_of(scene);
    const std::string alone = reopened(marked);
    const std::string plain = transcript(scene);
    const std::string edited = with(plain, "&lines=", "&lines=0");
    const std::string input = "Input\n" + lines_marked("<", marked);
    const std::string output = "Output\n" + lines_marked(">", marked);
    SCOPED_TRACE(marked);
    EXPECT_EQ(reopened(edited), marked);
    if (run_of(scene).outcome()->verdict == Verdict::accepted && protocol.right_answer.empty()) {
      EXPECT_EQ(alone, marked);
    }
    for (const std::string& log : {marked, lines_marked("<>", marked),
                                   plain.substr(plain.find('\n', plain.find("&lines=")))}) {
      EXPECT_EQ(reopened(log, scene.grids), marked) << log;
      EXPECT_EQ(reopened(log), alone) << log;
    }
    for (const std::string& sample : {input + output, output + input}) {
      EXPECT_EQ(reopened(sample, scene.grids), marked) << sample;
      if (protocol.has_answer() || scene.grids.size() == 1) {
        EXPECT_EQ(reopened(sample), alone) << sample;
      } else {
        EXPECT_THAT(reopened(sample), HasSubstr("where each game ends"));
      }
    }
  }
}

TEST_P(Formats, AProgramsBareOutputIsALogOnItsGridIfItHasVerbs) {
  const Scene scene = made(7, 3);
  const std::string marked = interaction_of(scene);
  const Read<Log> log = read_log(problem, PlainText(lines_marked(">", marked)), scene.grids);
  ASSERT_EQ(log.has_value(), has_verbs(protocol));
  if (!log) return;
  EXPECT_EQ(write_interaction(problem, replay(problem, scene.grids, log->run)), marked);
}

TEST_P(Formats, AReportsOutputIsJudgedOnItsOwnTest) {
  if (!has_verbs(protocol)) GTEST_SKIP() << "Bare output is no log here.";
  const std::vector<Grid> on_show = made(7, 1, 99).grids;
  for (const Scene& scene : runs()) {
    const std::string marked = interaction_of(scene);
    const std::string report =
        "Input\n" + write_test(problem, scene.grids) + "Output\n" + lines_marked(">", marked);
    const std::string framed = "Test: #7, time: 15 ms., memory: 8 KB\n" + report +
                               "Answer\n1\nChecker Log\nwrong answer after 2 queries\n";
    const std::string uncaptioned = with(with(report, "Input\n", ""), "Output\n", "");
    for (const std::string& text : {report, uncaptioned, everywhere(framed, '\n', " \r\n")}) {
      EXPECT_EQ(reopened(text, on_show), marked) << text;
      EXPECT_TRUE(read(text, on_show).scene.value().grids == scene.grids) << text;
    }
  }
}

TEST_P(Formats, AReportWithACutTestIsJudgedOnlyOnAGridThatIsNamed) {
  if (!has_verbs(protocol)) GTEST_SKIP() << "Bare output is no log here.";
  const Scene scene = made(7, 1);
  const std::string test = write_test(problem, scene.grids);
  const std::string marked = interaction_of(scene);
  const std::string report = "Input\n" + test.substr(0, test.size() * 2 / 3) + "...\nOutput\n" +
                             lines_marked(">", marked) + "Answer\n3 3\nChecker Log\nok\n";
  const Reading shown =
      read_any(all_problems(), {&problem, scene.grids, Backdrop::Role::shown}, report);
  ASSERT_FALSE(shown.scene) << report;
  EXPECT_TRUE(shown.wants_grid_named) << report;
  const Reading named =
      read_any(all_problems(), {&problem, scene.grids, Backdrop::Role::named}, report);
  EXPECT_EQ(interaction_of(named.scene.value()), marked) << report;
}

TEST_P(Formats, ALogThatBreaksOffAnywhereIsNotBlamed) {
  const Scene scene = made(3, 2);
  const std::string log = interaction_of(scene);
  for (std::size_t end = log.find('\n', log.find('>')); end < log.size();
       end = log.find('\n', end + 1)) {
    const Read<Scene> part = read(log.substr(0, end), scene.grids).scene;
    if (!part) continue;
    const gridprobe::Run run = run_of(*part);
    const bool cut_in_answer =
        run.ending.cause == Ending::Cause::exited && !run.games.back().answer;
    EXPECT_TRUE(run.outcome() == nullptr || run.outcome()->verdict == Verdict::accepted ||
                cut_in_answer)
        << log.substr(0, end);
  }
}

TEST_P(Formats, ATestReadsTheSameAsPeopleSaveIt) {
  for (const std::vector<Grid>& grids : {sample_of(problem), made(7, 1).grids, made(7, 3).grids}) {
    const std::string test = write_test(problem, grids);
    EXPECT_TRUE(read_test(problem, test) == grids);
    std::vector<std::string> forms = {
        "\ufeff" + everywhere(test, '\n', "\r\n"),
        "```text\n" + test + "```\n",
        "Input\nCopy\n" + test + "Output\n7\n",
        "输入 #1\n" + everywhere(test, '1', "１"),
        everywhere(test, ' ', ", "),
        everywhere(test, ' ', "\t"),
        "[[" + everywhere(everywhere(trim(test), ' ', ","), '\n', "],\n [") + "]]",
    };
    if (!problem.hides_bits()) {
      forms.push_back(everywhere(everywhere(test, ' ', ".0;"), '\n', ";;\n"));
      forms.push_back(everywhere(everywhere(test, '.', " . "), '*', " * "));
      forms.push_back(everywhere(test, '\n', " / "));
      if (protocol.counts_games() && grids.size() == 1) forms.push_back(test.substr(2));
    }
    for (const std::string& form : forms) {
      const Read<std::vector<Grid>> there = read_grids(problem, form);
      EXPECT_TRUE(there == grids) << form << (there ? "" : say(there.error().message, problem));
    }
  }
}

TEST_P(Formats, AFaultInATestIsPlaced) {
  const std::string test = write_test(problem, made(7, 3).grids);
  const auto lines = static_cast<int>(std::ranges::count(test, '\n'));
  const std::string cut = test.substr(0, test.rfind('\n', test.size() - 2));
  for (const auto& [text, line] :
       {std::pair(test.substr(0, test.size() - 2) + "é\n", lines), {test + "0\n", lines + 1}}) {
    const Read<std::vector<Grid>> grids = read_grids(problem, "Input\n" + text);
    ASSERT_FALSE(grids) << text;
    EXPECT_EQ(grids.error().line, line + 1) << say(grids.error().message, problem);
  }
  EXPECT_FALSE(read_grids(problem, cut));
}

TEST_P(Formats, AnotherProblemsPageOffersThisOne) {
  const Scene scene = made(7, 3);
  for (const Problem* const other : all_problems()) {
    for (const std::string& text : {write_test(problem, scene.grids), interaction_of(scene)}) {
      const Reading reading = read_any(all_problems(), {other}, text);
      EXPECT_LE(reading.fits.size(), 3U) << other->id << text;
      if (!reading.scene) {
        EXPECT_THAT(reading.fits, testing::Contains(&problem)) << other->id << text;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Formats,
                         testing::ValuesIn(all_problems().begin(), all_problems().end()),
                         folder_name);

}  // namespace
}  // namespace gridprobe
