#include "core/formats/reading.hpp"

#include <filesystem>
#include <map>

#include "core/formats/link/link.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/formats/paste/grid_text.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/scenes.hpp"
#include "core/play/dialogue.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

using Role = Backdrop::Role;

Translator in_language(const Problem& problem, const std::string& language) {
  static std::map<std::string, Catalog> catalogs;
  const auto [entry, fresh] = catalogs.try_emplace(language);
  if (fresh) {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(GRIDPROBE_SOURCE_DIR "/src")) {
      if (file.path().filename() != language + ".txt") continue;
      std::ifstream stream(file.path());
      entry->second.add(std::string(std::istreambuf_iterator<char>(stream), {}));
    }
  }
  return Translator(entry->second, problem.id);
}

std::string verdict_of(const Scene& scene) {
  const gridprobe::Run run = run_of(scene);
  return run.outcome() == nullptr ? "none" : std::string(name_of(run.outcome()->verdict));
}

std::string transcript_of(const Scene& scene, const std::string& language = "en") {
  return write_plain_transcript(scene, run_of(scene), in_language(*scene.problem, language));
}

std::string without_link(std::string transcript) {
  const std::size_t start = transcript.find('\n');
  return transcript.erase(start, transcript.find('\n', start + 1) - start);
}

Reading read_beside(const Scene& page, std::string_view text, Role role = Role::shown) {
  return read_any(all_problems(), {page.problem, page.grids, role}, text);
}

/// The verdict, after "no grid, " if there is none, or else the refusal.
std::string outcome_beside(const Scene& page, std::string_view text, Role role = Role::shown) {
  const Read<Scene> scene = read_beside(page, text, role).scene;
  if (!scene) return say(scene.error().message, *page.problem);
  return (scene->grids.empty() ? "no grid, " : "") + verdict_of(*scene);
}

Scene fresh_page(const Problem& problem) { return generated(problem, usual_recipe(problem)); }
Scene showing(const Problem& problem, std::string_view rows) {
  return pasted(problem, {grid_from_rows(rows)});
}

Scene after_program(Scene scene, std::string_view output, Ending ending = {Ending::Cause::exited}) {
  Dialogue dialogue(*scene.problem, scene.grids);
  dialogue.remark("? 1 1 1 1\\n! 2 2 \"gridprobe-run\" # input() \xff\n");
  dialogue.hear(output);
  dialogue.end(std::move(ending));
  scene.recording = {.run = std::move(dialogue).run()};
  return scene;
}

/// A scene for each solver, verdict and ending.
std::vector<Scene> runs_of(const Problem& problem) {
  Scene base = generated(problem, {&problem.families.front(), problem.sizes.usual, 5});
  if (problem.protocol.counts_games())
    base = pasted(problem, {base.grids[0], random_grid(problem, 6)});
  std::vector<Scene> scenes;
  for (const Solver& solver : problem.solvers) {
    scenes.push_back(solver.correct()
                         ? base
                         : pasted(problem, grids_of_literal(problem, solver.counterexample)));
    scenes.back().solver = &solver;
  }
  const std::string right = lines_marked(">", interaction_of(base));
  const auto exchanges = run_of(base).games[0].exchanges;
  const std::string query = problem.protocol.send(exchanges.at(0).query) + '\n';
  const std::string next = problem.protocol.send(exchanges.at(1).query) + '\n';
  const std::string unended = right.substr(0, right.size() - 1);
  for (const std::string& output :
       {right, query, unended + ",\n", unended + "#\n", repeated(query, 100), query + "? 0 0 0 0\n",
        query + "? 1 x 1 2\n", query + with(next, next.contains(' ') ? " " : "\n", " ０"),
        query + "? 1 " + repeated("9", 50) + " 1 2\n", query + "debug 1\n", "\ufeff" + right,
        query + repeated("w", 5000)}) {
    scenes.push_back(after_program(base, output));
  }
  using enum Ending::Cause;
  for (const auto cause :
       {output_flood, idle, time_limit, memory_limit, crashed, compile_error, browser_limit}) {
    for (const std::string& output : {std::string(), query, right}) {
      scenes.push_back(after_program(base, output, {cause, "1 s\n? #"}));
    }
  }
  return scenes;
}

TEST(Reading, EveryExportOpensOnAnyPageAsItWas) {
  const Scene page = showing(rooks(), "10,00");
  for (const Problem* problem : all_problems()) {
    for (const Scene& scene : runs_of(*problem)) {
      for (const std::string& text :
           {write_fragment(scene), write_saved_run(scene), transcript_of(scene),
            transcript_of(scene, "zh"), "```\n" + transcript_of(scene, "ko") + "```"}) {
        const Read<Scene> read = read_beside(page, text).scene;
        ASSERT_TRUE(read) << say(read.error().message) << text;
        EXPECT_TRUE(read->problem == problem && read->grids == scene.grids) << text;
        EXPECT_EQ(verdict_of(*read), verdict_of(scene)) << text;
      }
    }
  }
}

