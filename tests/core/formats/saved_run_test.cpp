#include "core/formats/saved_run/saved_run.hpp"

#include "core/formats/json/reader.hpp"
#include "core/formats/json/writer.hpp"
#include "core/formats/read_error.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/formats/scenes.hpp"

namespace gridprobe {
namespace {

Read<Scene> open_file(std::string_view bytes) { return read_saved_run(all_problems(), bytes); }

std::string refusal_of_file(std::string_view bytes) {
  const Read<Scene> scene = open_file(bytes);
  return scene ? "(opened)" : say(scene.error().message);
}

const std::string minimal =
    R"({"format": "gridprobe-run", "version": 1, "problem": "down-or-right", "grids": [[".#", ".."]]})";

std::string plus(const std::string& members) { return with(minimal, "]]", "]], " + members); }

std::string with_game(const std::string& game, const std::string& more = "") {
  return plus(R"("recording": {"games": [)" + game + "]" + more + "}");
}

TEST(JsonWriter, LaysOutAndEscapes) {
  JsonWriter json;
  json.begin_object(JsonWriter::Layout::lines).field("n", -4).field("ok", true).field("s", "x");
  json.key("list").begin_array().value(1U).null().raw("0.5").begin_object().end().end().end();
  EXPECT_EQ(json.text(),
            "{\n  \"n\": -4,\n  \"ok\": true,\n  \"s\": \"x\",\n  \"list\": [1, null, 0.5, {}]\n}");
  EXPECT_EQ(json_string("\"\\\n\x01<é\u2028\xff"), "\"\\\"\\\\\\n\\u0001\\u003cé\\u2028\ufffd\"");
}

TEST(JsonWriter, AnyBytesGiveValidJson) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::string bytes(12, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.next());
    EXPECT_TRUE(parse_json(json_string(bytes))) << json_string(bytes);
  }
}

TEST(SavedRun, RoundTripsEveryField) {
  for (const Scene& scene : varied_scenes()) {
    const std::string text = write_saved_run(scene);
    SCOPED_TRACE(text);
    expect_same_scene(open_file(text).value(), scene);
    expect_same_scene(open_file("\ufeff" + text).value(), scene);
    EXPECT_TRUE(looks_like_saved_run(text));
  }
}

TEST(SavedRun, KeepsRemarks) {
  Scene scene = recorded(pasted(maze(), sample_of(maze())));
  scene.recording->run.games[0].exchanges[2].remarks = "x = 3\n\xff";
  scene.recording->run.games[0].last_remarks = "done";
  const Game game = open_file(write_saved_run(scene))->recording->run.games[0];
  EXPECT_EQ(game.exchanges[2].remarks, "x = 3\n\ufffd");
  EXPECT_EQ(game.last_remarks, "done");
}

TEST(SavedRun, NeedsLittleAndIgnoresUnknownFields) {
  const Scene expected = pasted(maze(), {grid_from_rows("01,00")});
  expect_same_scene(open_file(minimal).value(), expected);
  expect_same_scene(open_file(plus(R"("later": [1.5, {}], "vs": null)")).value(), expected);
}

TEST(SavedRun, TakesAWholeNumberWithAPoint) {
  EXPECT_EQ(open_file(plus(R"("step": 10.00)"))->step, open_file(plus(R"("step": 10)"))->step);
  EXPECT_EQ(refusal_of_file(with(minimal, "1,", "1.0,")), "(opened)");
  EXPECT_THAT(refusal_of_file(plus(R"("step": 1.50)")), HasSubstr("at step"));
}

TEST(SavedRun, IsToldFromGridsInBraces) {
  for (const char* other : {"{{1,0},{0,0}}", R"({"..", ".."})", R"({"grid": ["..", ".."]})", ""}) {
    EXPECT_FALSE(looks_like_saved_run(other)) << other;
  }
}

