#include "core/play/script.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/formats/link/link.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/test_file.hpp"
#include "core/lookup.hpp"
#include "core/play/dialogue.hpp"
#include "core/play/trace.hpp"
#include "problems/registry.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

using testing::ElementsAre;

const Problem& chess() { return trials::problem_named("li-hua-and-chess"); }

/// Two games, with the kings on (2, 2) and (1, 1). The pieces are stderr and stdout in turn.
Scene played_with(const std::vector<std::string>& pieces) {
  Scene scene{.problem = &chess(),
              .grids = grids_of_literal(chess(), "2/3 4 2 2/5 3 1 1"),
              .solver = &chess().solvers.front()};
  Dialogue dialogue(chess(), scene.grids);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    i % 2 == 0 ? dialogue.remark(pieces[i]) : dialogue.hear(pieces[i]);
  }
  dialogue.end({Ending::Cause::exited});
  scene.recording = Recording{.run = std::move(dialogue).run()};
  return scene;
}

Scene drawing_scene() {
  return played_with({"@phase 角\n@note First.\n@no", "", "te <b>Second</b>\n@cell 1 1 red 甲\n",
                      "? 1 1\n", "plain\n@cell 1 1 green\n@box 1 1 2 2\n", "? 3 3\n",
                      "@clear\n@note Done.\n@arrow 1 1 2 2 blue\n", "! 2 2\n",
                      "@path 1 1 2 1 2 2 grey\n", "? 1 1\n! 1 1\n", "@cell 5 3"});
}

TEST(Directives, AreReadWithTheirColoursAndLabels) {
  const Directive cell = read_directive(" @cell 2\t3 RED two words\r").value();
  EXPECT_THAT(cell.cells, ElementsAre(Cell{2, 3}));
  EXPECT_EQ(cell.tone, Tone::red);
  EXPECT_EQ(cell.text, "two words");
  EXPECT_EQ(read_directive("@cell 2 3 4 5")->text, "4 5");
  EXPECT_EQ(read_directive("@cell 2 3 gray")->tone, Tone::grey);
  EXPECT_EQ(read_directive("@cell 1 1 0123456789abc")->text, "0123456789ab…");
  const std::string longest(Directive::max_text, 'x');
  EXPECT_EQ(read_directive("@note " + longest)->text, longest);
  EXPECT_EQ(read_directive("@phase " + longest + 'y')->text, longest + "…");
  EXPECT_EQ(read_directive("@path 1 1 1 2 0 1000000001 blue")->cells.size(), 3);
}

TEST(Directives, ALineThatDoesNotParseIsOrdinaryStderr) {
  for (const std::string line :
       {"@", "@note", "@notes a", "x @clear", "@clear all", "@cell 1", "@cell -1 2", "@cell 1 2x",
        "@cell 1 1000000002", "@box 1 1 2", "@box 1 1 2 2 pink", "@path 1 1 2", "@arrow 1 1"}) {
    EXPECT_FALSE(read_directive(line)) << line;
    EXPECT_EQ(without_directives("@clear\n" + line + "\n@note a\n"), line + '\n');
  }
  const std::string longest = "@note " + std::string(Directive::max_line_bytes - 6, 'x');
  EXPECT_TRUE(read_directive(longest));
  EXPECT_FALSE(read_directive(longest + 'x'));
}

TEST(Directives, BelongToTheQueryThatFollowsAndLastUntilClearedOrTheGameEnds) {
  const std::vector<Game> games = drawing_scene().recording->run.games;
  EXPECT_EQ(games[0].exchanges[0].why.text.word(), "First.\n<b>Second</b>");
  EXPECT_TRUE(games[0].exchanges[1].why.text.empty());
  EXPECT_EQ(games[0].last_note.word(), "Done.");
  EXPECT_EQ(games[0].phases.at(0).name.word(), "角");
  EXPECT_TRUE(marks_drawn_at(games[0], 0).empty());
  EXPECT_THAT(marks_drawn_at(games[0], 1).back(), Mark::label(Tone::red, {1, 1}, "甲"));
  EXPECT_THAT(marks_drawn_at(games[0], 2), ElementsAre(Mark::arrow(Tone::blue, {1, 1}, {2, 2})));
  EXPECT_EQ(drawn_at(games[1], 1).size(), 2);
}