TEST(Reading, TranscriptsWithNoLinkGiveNoFalseVerdict) {
  for (const Problem* problem : all_problems()) {
    const Scene pages[] = {fresh_page(*problem), fresh_page(maze()), fresh_page(digits()),
                           fresh_page(ships()), fresh_page(rooks())};
    for (const Scene& scene : runs_of(*problem)) {
      const auto true_or_none = testing::AnyOf("none", verdict_of(scene));
      // Where a judge has no word of refusal, a stray word may be the log's and not the player's.
      const bool is_mute = problem->protocol.refusal.empty();
      const bool may_be_refused = is_mute && verdict_of(scene) == "protocol-error";
      for (const Scene& page : pages) {
        const Problem* other = page.problem;
        for (const std::string language : {"en", "zh", "ko"}) {
          if (language != "en" && other != problem) continue;
          const std::string text = without_link(transcript_of(scene, language));
          const Read<Scene> read = read_beside(page, text).scene;
          if (!read && may_be_refused) continue;
          ASSERT_TRUE(read) << say(read.error().message) << text;
          EXPECT_EQ(read->problem, problem) << text;
          EXPECT_THAT(verdict_of(*read), true_or_none) << text;
        }
        const std::string text = interaction_of(scene);
        const Reading reading = read_beside(page, text);
        if (reading.scene) {
          EXPECT_THAT(verdict_of(*reading.scene), true_or_none) << other->id << text;
        } else if (!may_be_refused) {
          EXPECT_THAT(reading.fits, testing::Contains(problem)) << other->id << text;
        }
      }
    }
  }
}

TEST(Reading, ARefusedLineIsInEveryTranscript) {
  const std::pair<std::string, const char*> lines[] = {
      {"? 1 1 x 2", "protocol-error"}, {"? 1 " + repeated("9", 50) + " 2 2", "invalid-query"}};
  for (const Problem* problem : {&maze(), &rooks()}) {
    const Scene page = fresh_page(*problem);
    for (const auto& [line, verdict] : lines) {
      const Scene scene = after_program(pasted(*problem, sample_of(*problem)), line + "\nmore\n");
      EXPECT_THAT(interaction_of(scene), HasSubstr("\n>" + line + "\n<"));
      EXPECT_THAT(transcript_of(scene), HasSubstr('\n' + line + " -> "));
      EXPECT_THAT(write_markdown_transcript(*problem, run_of(scene), english()), HasSubstr(line));
      for (const std::string& text :
           {transcript_of(scene), without_link(transcript_of(scene)), interaction_of(scene)}) {
        const Scene read = read_beside(page, text).scene.value();
        EXPECT_EQ(verdict_of(read), verdict) << text;
        EXPECT_EQ(interaction_of(read), interaction_of(scene));
      }
      const Scene linked = read_link(all_problems(), write_fragment(scene)).value();
      EXPECT_THAT(outcome_beside(page, interaction_of(linked)), HasSubstr(verdict));
    }
  }
}

TEST(Reading, AnEditedTranscriptIsJudgedByItsLines) {
  const Scene page = fresh_page(maze());
  const Scene board = showing(rooks(), "010,100,000");
  const std::string wrong = transcript_of(after_program(board, "? 1 2 1 3\n! 1 1\n"));
  EXPECT_EQ(outcome_beside(page, wrong), "wrong-answer");
  EXPECT_EQ(outcome_beside(page, with(wrong, "\n! 1 1", "\n! 3 3")), "accepted");
  EXPECT_EQ(outcome_beside(page, with(wrong, "\n3\n", "\n4\n")), "no grid, none");
  EXPECT_THAT(outcome_beside(page, with(wrong, "-> 2", "-> two")), HasSubstr("Line 4, column 14"));
  EXPECT_THAT(outcome_beside(page, with(wrong, "grid=r", "grid=")), HasSubstr("Line 2: "));

  const std::string crashed = transcript_of(after_program(board, "", {Ending::Cause::crashed}));
  EXPECT_EQ(outcome_beside(page, crashed + "# Why?\n"), "runtime-error");
  EXPECT_EQ(outcome_beside(page, crashed + "! 3 3\n"), "accepted");
}

