#include "core/formats/paste/grid_text.hpp"
#include "core/formats/test_file.hpp"

#include "core/formats/scenes.hpp"
#include "core/formats/unicode.hpp"
#include "core/play/referee.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

using namespace std::string_literals;

/// The canonical text of what was read, or the refusal.
std::string read(const Problem& problem, std::string_view bytes) {
  const auto grids = read_grids(problem, bytes);
  return grids ? write_test(problem, *grids) : say(grids.error().message);
}

void expect_all(const Problem& problem, std::string_view canonical,
                std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) EXPECT_EQ(read(problem, text), canonical) << text;
}

void expect_refusal(const Problem& problem, std::string_view text, int line, int column,
                    std::string_view cause) {
  const auto grids = read_grids(problem, text);
  ASSERT_FALSE(grids) << text;
  const std::string place = "Line " + std::to_string(line) + ", column " + std::to_string(column);
  EXPECT_THAT(say(grids.error().message), AllOf(HasSubstr(place), HasSubstr(std::string(cause))))
      << text;
  EXPECT_EQ(grids.error().line, line);
  EXPECT_EQ(grids.error().column, column);
}

constexpr std::string_view three = "3\n110\n011\n000\n";
constexpr std::string_view walls = "3\n.#.\n..#\n#..\n";

TEST(GridText, ReadsSizesAsPeopleWriteThem) {
  expect_all(digits(), three,
             {three, "110\n011\n000", "3 3\n110\n011\n000", "n = 3\n110\n011\n000",
              "N: 3\n110\n011\n000", "3x3\n110\n011\n000", "1\n3\n110\n011\n000",
              "03\n110\n011\n000", "3,,\n1,1,0\n0,1,1\n0,0,0"});
}

TEST(GridText, ReadsSeparators) {
  expect_all(
      digits(), three,
      {"3 110 011 000", "110,011,000", "110/011/000", "1;1;0\n0;1;1\n0;0;0", "1 1 0; 0 1 1; 0 0 0",
       "1, 1, 0,\n0, 1, 1,\n0, 0, 0,", "3 1 1 0 0 1 1 0 0 0", "1.00E+00,1,0\n0.0e+00,1,1\n0,0,0",
       "3\n1 1 0 0 1 1 0 0 0", "3\n110011000", "1\t1\t0\r0\t1\t1\r0\t0\t0",
       "3\r\r\n110\r\r\n011\r\r\n000", "3\n\n110\n\n011\n\n000\n\n", "1 3 110 011 000",
       "1 & 1 & 0 \\\\\n0 & 1 & 1 \\\\\n0 & 0 & 0", "１，１，０\n０，１，１\n０，０，０"});
}

TEST(GridText, ReadsLiteralsOfProgrammingLanguages) {
  expect_all(digits(), three,
             {R"(["110", "011", "000"])", "[“110”, “011”, “000”]", "[[1,1,0],[0,1,1],[0,0,0]]",
              "[[1 1 0]\n [0 1 1]\n [0 0 0]]", "[[1. 1. 0.]\n [0. 1. 1.]\n [0. 0. 0.]]",
              "np.array([[1, 1, 0],\n [0, 1, 1],\n [0, 0, 0]])", R"("3\n110\n011\n000\n")",
              "int a[3][3] = {{1,1,0},{0,1,1},{0,0,0}};", R"({"grid": ["110", "011", "000"]})",
              "vector<string> g = {\n  \"110\",  // top\n  \"011\",\n  \"000\",\n};",
              "[[True, True, False], [False, True, True], [False, False, False]]",
              "[\n [\n  1,\n  1,\n  0\n ],\n [\n  0,\n  1,\n  1\n ],\n [\n  0,\n  0,\n  0\n ]\n]",
              R"([["1","1","0"],["0","1","1"],["0","0","0"]])"});
}

