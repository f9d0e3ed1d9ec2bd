#include <string>

#include "app/driver.hpp"
#include "app/view/display.hpp"
#include "app/view/solver_source.hpp"

namespace gridprobe {
namespace {

using testing::HasSubstr;

class Viewing : public PlaygroundTest {
 public:
  bool in_view(const Exchange& exchange) const {
    const Rect cells = cells_of(app.problem(), app.stage.size(), exchange);
    return cells.empty() || app.camera.visible().intersection(cells) == cells;
  }

  std::string proof_at(Cell cell) {
    click(cell);
    return app.say(proof_story(app, app.selection.value_or(Selection{})));
  }
};

TEST_F(Viewing, PlaybackKeepsItsSpeedAndStopsAtTheEnd) {
  run("speed", 10);
  run("play");
  app.tick(100);
  EXPECT_EQ(app.scene().step, 1);
  app.tick(100.05);
  EXPECT_EQ(app.scene().step, 1);
  app.tick(100.31);
  EXPECT_EQ(app.scene().step, 4);
  app.tick(101.01);  // A slow frame.
  EXPECT_EQ(app.scene().step, 11);
  app.tick(500);
  EXPECT_EQ(app.scene().step, queries());
  EXPECT_FALSE(app.transport.playing());
}

TEST_F(Viewing, SteppingBackShowsWhatSteppingForwardShowed) {
  run("load", "p=battleship&n=30&step=17");
  const std::string forwards = svg();
  run("last");
  EXPECT_NE(svg(), forwards);
  EXPECT_EQ(svg(17), forwards);
  run("seek", 17);
  EXPECT_EQ(svg(), forwards);
}

TEST_F(Viewing, AStepChangesOnlyTheCellsNearItsQuery) {
  run("load", "p=battleship&n=200&step=50");
  app.stage.mark_drawn();
  run("skip", 1);
  const Rect changed = app.stage.lane().changed().value_or(app.stage.size().cells());
  EXPECT_TRUE(changed.contains(app.stage.lane().current()->query.cell(0)));
  EXPECT_LT(changed.rows() * changed.cols(), 100);
}

TEST_F(Viewing, TheWheelZoomsAboutTheCellUnderThePointer) {
  run("load", "p=battleship&n=100");
  const float before = app.camera.cell_size();
  run("wheel", {{"pixels", -600}, {"at", at({30, 70})["at"]}});
  EXPECT_FLOAT_EQ(app.camera.cell_size(), before * 4);
  EXPECT_EQ(app.pointed, (Cell{30, 70}));
  run("fit");
  EXPECT_EQ(app.camera.visible(), app.stage.size().cells());
}

TEST_F(Viewing, APinchZoomsWithoutPainting) {
  run("load", "n=100");
  run("mode", "paint");
  const std::string grid = read("grid");
  const float before = app.camera.cell_size();
  run("pointer-down", pointer(1, 300, 300));
  run("pointer-down", pointer(2, 340, 300));
  run("pointer-move", pointer(2, 420, 300));
  run("pointer-up", pointer(2, 0, 0));
  run("pointer-up", pointer(1, 0, 0));
  EXPECT_FLOAT_EQ(app.camera.cell_size(), before * 3);
  EXPECT_EQ(read("grid"), grid);
}

TEST_F(Viewing, FollowingKeepsEveryQueryInViewAndReadable) {
  run("load", "p=battleship&n=300");
  run("follow");
  for (int step = 1; step <= queries(); step += 7) {
    run("seek", step);
    ASSERT_TRUE(app.camera.visible().contains(app.stage.lane().current()->query.cell(0))) << step;
  }
  EXPECT_GE(app.camera.cell_size(), Camera::readable_cell - 0.01F);
}

TEST_F(Viewing, FollowingFitsEveryQueryAndHintOfEveryProblem) {
  for (const Problem* problem : app.problems) {
    SCOPED_TRACE(problem->id);
    run("load", "p=" + std::string(problem->id) + "&n=" + std::to_string(problem->sizes.max));
    run("follow");
    for (int step = 1; step <= queries(); step += 1 + (queries() / 40)) {
      run("seek", step);
      ASSERT_TRUE(in_view(*app.stage.lane().current())) << step;
    }
    run("seek", 1);
    run("take-over");
    for (const bool following : {true, false}) {
      app.following = following;
      app.camera.show({{20, 30}, {22, 32}});
      run("hint");
      EXPECT_TRUE(in_view({app.hand.hint.value().query.value(), Reply()}));
    }
  }
}

TEST_F(Viewing, FollowingZoomsBackInAndKeepsACloseUpThatWasAskedFor) {
  run("load", "p=last-rook&n=1000&play=1");
  run("follow");
  run("say", "1 900 1 900");
  EXPECT_LT(app.camera.cell_size(), 1);
  run("say", "700 702 10 12");
  EXPECT_NEAR(app.camera.cell_size(), Camera::readable_cell, 0.01F);

  run("load", "n=500");
  run("follow");
  for (int times = 0; times < 5; ++times) run("zoom-in");
  const float near = app.camera.cell_size();
  run("seek", 300);
  EXPECT_FLOAT_EQ(app.camera.cell_size(), near);
  EXPECT_TRUE(app.camera.visible().contains(app.stage.lane().current()->query.cell(0)));
}

TEST_F(Viewing, FollowingAComparisonShowsWhoeverStillAsksAndBothIfTheyAreNear) {
  run("load", "p=battleship&n=200&solver=ship-hop&vs=textbook");
  run("follow");
  const Lane& rival = app.stage.lanes().back();
  ASSERT_GT(rival.game().queries(), queries());
  int apart = 0;
  for (int step = 1; step <= rival.game().queries(); ++step) {
    run("seek", step);
    const Query own = (step <= queries() ? app.stage.lane() : rival).current()->query;
    const Query other = rival.current()->query;
    const Rect both = Rect::spanning(own.cell(0), other.cell(0));
    ASSERT_TRUE(in_view({own})) << step;
    ASSERT_TRUE(in_view({other}) || std::max(both.rows(), both.cols()) > 40) << step;
    apart += in_view({other}) ? 0 : 1;
  }
  EXPECT_GT(apart, 0);
}

TEST_F(Viewing, AProofSaysWhichFactOfTheCellItProves) {
  run("load", "p=battleship&n=12&step=15");
  EXPECT_THAT(proof_at({3, 3}),
              testing::MatchesRegex("Proved by queries 1, 3.*: no empty square starts here."));
  EXPECT_EQ(cell_story(app, {3, 3}), "(3, 3): unknown, no empty square starts here");
  EXPECT_EQ(proof_at({10, 10}), "No query so far rules out an empty square that starts here.");
  EXPECT_EQ(proof_at({1, 1}), "The statement alone proves this: ship.");

  run("load", "p=last-rook&rows=010,100,000&step=1");
  EXPECT_EQ(proof_at({1, 1}), "Proved by query 1: under attack.");
  EXPECT_THAT(proof_at({3, 3}), HasSubstr("No query so far proves"));
  run("load", "p=palindromic-paths&rows=100,001,000&play=1");
  run("say", "1 2 2 3");
  run("mode", "inspect");
  EXPECT_EQ(proof_at({2, 3}), "Proved by query 1: the opposite of A.");
}

TEST_F(Viewing, APieceThatIsProvedIsSaidToBeThere) {
  run("load", "p=find-a-mine&rows=1/5+5+1+3+5+5&play=1");
  run("say", "1 1");
  run("mode", "inspect");
  EXPECT_EQ(proof_at({1, 3}), "No query so far rules this out.");
  run("say", "3 1");
  run("mode", "inspect");
  EXPECT_EQ(proof_at({1, 3}), "Proved by queries 1, 2: a mine is here.");
  EXPECT_EQ(cell_story(app, {1, 3}), "(1, 3): a mine is here");

  run("load", "p=li-hua-and-chess&rows=1/5+5+3+3&play=1");
  for (const char* query : {"1 1", "5 5", "3 3"}) run("say", query);
  run("mode", "inspect");
  EXPECT_EQ(proof_at({3, 3}), "Proved by queries 1, 2: the king is here.");
}

TEST_F(Viewing, AProofKeepsTheShadingAndDropsOtherQueries) {
  const auto count = [&](Mark::Shape shape) {
    return std::ranges::count(live_pane(app, 0).picture.marks, shape, &Mark::shape);
  };
  run("load", "p=find-a-mine&rows=1/5+5+1+3+5+5&step=2");
  const auto shaded = count(Mark::Shape::rhombus);
  ASSERT_GT(shaded, 0);
  EXPECT_THAT(proof_at({1, 1}), HasSubstr("Proved by query 1"));
  EXPECT_EQ(count(Mark::Shape::rhombus), shaded);
  EXPECT_EQ(count(Mark::Shape::diamond), 1);
}

TEST_F(Viewing, EverySolverHasItsOwnSource) {
  for (const Problem* problem : app.problems) {
    for (const Solver& solver : problem->solvers) {
      std::string definition = "Answer " + std::string(solver.name) + "(Size";
      std::ranges::replace(definition, '-', '_');
      const EmbeddedFile* const file = solver_source(*problem, solver);
      ASSERT_NE(file, nullptr) << solver.name;
      EXPECT_TRUE(file->contents.contains(definition)) << file->path;
    }
  }
}

TEST_F(Viewing, SelectingACellNamesTheQueriesThatProveIt) {
  run("load", "p=palindromic-paths&rows=100,001,000&step=last");
  click({1, 3});
  const Selection selected = app.selection.value_or(Selection{});
  ASSERT_EQ(selected.proof.size(), 1U);
  const auto index = static_cast<std::size_t>(selected.proof[0] - 1);
  EXPECT_EQ(app.stage.lane().game().exchanges[index].query, Query::about({1, 1}, {1, 3}));
  EXPECT_THAT(cell_story(app, {1, 3}), HasSubstr("(1, 3): zero"));
}

TEST_F(Viewing, TwoPlayersShareATimelineAndPartWaysSomewhere) {
  run("load", "family=open&n=6&solver=both-ends&vs=textbook");
  EXPECT_EQ(app.stage.steps(), (Range{0, 10}));
  EXPECT_EQ(app.stage.first_difference(), 1);
  run("seek", 7);
  EXPECT_EQ(app.stage.lanes()[0].step(), 2);
  EXPECT_EQ(app.stage.lanes()[1].step(), 7);
}

TEST_F(Viewing, AnEmbedKeepsToItsFigure) {
  visit("n=20&embed=1&steps=3-9&zoom=r1c1-r5c5");
  EXPECT_EQ(app.scene().step, 3);
  run("last");
  EXPECT_EQ(app.scene().step, 9);
  EXPECT_FALSE(app.camera.fits());
  run("load", "n=5");
  EXPECT_TRUE(app.scene().embed);
}

}  // namespace
}  // namespace gridprobe