TEST(Directives, TheLastForACellStands) {
  const Scene scene = played_with({"@cell 1 1 red a\n@cell 1 1 green\n", "? 1 1\n"});
  const Marks marks = marks_drawn_at(scene.recording->run.games[0], 1);
  ASSERT_EQ(marks.size(), 1);
  EXPECT_EQ(marks[0].tone, Tone::green);
}

TEST(Directives, AreReadBeforeStderrIsCutAndAFloodIsCutJustPastEachLimit) {
  const auto run_after = [](const std::string& line, std::size_t times) {
    std::string remarks = "@note Early.\n";
    for (; times > 0; --times) remarks += line;
    return played_with({remarks, "? 1 1\n"}).recording->run;
  };
  EXPECT_FALSE(run_after("@clear\n", Script::max_directives - 1).directives_cut);
  gridprobe::Run flood = run_after("@clear\n", Script::max_directives);
  EXPECT_TRUE(flood.directives_cut);
  EXPECT_EQ(flood.games[0].directives.size(), Script::max_directives);
  EXPECT_EQ(flood.games[0].exchanges[0].why.text.word(), "Early.");

  const std::string kilobyte = "@phase " + std::string(1017, 'x') + '\n';
  EXPECT_FALSE(run_after(kilobyte, 1023).directives_cut);
  EXPECT_TRUE(run_after(kilobyte, 1024).directives_cut);

  gridprobe::Run copy = played_with({"", "? 1 1\n"}).recording->run;
  EXPECT_FALSE(read_script("@clear\n" + write_script(flood), copy));
  EXPECT_TRUE(read_script(write_script(flood), copy) && copy.directives_cut);
}

TEST(Directives, LinksAndSavedRunsKeepThemAndTheLinesWithTheSource) {
  const std::string lines = "0 0 1\n4 ask\t31 main\n0 operator <";
  Scene scene = drawing_scene();
  scene.recording->source = {"cpp", "int main() {}"};
  ASSERT_TRUE(read_trace(lines, scene.recording->trace));
  const std::string script = write_script(scene.recording->run);
  for (const bool withheld : {false, true}) {
    scene.recording->source_withheld = withheld;
    for (const Scene& read : {read_link(all_problems(), write_fragment(scene)).value(),
                              read_saved_run(all_problems(), write_saved_run(scene)).value()}) {
      const gridprobe::Run run = replay(chess(), read.grids, read.recording->run);
      EXPECT_EQ(write_script(run), script);
      EXPECT_EQ(run.games[0].exchanges[0].why.text.word(), "First.\n<b>Second</b>");
      EXPECT_EQ(write_trace(read.recording->trace), withheld ? "" : lines);
    }
  }
}

TEST(Directives, DamagedScriptsAndTracesAreRefused) {
  for (const char* const text : {"plain\n", "?\n?\n", "!\n", "...\n@clear\n"}) {
    gridprobe::Run run = played_with({"", "? 1 1\n"}).recording->run;
    EXPECT_FALSE(read_script(text, run)) << text;
  }
  Trace trace;
  for (const char* const text : {"0", "1\n3 f", "x\n3 f", "0\nf", "0\n-3 f"}) {
    EXPECT_FALSE(read_trace(text, trace)) << text;
  }
  EXPECT_TRUE(read_trace("0\n1 " + std::string(Trace::max_bytes - 4, 'f'), trace));
  EXPECT_FALSE(read_trace("0\n1 " + std::string(Trace::max_bytes - 3, 'f'), trace));
}

}  // namespace
}  // namespace gridprobe