TEST(GridText, ReadsWrappersAndTitles) {
  expect_all(digits(), three,
             {"~~~text\n110\n011\n000\n~~~",
              "> 3\n> 110\n> 011\n> 000",
              "\t3\n    110\n 011\n000",
              "Input\nCopy\n3\n110\n011\n000\nOutput\nCopy",
              "### Test #1\n110\n011\n000",
              "输入 #1\n3\n110\n011\n000",
              "예제 입력 1 복사\n3\n110\n011\n000",
              "Case #10:\n3\n110\n011\n000",
              "Test: 7\n3\n110\n011\n000",
              "! 110 011 000",
              "Title\n=====\n---\n110\n011\n000\n-----",
              "- 110\n- 011\n- 000",
              "1. 110\n2. 011\n3. 000",
              "Row 1: 110\nRow 2: 011\nRow 3: 000",
              "| a | b | c |\n|---|:-:|---|\n| 1 | 1 | 0 |\n| 0 | 1 | 1 |\n| 0 | 0 | 0 |",
              "+---+\n|110|\n|011|\n|000|\n+---+",
              "┌───┐\n│110│\n│011│\n│000│\n└───┘",
              "Exported 2024-01-10 10:00\n110\n011\n000",
              "https://example.org/1/0\n110\n011\n000",
              "\xca\xe4\xc8\xeb\n110\n011\n000"});
}

TEST(GridText, ReadsSpreadsheetsWithHeadingsOrBlankCells) {
  expect_all(maze(), walls,
             {"\t#\t\n\t\t#\n#\t\t\n", "3,,\r\n,1,\r\n,,1\r\n1,,", "Maze;;\n;x;\n;;X\nx;;",
              "\t1\t2\t3\n1\t.\t#\t.\n2\t.\t.\t#\n3\t#\t.\t.", ",A,B,C\n1,,#,\n2,,,#\n3,#,,",
              "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  0  0", "1,2,3\n.,#,.\n.,.,#\n#,.,.",
              "3\n1 .#.\n2 ..#\n3 #..", "r/c,c1,c2,c3\nRow 1,0,1,0\nRow 2,0,0,1\nRow 3,1,0,0",
              "| |1|2|3|\n|---|---|---|---|\n| A |   | # |   |\n| B | | | # |\n| C | # | | |",
              "Maze,,,,\n,,,,\n,A,B,C,\n1,,1.0,,\n2,,,1E0,\n3,1,,,\n,,,,",
              "| | | |\n|--|--|--|\n| |#| |\n| | |#|\n|#| | |"});
  expect_all(rooks(), "2\n10\n00\n", {"R,\n,", "\t1\t2\n1\t1\t\n2\t\t"});
  expect_refusal(maze(), "\t#\t\n\t\t#\n#\t", 3, 3, "Row 3 has 2 cells");
  expect_refusal(maze(), ",NaN,\n,,#\n#,,", 1, 2, "“N”");
  expect_refusal(maze(), ",1,2,3\n1,,#,\n2,q,,#\n3,#,,", 3, 3, "“q”");
}

TEST(GridText, ReadsAProblemsOwnLetters) {
  expect_all(rooks(), "3\n010\n100\n000\n",
             {".R.\nR..\n...", "0r0\nr00\n000", "Rooks\nRow 1: .R.\nRow 2: R..\nRow 3: ...",
              "R1,.,R,.\nR2,R,.,.\nR3,.,.,.", ".♜.\n♜..\n..."});
  expect_refusal(ships(), "3\n.R.\nR..\n...", 2, 2, "“R”");
}

TEST(GridText, PassesOverTheNumbersOfATestReport) {
  for (const Problem* problem : {&maze(), &ships()}) {
    const std::string grid = write_test(*problem, sample_of(*problem));
    for (const std::string number : {"1", "4", "10", "12"}) {
      EXPECT_EQ(read(*problem, number + "\nTime: 30 ms\nInput\n" + grid + "Output\n4"), grid);
      EXPECT_EQ(read(*problem, number + "\nВремя: 30 мс\nВвод\n1\n" + grid + "Вывод\n4\nОтвет\n4"),
                grid);
    }
  }
}

