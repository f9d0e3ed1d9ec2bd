#include "brought/run/replay.hpp"

#include <fstream>
#include <sstream>

#include "brought/picture/viewer.hpp"
#include "brought/run/ruling.hpp"
#include "brought/support.hpp"

namespace gridprobe::brought {
namespace {

TEST(Transcripts, ATurnIsWhatIsWrittenBetweenTwoMessagesOfTheJudge) {
  Transcript transcript;
  transcript.overhear(Side::solution, "@note fi");
  transcript.overhear(Side::solution, "rst\n");
  transcript.hear(Side::solution, "? 1\n");
  transcript.hear(Side::judge, "\n");
  transcript.hear(Side::solution, "? 2 ");
  transcript.overhear(Side::judge, "two\n");
  transcript.hear(Side::judge, "NO\r\nYES\r\n");
  transcript.hear(Side::solution, "\n");
  transcript.hear(Side::solution, "! 2");
  transcript.overhear(Side::solution, "bye");
  transcript.end(Side::solution);
  const std::string text = write_transcript(transcript, Remarks::all);
  EXPECT_EQ(transcript.queries(), 2);
  EXPECT_EQ(text, "#@note first\n>? 1\n>? 2\n%two\n<NO\n<YES\n>! 2\n#bye\n");
  EXPECT_EQ(write_transcript(*read_transcript(text), Remarks::all), text);
  EXPECT_EQ(write_transcript(transcript, Remarks::none), ">? 1\n>? 2\n<NO\n<YES\n>! 2\n");
}

TEST(Transcripts, PastTheirLimitsTheyStillCountAndKeepDirectivesAndLastWords) {
  Transcript transcript;
  for (int line = 0; line < 2000; ++line)
    transcript.overhear(Side::judge, std::string(999, 'x') + '\n');
  transcript.overhear(Side::judge, "@cell 1 1\nwrong answer at last\n");
  EXPECT_TRUE(transcript.turns()[0].remarks.judge.ends_with("x\n@cell 1 1\n"));
  EXPECT_LT(transcript.turns()[0].remarks.judge.size(), Transcript::max_remark_bytes + 2000);
  EXPECT_TRUE(transcript.last_words(Side::judge).ends_with("at last\n"));
  for (std::size_t turn = 0; turn <= Transcript::max_turns; ++turn) {
    transcript.hear(Side::solution, "?");
    transcript.hear(Side::judge, "!");
  }
  EXPECT_EQ(transcript.queries(), 250'001);
  EXPECT_EQ(transcript.turns().size(), 250'001U);
}

Ruling testlib(int status, std::string words, Finish solution = {Ending::Cause::exited}) {
  return rule_on(Convention::testlib,
                 {{Ending::Cause::exited, status, "", std::move(words)}, std::move(solution)}, {});
}

TEST(Rulings, TestlibsStatusesAndScores) {
  EXPECT_EQ(words_of(testlib(1, "debug\nwrong answer two\nlines\n").message),
            "The interactor rejects the run. It says: “wrong answer two lines”");
  EXPECT_EQ(testlib(2, "").verdict, Verdict::protocol_error);
  EXPECT_EQ(testlib(3, "FAIL jury").verdict, Verdict::judge_error);
  EXPECT_EQ(testlib(3, "FAIL int32 expected (/tmp/x/test.in)").verdict, Verdict::invalid_test);
  EXPECT_EQ(testlib(7, "points 0.250000 Ratio").score, "0.25");
  EXPECT_EQ(testlib(7, "points nan").score, std::nullopt);
  EXPECT_EQ(testlib(1, "partially correct (1) close").score, "1");
  EXPECT_EQ(testlib(1, "Traceback (most recent call last):\nValueError: x").verdict,
            Verdict::judge_error);
  EXPECT_THAT(words_of(testlib(42, "").message), HasSubstr("Kattis"));
}

TEST(Rulings, AnObjectionComesBeforeACrashAndACrashBeforeAnAcceptance) {
  const Finish crash{Ending::Cause::crashed, 0, "boom"};
  EXPECT_EQ(testlib(1, "", crash).verdict, Verdict::wrong_answer);
  EXPECT_EQ(testlib(0, "", crash).verdict, Verdict::runtime_error);
  EXPECT_EQ(testlib(7, "points 5", crash).score, std::nullopt);
  EXPECT_EQ(rule_on_checker({Ending::Cause::exited, 0, "", "ok"}, testlib(7, "points 5")).score,
            "5");
  EXPECT_EQ(rule_on_validator({Ending::Cause::exited, 0}, true)->verdict, Verdict::invalid_test);
  EXPECT_EQ(rule_on_validator({Ending::Cause::exited, 1, "", "SyntaxError: x"}, true)->verdict,
            Verdict::judge_error);
}

Showing sample_showing() {
  return {.replay = {.title = "猜 <b>",
                     .test_name = "1",
                     .test = "4\n3 1 4 2\n",
                     .player = "a.py",
                     .transcript = "%@board 1 4\n<4\n#@note why\n#@cell 1 2 red\n>? 0 2\n%@cell 1 "
                                   "4\n<7\n#@clear\n>! 1\n",
                     .queries = 2,
                     .verdict = Verdict::accepted,
                     .message = "Fine.",
                     .score = "0.5",
                     .files = {{"a.py", "print(1)\n"}},
                     .solution_lines = Lines{"a.py", "0 0\n1 <module>"}},
          .reading = {Shape::range, 0},
          .step = 1,
          .shows_test = false};
}

std::string link_of(const Showing& showing) {
  return replay_fragment(*pack_replay(showing.replay), showing.reading, showing.shows_test,
                         showing.step);
}

TEST(Replays, VersionOneOpensWhole) {
  for (const char* const name : {"/replays/v1.link", "/replays/v1.json"}) {
    std::stringstream stored;
    stored << std::ifstream(std::string(GRIDPROBE_TEST_DATA) + name).rdbuf();
    ASSERT_TRUE(looks_like_replay(stored.str())) << name;
    EXPECT_EQ(write_saved_replay(*read_replay(stored.str())), write_saved_replay(sample_showing()));
  }
}

TEST(Replays, ACutLinkIsRefusedOrShowsTheSameRun) {
  const std::string link = link_of(sample_showing());
  EXPECT_EQ(write_saved_replay(*read_replay("https://x.example/#" + link)),
            write_saved_replay(sample_showing()));
  for (std::size_t length = 1; length < link.size(); ++length) {
    const Result<Showing> cut = read_replay(link.substr(0, length));
    EXPECT_TRUE(!cut || cut->replay.transcript == sample_showing().replay.transcript) << length;
  }
}

TEST(Replays, ALinkDropsMuchStderrAndRefusesPathsOutsideThePackage) {
  Showing showing = sample_showing();
  showing.replay.transcript += '#' + std::string(4094, 'x') + '\n';
  EXPECT_EQ(read_replay(link_of(showing))->replay.transcript, showing.replay.transcript);
  showing.replay.transcript.insert(showing.replay.transcript.size() - 1, "x");
  EXPECT_EQ(read_replay(link_of(showing))->replay.transcript, sample_showing().replay.transcript);
  showing.replay.files.push_back({"../x", ""});
  EXPECT_THAT(refusal_of(read_replay(link_of(showing))), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of(read_replay(std::string((64U << 20U) + 1, ' '))), HasSubstr("64 MB"));
}

TEST(Viewers, EachSidesDirectivesGoWithItsOwnMessage) {
  const Viewer viewer(sample_showing().replay, {});
  EXPECT_EQ(viewer.board(), (Size{1, 4}));
  EXPECT_TRUE(viewer.draws_test());
  EXPECT_EQ(viewer.at(0).marks, 0);
  EXPECT_EQ(viewer.at(0).judge.remarks, "");
  EXPECT_EQ(viewer.at(1).marks, 2);
  EXPECT_EQ(viewer.at(1).solution.note, "why");
  EXPECT_EQ(viewer.at(1).solution.stack.at(0).line, 1);
  EXPECT_EQ(viewer.at(2).marks, 1);
  const auto shows = [&](bool test) { return viewer.svg({.shows_test = test}); };
  EXPECT_NE(shows(true), shows(false));
  EXPECT_THAT(Viewer({}, {}).svg({.caption = {"<b>"}}), HasSubstr("&#60;b&#62;"));
}

TEST(Viewers, OnlyARejectedAnswerIsDrawnAsAFault) {
  const auto drawn = [](Verdict verdict, int step) {
    const Replay replay{
        .test = "3\n2 3 1\n", .transcript = "<3\n>? 1 2\n<1\n>! 1 2\n", .verdict = verdict};
    return Viewer(replay, {.shape = Shape::indices}).svg({.step = step});
  };
  EXPECT_EQ(drawn(Verdict::wrong_answer, 1), drawn(Verdict::accepted, 1));
  EXPECT_NE(drawn(Verdict::wrong_answer, 2), drawn(Verdict::accepted, 2));
  EXPECT_EQ(drawn(Verdict::time_limit, 2), drawn(Verdict::accepted, 2));
}

TEST(Diagrams, ATestReadsAsAGridAnArrayOrNeither) {
  const auto size = [](std::string_view test) {
    const std::optional<Diagram> diagram = diagram_of(test);
    return diagram ? diagram->grid.size() : Size{};
  };
  EXPECT_EQ(size("2 3\n.#.\nS.T\n"), (Size{2, 3}));
  EXPECT_EQ(size("1\n3\n1 2 3\n4 5 6\n7 8 9\n2 2\n"), (Size{3, 3}));
  EXPECT_EQ(size("2 2\n1 2\n3 4\n1 1\n"), (Size{2, 2}));
  EXPECT_EQ(size("5 100\n4 6 1 5 -5\n"), (Size{1, 5}));
  EXPECT_EQ(size("4\n0110\n"), (Size{1, 4}));
  EXPECT_EQ(size("3\n10\n20\n5\n"), (Size{1, 3}));
  EXPECT_EQ(size("..#\n#..\n"), (Size{2, 3}));
  const auto walls = [](int rows) {
    std::string test = std::to_string(rows) + " 2048\n";
    while (rows-- > 0) test.append(2047, '.').append("#\n");
    return test;
  };
  EXPECT_EQ(size(walls(max_drawn_cells / 2048)), (Size{2048, 2048}));
  EXPECT_EQ(size(walls((max_drawn_cells / 2048) + 1)), Size{});
  for (const std::string_view test :
       {"", "fixed 500\n", "1000 742\n", "4\n1234\n", "4\n1 2\n1 3\n2 4\n"}) {
    EXPECT_EQ(size(test), Size{}) << test;
  }
  EXPECT_THAT(diagram_of("3\n7 -1 7\n")->grid.numbers, ElementsAre(7, -1, 7));
}

TEST(Readings, NumbersBecomeCells) {
  const auto cells = [](std::string_view transcript, Reading reading) {
    return probes_of(read_transcript(transcript)->turns(), reading).at(1).at(0).cells;
  };
  EXPECT_THAT(cells(">? 2 3\n", {Shape::cell}), ElementsAre(Cell{2, 3}));
  EXPECT_THAT(cells(">1 0 3\n", {Shape::cell, 0}), ElementsAre(Cell{1, 4}));
  EXPECT_THAT(cells(">ask 2 5\n", {Shape::range}), ElementsAre(Cell{1, 2}, Cell{1, 5}));
  EXPECT_THAT(cells(">? 2 7 8\n<0\n>? 1 4\n", {Shape::indices}),
              ElementsAre(Cell{1, 7}, Cell{1, 8}));
  EXPECT_THAT(cells(">? 1 7\n<0\n>? 1 4\n", {Shape::indices}), ElementsAre(Cell{1, 1}, Cell{1, 7}));
  const Viewer huge({.test = "1000000000 900000000 5 5\n", .transcript = ">? 7 8\n<3\n"},
                    {Shape::cell});
  EXPECT_EQ(huge.board(), (Size{1'000'000'000, 900'000'000}));
  EXPECT_LT(huge.svg({.step = 1}).size(), 20'000U);
}

}  // namespace
}  // namespace gridprobe::brought