TEST(SavedRun, NamesTheFaultAndItsPlace) {
  const std::pair<std::string, const char*> cases[] = {
      {"{\n \"é\": tru }", "Line 2, column 10"},
      {minimal.substr(0, 50), "cut off"},
      {"[]", "not a saved run"},
      {with(minimal, "1,", "2,"), "version 2"},
      {with(minimal, "1,", "\"1\","), "at version"},
      {with(minimal, "down-or-right", "chess"), "no problem “chess”"},
      {with(minimal, "\"..\"", "\".x\""), "grids[0][1]"},
      {with(minimal, ", \"..\"", ""), "n = 1"},
      {with(minimal, R"([".#", ".."])", ""), "neither a grid nor"},
      {plus(R"("step": 1e99)"), "at step"},
      {plus(R"("view": "all")"), "“all”"},
      {plus(R"("game": 2)"), "no game 2"},
      {plus(R"("figure": {"zoom": [[1, 1], [2]]})"), "figure.zoom[1]"},
      {plus(R"("recipe": {"family": "random", "n": 3, "seed": 1})"), "n = 3"},
      {with_game(R"({"n": 3, "queries": []})"), "no grid of its size"},
      {with_game(R"({"n": 2, "queries": [{"ask": [1, 1]}]})"), "recording.games[0].queries[0].ask"},
      {with_game(R"({"n": 2})"), "missing"},
  };
  for (const auto& [text, cause] : cases)
    EXPECT_THAT(refusal_of_file(text), HasSubstr(cause)) << text;
}

TEST(SavedRun, IsKnownInsideAFenceOrAfterAComment) {
  const std::string fenced = "```json\n" + minimal + "\n```\n";
  EXPECT_TRUE(looks_like_saved_run(fenced));
  EXPECT_EQ(refusal_of_file(fenced), "(opened)");
  EXPECT_THAT(refusal_of_file("```\n{,\n```"),
              HasSubstr("Line 2, column 2: This is not valid JSON"));

  const std::string commented = "// My run\n" + minimal;
  EXPECT_TRUE(looks_like_saved_run(commented));
  EXPECT_THAT(refusal_of_file(commented), HasSubstr("Line 1, column 1: This is not valid JSON"));
}

TEST(SavedRun, ASyntaxErrorHasItsCauseAndAPlaceForTheCaret) {
  const ReadError comma = open_file("{\n  \"a\": 1,\n}").error();
  EXPECT_EQ(std::pair(comma.line, comma.column), std::pair(3, 1));
  EXPECT_THAT(say(comma.message), HasSubstr("comma"));
  const ReadError tab = open_file("{\"格\": \"a\tb\"}").error();
  EXPECT_EQ(std::pair(tab.line, tab.column), std::pair(1, 9));
  EXPECT_THAT(say(tab.message), HasSubstr("a tab"));
}

TEST(SavedRun, PassesOverFractionsThatItHasNoUseFor) {
  EXPECT_EQ(refusal_of_file(plus(R"("x": [0.5, -1e3, 18446744073709551616])")), "(opened)");
  EXPECT_THAT(refusal_of_file(plus(R"("step": 1.5)")), HasSubstr("whole number"));
}

TEST(SavedRun, RefusesJustPastEachLimit) {
  const auto expect_limit = [](std::size_t limit, const auto& document) {
    EXPECT_EQ(refusal_of_file(document(limit)), "(opened)") << limit;
    EXPECT_THAT(refusal_of_file(document(limit + 1)), testing::ContainsRegex("limit|more than"))
        << limit;
  };
  const auto list = [](const std::string& item, std::size_t count) {
    return '[' + repeated(item + ',', count - 1) + item + ']';
  };
  const std::string start = R"({"n": 2, "queries": [], "answer": )";
  expect_limit(max_text_bytes,
               [](auto n) { return minimal + std::string(n - minimal.size(), ' '); });
  expect_limit(Json::max_depth,
               [](auto n) { return plus("\"x\":" + repeated("[", n - 1) + repeated("]", n - 1)); });
  expect_limit(Json::max_values, [&](auto n) { return plus("\"x\":" + list("0", n - 9)); });
  expect_limit(9, [&](auto n) {
    return with_game(R"({"n": 2, "queries": )" + list(R"({"ask": [1,1,2,2]})", n) + '}');
  });
  expect_limit(2000, [&](auto n) { return with_game(start + list("\"D\"", n) + '}'); });
  expect_limit(max_answer_bytes,
               [&](auto n) { return with_game(start + "[\"" + std::string(n - 1, 'D') + "\"]}"); });
  expect_limit(max_detail_bytes, [&](auto n) {
    return with_game(start + "null}", R"(, "ending": {"cause": "crashed", "detail": ")" +
                                          std::string(n, 'x') + "\"}");
  });
}

}  // namespace
}  // namespace gridprobe