TEST(GridText, IgnoresInvisibleCharacters) {
  expect_all(digits(), three,
             {"\ufeff3\n1\u200b10\u00a0\n\u200e011\u2060\n00\u00ad0\x1a", "110\u2028011\u2029000",
              "1\u30001\u30000\n0\u00a01\u00a01\n0\u20090\u20090", "1️⃣1️⃣0️⃣\n0️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣"});
}

TEST(GridText, ReadsWideEncodingsWithOrWithoutAMark) {
  for (const std::size_t bytes : {2, 4}) {
    for (const bool big_endian : {false, true}) {
      for (const std::u32string_view text :
           {U"\ufeff3\r\n110\n０11\n000", U"3\r\n110\n０11\n000"}) {
        std::string encoded;
        for (const char32_t unit : text) {
          for (std::size_t i = 0; i < bytes; ++i) {
            encoded += static_cast<char>(unit >> (8 * (big_endian ? bytes - 1 - i : i)));
          }
        }
        EXPECT_EQ(read(digits(), encoded), three) << bytes << big_endian;
      }
    }
  }
  EXPECT_EQ(decode_text("\xff\xfe\x3d\xd8\xa2\xde\x3d\xd8"s), "🚢\ufffd");
  EXPECT_EQ(decode_text("a\xc0\x80\xed\xa0\x80z"), "a" + repeated("\ufffd", 5) + "z");
}

TEST(GridText, ReadsOtherSymbols) {
  expect_all(digits(), three,
             {"##.\n.##\n...", "XxO\nOXX\nooo", "oo.\n.oo\n...", "**-\n-**\n---", "SS~\n~SS\n~~~",
              "⬛⬛⬜\n⬜⬛⬛\n⬜⬜⬜", "🚢🚢🌊\n🌊🚢🚢\n🌊🌊🌊", "■ ■ □\n□ ■ ■\n□ □ □",
              "##.\n.##\n…", "\\#\\#.\n.\\#\\#\n..."});
}

TEST(GridText, LetsAKnownCornerSettleForeignSymbols) {
  expect_all(maze(), walls,
             {"010\n001\n100", "101\n110\n011", "🟩🟥🟩\n🟩🟩🟥\n🟥🟩🟩", "⬛⬜⬛\n⬛⬛⬜\n⬜⬛⬛",
              ".X.\n..X\nX..", "_#_\n__#\n#__"});
  expect_all(maze(), "2\n..\n..\n", {"11\n11", "11 11", "2\n00\n00", "1 1\n1 1"});
  // The problem's own symbols keep their meaning, so that the validator can name the fault.
  EXPECT_EQ(read(maze(), "X.\n.."), "2\n#.\n..\n");
}

TEST(GridText, TellsSizesMadeOfZerosAndOnesFromRows) {
  for (const int n : {10, 11, 100, 101, 1000}) {
    const std::vector<Grid> grids = {noise(n)};
    const std::string text = write_test(ships(), grids);
    const std::string size = std::to_string(n);
    for (const std::string& form :
         {text, "1\n" + text, text.substr(size.size()), size + ' ' + text}) {
      EXPECT_TRUE(read_grids(ships(), form) == grids) << n << ' ' << form.substr(0, 12);
    }
  }
  EXPECT_EQ(read(ships(), "101\n101\n101"), "3\n101\n101\n101\n");
  EXPECT_EQ(read(maze(), "10\n11"), "2\n.#\n..\n");
}

TEST(GridText, ReadsSeveralGames) {
  for (const int count : {2, 3, 10, 11, 100}) {
    for (const int first : {3, 10, 11, 100}) {
      std::vector<Grid> grids = {noise(first)};
      while (std::ssize(grids) < count) grids.push_back(noise(3 + (std::ssize(grids) % 9)));
      const std::string text = write_test(ships(), grids);
      EXPECT_TRUE(read_grids(ships(), text) == grids) << count << ' ' << first;
    }
  }
}

