// What a learner and a writer get: ideas, figures that can be changed, challenges and pictures.

#include <algorithm>
#include <string>
#include <vector>

#include "app/driver.hpp"
#include "app/view/display.hpp"
#include "app/view/story.hpp"
#include "core/formats/figure_text.hpp"

namespace gridprobe {
namespace {

using testing::HasSubstr;
using testing::Not;

class Teaching : public PlaygroundTest {
 public:
  const std::string maze =
      "p=down-or-right&rows=0000000,0100000,0100011,0000000,1000100,0110101,1000000";
  const std::string fleet =
      "p=battleship&view=idea&rows=10101011,10000000,00101011,10100000,10000101,00110101,10000001,"
      "10111101";

  /// As a reload would, and then as a saved run would.
  void reopen() {
    const std::string link = read("fragment");
    run("load", link);
    EXPECT_EQ(read("fragment"), link);
    if (app.scene().embed) return;
    paste(read("saved-run", publishing()));
    EXPECT_EQ(read("fragment"), link);
  }

  bool verdict_shows() const { return verdict_is_due(app, app.stage.lane()); }
};

TEST_F(Teaching, ASolversVerdictWaitsForItsEndButAProgramsDoesNot) {
  run("load", maze);
  EXPECT_FALSE(verdict_shows());
  EXPECT_EQ(status()["verdict"], "accepted");
  run("last");
  EXPECT_TRUE(verdict_shows());
  run("program-run", run_of(program("x")), "? 1 1 7 7\n! D\n");
  run("first");
  EXPECT_TRUE(verdict_shows());
}

TEST_F(Teaching, ToTryIsToPlayAGridNotSeenAndHintsFollowTheTextbook) {
  for (const Problem* const problem : app.problems) {
    SCOPED_TRACE(problem->id);
    run("load", "view=truth&p=" + std::string(problem->id));
    const std::vector<Grid> seen = app.scene().grids;
    run("try");
    ASSERT_TRUE(app.stage.in_hand());
    EXPECT_NE(app.scene().grids, seen);
    EXPECT_FALSE(shows_truth(app));

    // Its queries are some of the textbook's, in order: hints skip what is known.
    const Game textbook = play(*problem, app.scene().grids, problem->solvers.front()).games.front();
    auto next = textbook.exchanges.begin();
    for (int hints = 0; hints < 3 && app.stage.in_hand(); ++hints) {
      run("hint");
      if (!app.hand.hint->query) break;
      next = std::ranges::find(next, textbook.exchanges.end(), *app.hand.hint->query,
                               &Exchange::query);
      ASSERT_NE(next, textbook.exchanges.end());
      run("follow-hint");
    }
  }
}

TEST_F(Teaching, EveryFrameIsOddExactlyAroundTheEmptySquare) {
  run("load", fleet + "&frame=r3c2-r6c6");
  EXPECT_THAT(idea_story(app), HasSubstr("12 corners + 1 turn + 2 pairs = 15: odd"));
  for (const Cell first : Rect{{1, 1}, {7, 7}}) {
    for (const Cell last : Rect{first.down().right(), {8, 8}}) {
      app.stage.set_frame({first, last});
      const bool holds = first.row <= 4 && first.col <= 4 && last.row >= 5 && last.col >= 5;
      ASSERT_THAT(idea_story(app), HasSubstr(holds ? ": odd" : ": even"));
    }
  }
}

TEST_F(Teaching, AFrameIsDrawnMovedAndResized) {
  run("load", fleet + "&frame=r1c1-r1c1");
  EXPECT_THAT(idea_story(app), HasSubstr("13 ships own 80 of the 81"));
  drag({{2, 2}, {4, 5}});
  EXPECT_EQ(app.stage.frame(), (Rect{{2, 2}, {4, 5}}));
  drag({{3, 3}, {4, 4}, {8, 8}});
  EXPECT_EQ(app.stage.frame(), (Rect{{6, 5}, {8, 8}}));
  drag({{6, 5}, {1, 2}});
  click({7, 7});
  reopen();
  EXPECT_EQ(app.stage.frame(), (Rect{{1, 2}, {7, 7}}));
}

TEST_F(Teaching, TwinsReplyDifferentlyWhateverIsFlipped) {
  run("load", "p=palindromic-paths&n=5&view=idea");
  for (const Cell cell : Rect{{2, 1}, {4, 5}}) {
    const Grid before = *app.stage.grid();
    click(cell);
    ASSERT_NE(*app.stage.grid(), before);
    ASSERT_EQ(pane_count(app), 2);
    EXPECT_NE(app.say(figure_pane(app, 0).name).back(), app.say(figure_pane(app, 1).name).back());
  }
}

TEST_F(Teaching, TheLowestPathMovesAndAGridWithNoneCanBeMendedByATap) {
  run("load", maze + "&view=idea");
  EXPECT_THAT(idea_story(app), HasSubstr("(5, 3)"));
  click({5, 3});
  EXPECT_THAT(idea_story(app), HasSubstr("(4, 4)"));
  click({7, 6});
  EXPECT_EQ(status()["valid"], false);
  click({7, 6});
  EXPECT_EQ(status()["view"], "idea");
  run("play");
  EXPECT_EQ(status()["view"], "truth");
}

TEST_F(Teaching, AReaderChangesEveryProblemsGridAndFindsTheWayBackAfterASleep) {
  for (const Problem* const problem : app.problems) {
    SCOPED_TRACE(problem->id);
    run("load", "embed=1&edit=1&step=last&p=" + std::string(problem->id));
    const std::vector<Grid> original = app.scene().grids;
    const Size size = app.stage.size();
    for (int i = 1; i <= 4; ++i)
      click(size.nearest({1 + (size.rows * i / 5), 1 + (size.cols * (5 - i) / 6)}));
    EXPECT_NE(app.scene().grids, original);
    reopen();
    run("restore-grid");
    EXPECT_EQ(app.scene().grids, original);
    EXPECT_THAT(read("fragment"), Not(HasSubstr("was=")));
  }
  run("load", maze + "&embed=1&edit=1&step=last");
  click({5, 3});
  EXPECT_EQ(app.stage.lane().game().answer, Answer{"DDDRRRDDDRRR"});
  EXPECT_EQ(status()["step"], 12);
  run("load", maze + "&embed=1&edit=1&was=zzz");
  EXPECT_THAT(attempt("restore-grid"), HasSubstr("was"));
}

TEST_F(Teaching, AWriterDrawsUndoesAndShares) {
  run("load", maze + "&view=plain");
  run("mode", "highlight");
  run("nib", "box");
  drag({{1, 1}, {2, 2}, {2, 3}});
  run("nib", "path");
  run("ink", "green");
  drag({{1, 1}, {4, 1}, {4, 3}});
  run("nib", "arrow");
  click({7, 7});
  click({6, 6});
  run("nib", "label");
  EXPECT_THAT(attempt("label", "a;b"), HasSubstr("no “;”"));
  run("label", "起点 <&");
  click({1, 1});
  click({2, 2});
  run("undo");
  reopen();
  EXPECT_EQ(write_drawing(app.scene().figure.drawing),
            "box 1 1 2 3 red;path 1 1 4 1 4 3 green;arrow 7 7 6 6 green;cell 1 1 green 起点 <&");
  EXPECT_THAT(svg(), HasSubstr("起点 &#60;&#38;"));
  EXPECT_THAT(svg(), Not(HasSubstr("uery")));
}

TEST_F(Teaching, ARivalIsDrawnAfreshAfterThePlainGrid) {
  run("load", maze + "&vs=best&view=plain");
  app.stage.mark_drawn();
  run("view", "player");
  EXPECT_FALSE(app.stage.lanes().back().changed());
}

TEST_F(Teaching, BadFigureKeysAreRefusedByName) {
  const auto refusal = [&](const std::string& keys) { return attempt("load", maze + '&' + keys); };
  EXPECT_THAT(refusal("draw=box 1 1 2 2;note hi"), HasSubstr("Mark 2 of the drawing, “note hi”"));
  EXPECT_EQ(refusal("draw=box 1 1 2 2;cell 1 2 why?"), "");
  EXPECT_EQ(refusal("draw=" + std::string(max_drawing_bytes, ';') + "&step=0"), "");
  EXPECT_THAT(refusal("draw=" + std::string(max_drawing_bytes + 1, ';') + "&step=0"),
              HasSubstr("16000"));
  EXPECT_THAT(refusal("strip=1,x"), HasSubstr("“x” is no step"));
  EXPECT_THAT(refusal("strip=0,1,2,3,4,5,6,7,8,9,10,11,12"), HasSubstr("at most 12"));
  EXPECT_THAT(refusal("play=1&budget=29"), HasSubstr("0 to 28"));
  EXPECT_THAT(refusal("play=1&budget=-1"), HasSubstr("budget"));
}

TEST_F(Teaching, AChallengeKeepsItsTerms) {
  run("load", maze + "&play=1");
  EXPECT_THAT(attempt("budget", "99"), HasSubstr("0 to 28"));
  run("budget", "１");
  run("offer-hints", false);
  std::string link = read("fragment");
  EXPECT_THAT(attempt("load", link.replace(link.find("budget=1"), 8, "budget=9")),
              HasSubstr("check"));
  run("roll");
  run("say", "1 1 7 7");
  reopen();
  EXPECT_EQ(status()["limit"], 1);
  EXPECT_NE(attempt("say", "2 1 7 7"), "");
  EXPECT_THAT(attempt("hint"), HasSubstr("no hints"));
  EXPECT_THAT(attempt("count-hint"), HasSubstr("no hints"));
  run("solver", "textbook");
  EXPECT_EQ(status()["limit"], 28);
}

TEST_F(Teaching, AReplayTellsOfEveryHintEvenOneUndone) {
  run("load", maze + "&play=1&budget=12");
  run("say", "1 1 7 7");
  run("hint");
  run("hint");
  run("undo");
  run("count-hint");
  run("say", "! DDDRDRRDDRRR");
  reopen();
  EXPECT_THAT(step_story(app), HasSubstr("12"));
  EXPECT_THAT(step_story(app), HasSubstr("2 hints were used."));
}

TEST_F(Teaching, PicturesHaveEachPlayersQueryAndAStripEachStep) {
  run("load", maze + "&strip=1，4、last&vs=always-vertical");
  const std::string one = svg(7);
  EXPECT_THAT(one, HasSubstr("? 1 1 7 6 → YES"));
  EXPECT_THAT(one, HasSubstr("? 1 1 6 7 → NO"));
  reopen();
  const std::string strip = read("picture", {{"step", 0}, {"dark", false}, {"width", 900}});
  for (const char* title : {"Query 1 of", "Query 4 of", "Query 12 of", "? 5 1 7 7 → NO"}) {
    EXPECT_THAT(strip, HasSubstr(title));
  }
  EXPECT_EQ(status()["step"], 0);
}

}  // namespace
}  // namespace gridprobe