TEST(Reading, AGameByHandStaysHidden) {
  Scene scene = pasted(ships(), sample_of(ships()));
  scene.recording = {.kind = Recording::Kind::hand, .run = {.games = {{.size = {4, 4}}}}};
  const std::string text = transcript_of(scene);
  EXPECT_THAT(text, Not(HasSubstr("1101")));
  for (const std::string& form : {text, text + "? 1 1 -> 1\n"}) {
    const Scene read = read_beside(fresh_page(maze()), form).scene.value();
    EXPECT_EQ(read.recording->kind, Recording::Kind::hand);
    EXPECT_EQ(read.grids, scene.grids);
  }
}

TEST(Reading, TheMarkdownTableIsRefused) {
  for (const Scene& scene : runs_of(ships())) {
    const std::string table = write_markdown_transcript(ships(), run_of(scene), english(ships()));
    EXPECT_FALSE(read_beside(scene, table).scene) << table;
  }
  const Scene scene = fresh_page(maze());
  const auto korean = in_language(maze(), "ko");
  EXPECT_THAT(outcome_beside(scene, write_markdown_transcript(maze(), run_of(scene), korean)),
              HasSubstr("Markdown table"));
}

TEST(Reading, AReportsOwnTestComesBeforeTheGridOnShow) {
  const Scene page = showing(maze(), "000,000,000");
  for (const std::string report :
       {"Input\n3\n...\n#..\n...\nOutput\n", "Input\n. . .\n# . .\n. . .\nOutput\n",
        "Input\n3\n0 0 0\n1 0 0\n0 0 0\nOutput\n", "Ввод\n3\n...\n#..\n...\nВывод\n",
        "输入\n3\n...\n#..\n...\n输出\n", "3\n...\n#..\n...\n"}) {
    EXPECT_EQ(outcome_beside(page, report + "? 1 1 3 3\n! DDRR"), "wrong-answer") << report;
    EXPECT_EQ(outcome_beside(page, report + "! DDRR"), "wrong-answer") << report;
    EXPECT_EQ(outcome_beside(page, report + "! RRDD"), "accepted") << report;
  }

  const Reading walled_in = read_beside(page, "Input\n3\n.#.\n#..\n...\nOutput\n! RRDD");
  EXPECT_EQ(walled_in.kind, Reading::Kind::grids);
  EXPECT_TRUE(first_fault(maze(), walled_in.scene.value().grids));
}

TEST(Reading, AReportsFaultyTestIsNotReplacedByTheGridOnShow) {
  const Scene page = showing(maze(), "000,000,000");
  const std::pair<std::string, const char*> cases[] = {{"...\n#....\n", "cut"},
                                                       {"...\n#.\n...\n", "Row 2"}};
  for (const auto& [rows, fault] : cases) {
    const std::string report = "Input\n3\n" + rows + "Output\n? 1 1 3 3\n! DDRR";
    EXPECT_THAT(outcome_beside(page, report), HasSubstr(fault));
    EXPECT_TRUE(read_beside(page, report).wants_grid_named);
    EXPECT_EQ(outcome_beside(page, report, Role::named), "accepted");
  }
}

TEST(Reading, AReportOfAnyShapeIsNotJudgedOnTheGridOnShow) {
  const Scene page = showing(maze(), "000,000,000");
  const std::string walled = "Input\n3\n...\n##.\n...\n";
  const std::string output = "Output\n! DDRR\n";
  const std::string jury = "Answer\n4\nChecker Log\nwrong answer\n";
  const std::pair<std::string, const char*> cases[] = {
      {output + walled, "wrong-answer"},
      {output + "Input\n3\n...\n#.\n...\n", "Line 6"},
      {"Input\n3 ... #....\n" + output, "cut off"},
      {"Input\n3\n0 0 0\n1 ...\n" + output, "cut off"},
      {"Input\n3\n" + output + jury, "Rows are missing"},
      {"Input\n3\n...\n...\n...\n" + output + jury + walled + output + jury, "Line 12: Another"},
  };
  for (const auto& [report, outcome] : cases) {
    EXPECT_THAT(outcome_beside(page, report), HasSubstr(outcome)) << report;
  }
}

TEST(Reading, AnOutputThatIsCutKeepsItsWholeLines) {
  const std::string report = "Input\n2\n..\n#.\nOutput\n? 1 1 2 2\n? 2 1...\nAnswer\n2\n";
  const Scene scene = read_beside(fresh_page(maze()), report).scene.value();
  EXPECT_EQ(interaction_of(scene), "<2\n>? 1 1 2 2\n<YES\n");
}