TEST(GridText, RefusesGamesJustPastTheLimits) {
  const std::string small = "3\n101\n101\n101\n";
  expect_refusal(ships(), "101\n" + repeated(small, 101), 1, 1, "at most 100");
  expect_refusal(ships(), "3\n" + small + small, 1, 1, "holds only 2");
  expect_refusal(ships(), "1\n" + small + small, 6, 1, "Another grid");
  expect_refusal(digits(), small + small, 5, 1, "Another grid");

  const std::string large = repeated("1000\n" + repeated(repeated("0", 1000) + '\n', 1000), 5);
  EXPECT_TRUE(read_grids(ships(), "5\n" + large));
  expect_refusal(ships(), "6\n" + large + small, 5007, 1, "add up to 5003");
}

TEST(GridText, NamesThePlaceAndTheCause) {
  expect_refusal(maze(), "3\n.#.\n.q#\n#..", 3, 2, "“q”");
  expect_refusal(maze(), "3\n．\u200b＃ж\n..#\n#..", 2, 4, "“ж”");
  expect_refusal(maze(), "3\n.#.\n..\n#..", 3, 3, "Row 2 has 2 cells");
  expect_refusal(maze(), "3\n.#.\n..#.\n#..", 3, 4, "Row 2 has 4 cells");
  expect_refusal(maze(), ".#\n..#\n#..", 1, 3, "Row 1 has 2 cells");
  expect_refusal(maze(), "3\n.#.\n..#\n", 3, 4, "after 2 of its 3 rows");
  expect_refusal(digits(), "1 1 0\n0 2 1\n0 0 0", 2, 3, "“2”");
  expect_refusal(digits(), "NaN,1,0\n0,1,1\n0,0,0", 1, 1, "“N”");
  expect_refusal(digits(), "1,1,0\n0,1,1\n0,#REF!,0", 3, 4, "“R”");
  expect_refusal(digits(), "120\n011\n000", 1, 2, "“2”");
  expect_refusal(digits(), "110\n0O1\n000", 2, 2, "“O”");
  expect_refusal(digits(), "1,1,0\n0,,1\n0,0,0", 2, 2, "empty");
  expect_refusal(digits(), "3 5\n110\n011\n000", 1, 1, "square");
  expect_refusal(digits(), "Hello there", 1, 1, "no grid");
  EXPECT_THAT(read(maze(), " \n\u200b"), HasSubstr("empty"));
  EXPECT_THAT(read(maze(), "\x89PNG\r\n1"), HasSubstr("not text"));
}

TEST(GridText, RefusesSizesJustPastTheLimits) {
  expect_refusal(maze(), "1\n.", 1, 1, "n = 1 is not allowed");
  expect_refusal(maze(), "501\n..", 1, 1, "n = 501 is not allowed");
  expect_refusal(maze(), "-4\n..", 1, 1, "n = -4 is not allowed");
  expect_refusal(maze(), repeated("9", 30) + "\n..", 1, 1, "from 2 to 500");
  expect_refusal(ships(), "1001\n" + repeated("0", 1001), 1, 1, "n = 1001 is not allowed");
  expect_refusal(digits(), "1000\n0000\n0000\n0000", 1, 1, "n = 4 is not allowed");
  expect_refusal(maze(), repeated("..\n", 20001), 20001, 1, "more than 20000 rows");

  std::string padded(walls);
  padded.resize(max_text_bytes, ' ');
  EXPECT_EQ(read(maze(), padded), walls);
  EXPECT_THAT(read(maze(), padded + ' '), HasSubstr("16 MB"));
}

