#include <string>

#include "app/driver.hpp"
#include "app/view/display.hpp"
#include "core/formats/link/jottings.hpp"

namespace gridprobe {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using ByHand = PlaygroundTest;

constexpr const char* challenge = "p=down-or-right&rows=0010,1000,1110,0000&play=1";
constexpr const char* rooks_by_hand = "p=last-rook&rows=010,100,000&play=1";

TEST_F(ByHand, TheGridStaysHiddenUntilTheAnswer) {
  run("load", std::string(challenge) + "&view=truth&vs=textbook");
  EXPECT_FALSE(shows_truth(app));
  EXPECT_EQ(app.stage.lanes().size(), 1U);
  EXPECT_THAT(attempt("view", "truth"), HasSubstr("hidden"));
  EXPECT_THAT(attempt("mode", "paint"), HasSubstr("hidden"));

  run("mode", "answer");
  drag({{1, 1}, {1, 2}, {2, 2}, {2, 4}, {4, 4}});
  run("submit");
  EXPECT_EQ(verdict(), "accepted");
  EXPECT_TRUE(shows_truth(app));
  EXPECT_EQ(app.solver_counts().front().queries, 6);
}

TEST_F(ByHand, AnIllegalQueryIsShownAndExplainedButCostsNothing) {
  run("load", challenge);
  click({1, 1});
  const auto veiled = [&](Cell cell) {
    return std::ranges::any_of(app.hand.illegal, [&](Rect run) { return run.contains(cell); });
  };
  EXPECT_TRUE(veiled({2, 2}));
  EXPECT_FALSE(veiled({2, 3}));
  EXPECT_THAT(click({2, 2}), HasSubstr("2 moves apart"));
  EXPECT_THAT(attempt("say", "? 1 1 9 9"), HasSubstr("outside"));
  EXPECT_THAT(attempt("say", "? 1 1 4"), HasSubstr("takes 4 numbers"));
  EXPECT_EQ(queries(), 0);
  EXPECT_EQ(click({2, 3}), "");
  EXPECT_EQ(read("transcript", "interaction"), "<4\n>? 1 1 2 3\n<YES\n");
  run("take-back");
  EXPECT_EQ(queries(), 0);
}

TEST_F(ByHand, FullWidthLinesAreReadAndHintsAreAnnounced) {
  run("load", challenge);
  run("say", "？　１ １ ４ ４");
  EXPECT_EQ(read("transcript", "interaction"), "<4\n>? 1 1 4 4\n<YES\n");
  run("hint");
  EXPECT_THAT(read("announcement"), HasSubstr("Try “? 2 1 4 4”"));
}

TEST_F(ByHand, AWrongAnswerIsNotDrawnAsARightOne) {
  run("load", challenge);
  run("say", "！ DDDRRR");
  EXPECT_EQ(verdict(), "wrong-answer");
  const Marks marks = figure_picture(app, app.stage.lane()).marks;
  EXPECT_EQ(std::ranges::count(marks, Tone::answer, &Mark::tone), 0);
  EXPECT_GT(std::ranges::count(marks, Tone::fault, &Mark::tone), 0);
}

TEST_F(ByHand, TheLimitIsKeptWithoutEndingTheGame) {
  run("load", challenge);
  for (int i = 0; i < 16; ++i) run("say", "1 1 4 4");
  EXPECT_THAT(attempt("say", "1 1 4 4"), HasSubstr("every query"));
  run("say", "! RDRRDD");
  EXPECT_EQ(verdict(), "accepted");
}

TEST_F(ByHand, HintsWinEveryProblemFromTheMiddleOfAnotherSolversRun) {
  for (const Problem* problem : app.problems) {
    run("load", "p=" + std::string(problem->id) + "&step=3");
    run("take-over");
    EXPECT_EQ(queries(), 3);
    for (int hints = 0; app.stage.in_hand() && hints <= app.stage.query_limit(); ++hints) {
      run("hint");
      run("follow-hint");
      if (app.mode == Mode::answer) run("submit");
    }
    EXPECT_EQ(verdict(), "accepted") << problem->id;
  }
}

TEST_F(ByHand, TheKeyboardAloneAsksAndAnswers) {
  run("load", "p=battleship&rows=1101,0001,1000,1011&play=1");
  run("cursor-tap");  // Brings up the cursor.
  run("cursor", {{"down", 1}, {"right", 1}});
  run("cursor-tap");
  EXPECT_THAT(read("announcement"), HasSubstr("(2, 2): water, asked"));
  run("mode", "answer");
  run("cursor-tap");
  run("submit");
  EXPECT_EQ(verdict(), "accepted");
}

TEST_F(ByHand, DeductionsCanBeSwitchedOffAndNotesOutliveQueries) {
  run("load", "p=battleship&rows=1101,0001,1000,1011&play=1");
  run("mode", "note");
  click({4, 4});
  run("say", "1 1");
  EXPECT_EQ(app.scene().worksheet.notes.at({4, 4}), Jotting::one);
  EXPECT_THAT(cell_story(app, {2, 2}), HasSubstr("water, deduced"));
  run("deductions");
  EXPECT_EQ(cell_story(app, {2, 2}), "(2, 2): unknown");
  EXPECT_EQ(cell_story(app, {1, 1}), "(1, 1): ship, asked");
}

TEST_F(ByHand, NotesStayInViewWhileTheAnswerIsMarked) {
  run("load", "p=battleship&rows=1101,0001,1000,1011&play=1");
  run("mode", "note");
  click({4, 4});
  run("mode", "answer");
  const Marks marks = live_picture(app, app.stage.lane()).marks;
  EXPECT_EQ(std::ranges::count(marks, Mark::Shape::label, &Mark::shape), 1);
}

TEST_F(ByHand, WithoutDeductionsACellAskedAloneShowsWhateverTheOrderOfOperands) {
  run("load", "p=last-rook&rows=010,100,000&play=1");
  run("deductions");
  run("say", "? 1 1 2 2");
  EXPECT_EQ(cell_story(app, {1, 2}), "(1, 2): rook, asked");
  EXPECT_EQ(cell_story(app, {1, 1}), "(1, 1): unknown");
}

TEST_F(ByHand, TheLastRooksBoxLeavesOutEveryEdgeThatIsRuledOut) {
  run("load", "p=last-rook&rows=010,100,000&play=1");
  run("say", "? 1 1 2 2");
  run("say", "? 2 2 1 1");
  EXPECT_THAT(figure_picture(app, app.stage.lane()).marks,
              testing::Contains(Mark::box(Tone::region, {{3, 3}, {3, 3}})));
}

TEST_F(ByHand, WithoutDeductionsALaterQueryNeverTakesAwayWhatWasSaid) {
  run("load", std::string(rooks_by_hand) + "&deduce=0");
  for (const char* query : {"1 1 2 2", "3 3 3 3", "1 3 2 3", "3 3 1 3"}) run("say", query);
  EXPECT_EQ(cell_story(app, {1, 2}), "(1, 2): rook, asked");
  EXPECT_EQ(cell_story(app, {3, 3}), "(3, 3): empty, asked");
  run("seek", 2);
  EXPECT_EQ(cell_story(app, {3, 3}), "(3, 3): empty, asked");
}

TEST_F(ByHand, ARightAnswerLeadsToTheNextGame) {
  paste("p=battleship&play=1&rows=2%0A4%0A1101%0A0001%0A1000%0A1011%0A3%0A101%0A000%0A101");
  ASSERT_TRUE(app.stage.in_hand());
  EXPECT_THAT(attempt("game", 2), HasSubstr("Finish this game"));
  run("say", "1 1");
  run("mode", "answer");
  click({2, 2});
  run("submit");
  EXPECT_EQ(verdict(), "none");
  EXPECT_EQ(app.scene().game, 2);
  EXPECT_EQ(app.mode, Mode::ask);
  EXPECT_EQ(app.scene().worksheet, Worksheet{.hints_used = 0});
  EXPECT_FALSE(shows_truth(app));

  run("say", "2 2");
  run("say", "3 3");
  run("take-back");
  visit(read("fragment"));
  EXPECT_EQ(app.scene().game, 2);
  EXPECT_EQ(queries(), 1);
  run("say", "! -1 -1");
  EXPECT_EQ(verdict(), "accepted");
  EXPECT_EQ(app.stage.lane().run().games.front().queries(), 1);
}

TEST_F(ByHand, AHintIsShownInAnswerModeButNeverPastTheLimit) {
  run("load", rooks_by_hand);
  run("mode", "answer");
  run("hint");
  const Marks marks = live_picture(app, app.stage.lane()).marks;
  EXPECT_THAT(marks, Contains(Mark::box(Tone::highlight, {{1, 1}, {2, 3}})));
  run("follow-hint");
  EXPECT_EQ(app.mode, Mode::ask);
  while (queries() < app.stage.query_limit()) run("say", "3 3 3 3");
  EXPECT_THAT(attempt("hint"), HasSubstr("every query"));
  EXPECT_FALSE(app.hand.hint);
}

TEST_F(ByHand, AProofOpensUnlessDeductionsAreOff) {
  run("load", "p=battleship&n=12&play=1");
  run("say", "5 5");
  run("mode", "inspect");
  const auto proof_at = [&](Cell cell) {
    click(cell);
    return app.say(proof_story(app, app.selection.value_or(Selection{})));
  };
  EXPECT_THAT(proof_at({5, 5}), HasSubstr("Proved by query 1: "));
  EXPECT_EQ(queries(), 1);
  EXPECT_FALSE(shows_truth(app));
  run("deductions");
  EXPECT_THAT(proof_at({4, 4}), HasSubstr("Switch Deductions on"));
  EXPECT_EQ(cell_story(app, {4, 4}), "(4, 4): unknown");
}

TEST_F(ByHand, ARectangleHasAPreviewAndMayBeOneCell) {
  run("load", rooks_by_hand);
  const auto marks = [&] { return live_picture(app, app.stage.lane()).marks; };
  click({1, 2});
  run("pointer-move", at({3, 1}));
  EXPECT_THAT(marks(), Contains(Mark::box(Tone::highlight, {{1, 1}, {3, 2}})));
  run("cursor-tap");
  run("cursor", {{"down", -1}, {"right", 2}});
  EXPECT_THAT(marks(), Contains(Mark::box(Tone::highlight, {{1, 2}, {2, 3}})));
  click({1, 2});
  EXPECT_EQ(read("transcript", "interaction"), "<3\n>? 1 1 2 2\n<1\n");

  run("load", challenge);
  click({1, 1});
  click({1, 1});
  EXPECT_TRUE(app.hand.picked.empty());
  EXPECT_EQ(queries(), 0);
}

TEST_F(ByHand, AnAnswerThatFitsNoGridIsExplainedAndTheGameGoesOn) {
  const char* const ships = "p=battleship&n=4&play=1";
  const char* const digits = "p=palindromic-paths&n=3&play=1";
  const std::array<const char*, 3> cases[] = {{rooks_by_hand, "! 4 1", "outside"},
                                              {rooks_by_hand, "! a b", "not a row"},
                                              {ships, "! 4 4", "names no square"},
                                              {challenge, "! DDDDRR", "Move 4"},
                                              {challenge, "! DR", "6"},
                                              {challenge, "! DDDRRx", "x"},
                                              {digits, "! 100 002 000", "2"},
                                              {digits, "! 100 00 000", "2"}};
  for (const auto& [link, line, cause] : cases) {
    run("load", link);
    EXPECT_THAT(attempt("say", line), testing::AllOf(HasSubstr(cause), HasSubstr("goes on")));
    EXPECT_TRUE(app.stage.in_hand()) << line;
  }
}

TEST_F(ByHand, AnswerModeLeavesLettersInView) {
  run("load", "p=palindromic-paths&rows=100,001,000&play=1");
  run("say", "1 2 2 3");
  run("mode", "answer");
  click({2, 3});
  const Marks marks = live_picture(app, app.stage.lane()).marks;
  for (const Mark& mark : marks) {
    if (mark.shape != Mark::Shape::label) continue;
    EXPECT_THAT(mark.cells.front(), Not(testing::AnyOf(Cell{1, 2}, Cell{2, 3})));
  }
  EXPECT_THAT(marks, Contains(Mark::rings(Tone::answer, {{2, 3}})));
  run("submit");
  EXPECT_EQ(verdict(), "accepted");
}

TEST_F(ByHand, TheWorksheetOutlivesUndoAReloadAndASavedRun) {
  run("load", challenge);
  run("deductions");
  run("mode", "note");
  click({3, 3});
  run("mode", "answer");
  drag({{1, 1}, {4, 1}, {4, 4}});
  const Worksheet written = app.scene().worksheet;
  ASSERT_EQ(written.answer.size(), 7U);
  const auto expect_kept = [&] {
    EXPECT_EQ(app.scene().worksheet, written);
    EXPECT_EQ(app.mode, Mode::answer);
  };
  const std::string link = read("fragment");
  const std::string saved = read("saved-run", publishing());

  run("submit");
  EXPECT_THAT(read("fragment"), Not(HasSubstr("notes=")));
  run("undo");
  expect_kept();
  run("undo");  // The whole stroke.
  EXPECT_EQ(app.scene().worksheet,
            (Worksheet{.deductions = false, .notes = written.notes, .hints_used = 0}));
  run("roll");
  EXPECT_EQ(app.scene().worksheet, (Worksheet{.deductions = false, .hints_used = 0}));
  run("solver", "textbook");
  EXPECT_EQ(app.scene().worksheet, Worksheet{});
  visit(link);
  expect_kept();
  visit("");
  paste(saved);
  expect_kept();
}

TEST_F(ByHand, JottingsOffTheBoardAreDroppedAndTooManyAreRefused) {
  Jottings jottings;
  for (const Cell cell : Size{50, 100}.cells()) jottings[cell] = Jotting::one;
  const std::string keys =
      "&play=1&answer=" + pack_jottings(jottings) + "&notes=" + pack_jottings(jottings);
  visit("n=3" + keys);
  EXPECT_EQ(app.scene().worksheet.answer.size(), 9U);
  visit("n=100" + keys);
  EXPECT_THAT(click({60, 60}), HasSubstr("At most 5000"));
  run("mode", "note");
  EXPECT_THAT(click({60, 60}), HasSubstr("At most 5000"));
  EXPECT_EQ(app.scene().worksheet,
            (Worksheet{.answer = jottings, .notes = jottings, .hints_used = 0}));
}

TEST_F(ByHand, OnlyAGamePlayedHereIsCalledYours) {
  const auto player = [&] { return app.say(app.stage.lane().name()); };
  run("load", rooks_by_hand);
  EXPECT_EQ(player(), "You");
  run("say", "! 3 3");
  EXPECT_EQ(player(), "You");
  visit(read("fragment"));
  EXPECT_EQ(player(), "By hand");
}

TEST_F(ByHand, ALineIsRefusedJustPastItsLimit) {
  run("load", challenge);
  std::string line = "? 1 1 4 4";
  line.resize(16384, ' ');
  EXPECT_THAT(attempt("say", line + ' '), HasSubstr("at most 16384"));
  EXPECT_EQ(queries(), 0);
  run("say", line);
  EXPECT_EQ(queries(), 1);
}

}  // namespace

}  // namespace gridprobe