TEST(Reading, AGridOnShowJudgesOnlyALogThatBearsItOut) {
  const Scene page = showing(rooks(), "010,100,000");
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"3\n? 1 2 1 3\n2\n! 3 3", "accepted", "accepted"},
      {"? 1 2 1 3\n! 3 3", "accepted", "accepted"},
      {"3\n? 1 2 1 3\n1\n! 1 1", "no grid, none", "wrong-answer"},
      {">? 1 2 1 3\n<1\n>! 1 1", "no grid, none", "wrong-answer"},
      // The replies agree, but leave room for the answer.
      {"3\n? 1 2 1 3\n2\n! 3 1", "no grid, none", "wrong-answer"},
      {"3\n! 1 1", "no grid, none", "wrong-answer"},
      // They do not.
      {"3\n? 1 2 1 3\n2\n! 1 1", "wrong-answer", "wrong-answer"},
      {"3\n? 1 2 1 3\n! 1 1", "lacks replies", "wrong-answer"},
      {"! 1 1", "does not give n", "wrong-answer"},
      {"? 1 5 1 9\n4\n! 7 7", "does not give n", "invalid-query"},
  };
  for (const auto& [log, shown, named] : cases) {
    EXPECT_THAT(outcome_beside(page, log), HasSubstr(shown)) << log;
    EXPECT_EQ(outcome_beside(page, log, Role::named), named) << log;
    EXPECT_EQ(read_beside(page, log).wants_grid_named, std::string(shown) != named) << log;
  }
  EXPECT_EQ(outcome_beside(page, "? 1 2 1 3\n2\n! 3 3", Role::size), "no grid, none");

  const Scene sea = pasted(ships(), sample_of(ships()));
  EXPECT_EQ(outcome_beside(sea, "1\n4\n! 1 1\n-1"), "wrong-answer");
  EXPECT_EQ(outcome_beside(sea, "1\n4\n! 1 1\n1"), "no grid, none");
  EXPECT_EQ(outcome_beside(sea, "1\n4\n! 2 2\n-1"), "no grid, none");

  const Scene large = fresh_page(digits());
  const std::string log = interaction_of(large);
  EXPECT_EQ(outcome_beside(large, log.substr(0, log.size() - 2) + "1\n"), "wrong-answer");
}

TEST(Reading, OffersTheProblemThatAGridFits) {
  const Reading refused = read_beside(fresh_page(digits()), "4\n..#.\n#...\n###.\n....");
  EXPECT_THAT(say(refused.scene.error().message), HasSubstr("n = 4"));
  EXPECT_THAT(refused.fits, ElementsAre(&maze()));

  const Reading faulty = read_beside(fresh_page(maze()), "1101\n0001\n1000\n1011");
  EXPECT_TRUE(faulty.scene);
  EXPECT_THAT(faulty.fits, ElementsAre(&ships()));
  EXPECT_THAT(read_beside(fresh_page(maze()), ".R.\nR..\n...").fits, ElementsAre(&rooks()));
  EXPECT_THAT(read_beside(fresh_page(maze()), ".#.\n#..\n...").fits, ElementsAre());
}

TEST(Reading, KnowsSourceCode) {
  const Scene page = fresh_page(maze());
  for (const char* code : {"#include <cstdio>\nint main() { puts(\"? 1 1 4 4\"); }",
                           "n = int(input())\nprint('?', 1, 1, 4, 4)", "import java.util.*;\n"}) {
    EXPECT_EQ(read_beside(page, code).kind, Reading::Kind::source) << code;
  }
  EXPECT_EQ(outcome_beside(page, "import numpy as np\nnp.array([[0, 1], [0, 0]])"), "accepted");
  EXPECT_EQ(outcome_beside(page, "4\n? 1 1 4 4\nYES\nTraceback:\n    x = int(input())"),
            "no grid, none");
}

TEST(Reading, TheLongestRunReadsBackFromAllThatWeWrite) {
  Scene scene = pasted(ships(), std::vector<Grid>(100, random_grid(ships(), 50)));
  const Answer answer =
      play(ships(), {&scene.grids[0], 1}, ships().solvers[0]).games[0].answer.value();
  Referee referee(ships(), scene.grids);
  const std::string controls(200, '\x01');
  while (referee.in_play()) {
    for (int i = 0; i < 300; ++i) {
      referee.remark(controls);
      referee.ask(Query::about({1 + (i % 50), 1 + (i / 50)}), {});
    }
    referee.answer(answer);
    referee.next_game();
  }
  referee.remark("the last words");
  scene.recording = {.run = std::move(referee).run()};
  const std::string saved = write_saved_run(scene);
  EXPECT_THAT(saved.substr(saved.size() - 200), HasSubstr("the last words"));
  for (const std::string& text :
       {saved, write_fragment(scene), transcript_of(scene), interaction_of(scene)}) {
    EXPECT_EQ(outcome_beside(scene, text), "accepted");
  }
  EXPECT_THAT(outcome_beside(scene, std::string(max_text_bytes + 1, ' ')), HasSubstr("16 MB"));
}

}  // namespace
}  // namespace gridprobe