TEST(GridText, NeverDropsWhatCouldBeARow) {
  expect_refusal(maze(), "3\n.#.\n..#\n#..\n...", 5, 1, "one more");
  expect_refusal(maze(), "###\n.#.\n..#\n#..", 4, 1, "one more");
  expect_refusal(maze(), ".#q\n.#.\n..#\n#..", 4, 1, "one more");
  expect_refusal(maze(), ".#.\n..#\n#..\n#.. oops", 4, 1, "one more");
  expect_refusal(maze(), "3\n.#.\nabc\n..#\n#..", 3, 1, "“a”");
}

TEST(GridText, ReadsLettersForCellsAndPointsAtAStrayOne) {
  const Problem& lettered = trials::problem_named("vladik");
  expect_all(lettered, "2 3 0 1\n..*\n*.F\n", {"2 3 0 1\n..*\n*.F", "2 3 0 1\n. . *\n* . F"});
  expect_refusal(lettered, "2 3 0 1\n..*\n*xF", 3, 2, "“xF”");
  expect_refusal(lettered, "2 3 0 1\n. . *\n* . 格", 3, 5, "“格”");
  expect_all(lettered, "2 3 0 0\n..*\n*.F\n", {"2 3\n..*\n*.F"});
  expect_refusal(lettered, "2 3 1\n..*\n*.F", 2, 1, "“..*”");
}

TEST(GridText, NeverGuessesWhatSymbolsMean) {
  expect_refusal(digits(), "🟩🟥🟩\n🟩🟩🟥\n🟥🟩🟩", 1, 2, "ambiguous");
  expect_refusal(digits(), "0.0\n000\n000", 1, 2, "ambiguous");
  expect_refusal(maze(), "...\n.0.\n...", 2, 2, "ambiguous");
}

TEST(GridText, SaysThatATestWasCutOff) {
  expect_refusal(maze(), "5\n.....\n.#.#.\n#...", 4, 2, "cut off");
  expect_refusal(maze(), "5\n.....\n.#...", 3, 3, "cut off");
  expect_refusal(maze(), "5\n.....\n.#.#...\nOutput\n! DR", 3, 5, "cut off");
  expect_refusal(ships(), "4\n1101\n0001\n1000\n1…", 5, 2, "cut off");
  expect_refusal(ships(), "1000\n" + repeated("10", 250) + "...", 2, 501, "cut off");
  expect_refusal(ships(), "2\n3\n101\n101\n101\n...", 6, 1, "cut off");
}

TEST(GridText, ReadsFilesAsProgramsSaveThem) {
  for (const char* name : {"powershell.txt", "excel.csv", "codeforces.txt", "chat.md"}) {
    EXPECT_EQ(read(maze(), data_file("inputs/"s + name)), data_file("inputs/canonical.txt"))
        << name;
  }
}

TEST(GridText, FirstFaultNamesTheGameOnlyAmongSeveral) {
  const Grid touching = grid_from_rows("101,010,101");
  const std::vector<Grid> grids = {sample_of(ships()).front(), touching};
  EXPECT_FALSE(first_fault(ships(), sample_of(ships())));
  EXPECT_EQ(first_fault(ships(), grids)->game, 1U);
  EXPECT_THAT(say(first_fault(ships(), grids)->fault.message, ships()), HasSubstr("Game 2 of 2"));
  EXPECT_THAT(say(first_fault(ships(), {&touching, 1})->fault.message, ships()),
              Not(HasSubstr("Game")));
}

TEST(GridText, EndsAtTheOutputOfATestReport) {
  const std::string report =
      "Test: #7, time: 15 ms., memory: 0 KB, exit code: 0, checker exit code: 1, verdict: "
      "WRONG_ANSWER\nInput\n3\n110\n011\n000\nOutput\n2\nAnswer\n1\nChecker Log\nok 2 queries\n";
  expect_all(digits(), three,
             {report, "3\n110\n011\n000\nParticipant's output\n!\n111\n011\n000",
              "InputCopy\n110\n011\n000\nOutputCopy\n10", "Output\n110\n011\n000"});
  EXPECT_FALSE(read_grids(digits(), report + report));
}

}  // namespace
}  // namespace gridprobe
