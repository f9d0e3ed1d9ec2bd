#include "brought/package/package.hpp"

#include <zlib.h>

#include "brought/package/publishing.hpp"
#include "brought/package/zip.hpp"
#include "brought/support.hpp"

namespace gridprobe::brought {
namespace {

std::vector<std::string> test_names(const Package& package) {
  std::vector<std::string> names;
  names.reserve(package.tests.size());
  for (const Test& test : package.tests) names.push_back(test.name);
  return names;
}

TEST(Kattis, ALegacyPackageHasItsGroupsFlagsAndPromises) {
  const Package package = *read_package({
      {"problem.yaml",
       "\xef\xbb\xbfname: Coins\r\nvalidation: custom interactive\r\nvalidator_flags: a b\r\n"},
      {".timelimit", "1.5\n"},
      {"output_validators/judge/a_helper.cc", "int twice(int);"},
      {"output_validators/judge/judge.cc", "int main() {}"},
      {"input_format_validators/check.py", ""},
      {"input_format_validators/check.ctd", ""},
      {"data/secret/big/testdata.yaml", "output_validator_flags: c\ninput_validator_flags: d"},
      {"data/secret/big/10.in", ""},
      {"data/secret/big/9.in", ""},
      {"data/secret/big/9.ans", ""},
      {"data/sample/1.in", ""},
      {"data/sample/2.interaction", ""},
      {"submissions/run_time_error/b.c", ""},
      {"submissions/accepted/many/Main.java", ""},
  });
  EXPECT_EQ(package.title, "Coins");
  EXPECT_EQ(package.settings.convention, Convention::kattis);
  EXPECT_EQ(package.settings.milliseconds, 1500);
  EXPECT_THAT(package.interactor.sources, ElementsAre("output_validators/judge/judge.cc",
                                                      "output_validators/judge/a_helper.cc"));
  EXPECT_THAT(test_names(package), ElementsAre("sample/1", "secret/big/9", "secret/big/10"));
  EXPECT_EQ(package.tests[1].answer, "data/secret/big/9.ans");
  EXPECT_THAT(package.tests[1].interactor_arguments, ElementsAre("a", "b", "c"));
  EXPECT_THAT(package.tests[1].validator_arguments, ElementsAre("d"));
  EXPECT_EQ(package.validators.size(), 1U);
  EXPECT_THAT(package.ignored, ElementsAre("input_format_validators/check.ctd"));
  EXPECT_EQ(package.submissions[0].label(), "accepted/many/");
  EXPECT_TRUE(package.submissions[1].promise->is_kept_by(
      std::array{Verdict::wrong_answer, Verdict::memory_limit}));
}

TEST(Kattis, APromiseForbidsOtherFailures) {
  using enum Verdict;
  const Promise slow = *promise_of_folder("time_limit_exceeded");
  EXPECT_TRUE(slow.is_kept_by(std::array{accepted, idle}));
  EXPECT_FALSE(slow.is_kept_by(std::array{accepted, accepted}));
  EXPECT_FALSE(slow.is_kept_by(std::array{time_limit, wrong_answer}));
  EXPECT_FALSE(promise_of_folder("rejected")->is_kept_by(std::array{compile_error}));
}

const Files polygon_files{
    {"problem.xml",
     R"(<problem><names><name language="russian" value="Сумма"/><name language="english" value="A &amp; B"/></names>
<judging><testset name="tests"><time-limit>3000</time-limit><memory-limit>134217728</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test cmd="gen n=10 mode=odd 7"/><test sample="true"/></tests></testset></judging>
<files><executables><executable><source path="files/gen.cpp"/></executable>
<executable><source path="files/i.cpp"/></executable></executables></files>
<assets><checker><source path="files/c.py"/></checker><interactor><source path="files/i.cpp"/></interactor>
<solutions><solution tag="wrong-answer"><source path="solutions/w.cpp"/></solution>
<solution tag="main"><source path="solutions/m.cpp"/></solution></solutions></assets></problem>)"},
    {"files/gen.cpp", ""},
    {"files/i.cpp", ""},
    {"files/c.py", ""},
    {"tests/02", ""},
    {"solutions/w.cpp", ""},
    {"solutions/m.cpp", ""}};

TEST(Polygon, TestsMayBeCommandLines) {
  const Package package = *read_package(polygon_files);
  EXPECT_EQ(package.title, "A & B");
  EXPECT_EQ(package.settings.milliseconds, 3000);
  EXPECT_EQ(package.settings.megabytes, 128);
  EXPECT_EQ(package.settings.generator, "gen n={n} mode=odd {seed}");
  EXPECT_THAT(test_names(package), ElementsAre("02", "01"));
  EXPECT_EQ(package.tests[1].input, "");
  EXPECT_EQ(package.checker->path, "files/c.py");
  EXPECT_EQ(package.generators.size(), 1U);
  EXPECT_EQ(package.submissions[0].label(), "m.cpp");
}

TEST(Packages, ARefusalNamesTheCauseAndThePlace) {
  Files lacking = polygon_files;
  lacking.erase("tests/02");
  EXPECT_THAT(refusal_of(read_package(lacking)), HasSubstr("“tests/02”"));
  EXPECT_THAT(refusal_of(read_package({{"problem.xml", "<a>\n<b x=></a>"}})), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of(read_package({{"problem.xml", "<?xml version='1.0'?>"}})),
              HasSubstr("no interactor"));
  const char* const pathless =
      "<problem><assets><interactor><source/></interactor></assets></problem>";
  EXPECT_THAT(refusal_of(read_package({{"problem.xml", pathless}})), HasSubstr("interactor"));
  EXPECT_THAT(refusal_of(read_package({{"problem.yaml", "a: 1\nb: c: d"}})),
              HasSubstr("line 2, column 5"));
  EXPECT_THAT(refusal_of(read_package({{"problem.yaml", "name: Sum"}})),
              HasSubstr("type: interactive"));
  EXPECT_THAT(refusal_of(read_package({{"problem.yaml", "type: [interactive, multi-pass]"}})),
              HasSubstr("multi-pass"));
  EXPECT_THAT(refusal_of(read_package({{"testing_tool.py", ""}})),
              HasSubstr("It is no interactor"));
  EXPECT_THAT(refusal_of(read_package({{"interactor.py", ""}, {"gridprobe.yaml", "query: blob"}})),
              HasSubstr("query: “blob”"));
  EXPECT_THAT(refusal_of(read_package({{"problem.yaml", std::string((64 << 10) + 1, '#')}})),
              HasSubstr("64 KB"));
}

TEST(LooseFiles, TheConventionFollowsFromTheSourceUnlessItIsSet) {
  EXPECT_EQ(convention_of("#include \"testlib.h\"\nint x = 42, y = 43;"), Convention::testlib);
  EXPECT_EQ(convention_of("sys.exit(42 if ok else 43)"), Convention::kattis);
  EXPECT_EQ(convention_of("srand(42); return 1430;"), Convention::testlib);
  const Settings settings{Convention::kattis, 250, 64, "gen \"a: b\" {n}", 2, 9, {Shape::range, 0}};
  const Settings read =
      read_package({{"interactor.py", ""}, {"gridprobe.yaml", write_settings(settings)}})->settings;
  EXPECT_EQ(write_settings(read), write_settings(settings));
  EXPECT_EQ(read.milliseconds, 250);
}

TEST(LooseFiles, ArePublishedAsTheSameProblemInKattisLayout) {
  const Files files{{"judge.cpp", "#include \"validate.h\""},
                    {"validate.h", "h"},
                    {"my gen.py", "g"},
                    {"a.py", "s"},
                    {"tests/1", "1\n"},
                    {"x y.in", "2\n"},
                    {"x y.ans", "3\n"}};
  Files published;
  for (const auto& [path, from, text] :
       for_publishing(files, *read_package(files), "A: \"B\"", "id")) {
    published[path] = from ? files.at(*from) : text;
  }
  const Package package = *read_package(published);
  EXPECT_EQ(package.layout, Layout::kattis);
  EXPECT_EQ(package.title, "A: \"B\"");
  EXPECT_EQ(published.at("output_validator/validate.h"), "h");
  EXPECT_THAT(test_names(package), ElementsAre("secret/1", "secret/x_y"));
  EXPECT_EQ(published.at("data/secret/1.ans"), "");
  EXPECT_EQ(published.at("data/secret/x_y.ans"), "3\n");
  EXPECT_EQ(package.submissions.at(0).label(), "accepted/a.py");
  EXPECT_EQ(package.validators.size(), 1U);
}

struct Stored {
  std::string name;
  std::string bytes = {};
  bool is_link = false;
  std::optional<std::uint32_t> claimed_size = {};
};

/// Written from the format's specification, with nothing compressed.
std::string zip_of(const std::vector<Stored>& entries) {
  const auto number = [](std::size_t value, int width) {
    std::string bytes;
    for (; width > 0; --width, value >>= 8U) bytes += static_cast<char>(value);
    return bytes;
  };
  std::string body;
  std::string directory;
  for (const auto& [name, bytes, is_link, claimed] : entries) {
    const uLong crc = crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    const std::string common = number(20, 2) + number(0, 8) + number(crc, 4) +
                               number(bytes.size(), 4) + number(claimed.value_or(bytes.size()), 4) +
                               number(name.size(), 2) + number(0, 2);
    directory.append("PK\1\2").append(number(0x314, 2)).append(common).append(number(0, 8));
    directory.append(number(is_link ? 0120777 : 0100644, 2))
        .append(number(body.size(), 4))
        .append(name);
    body.append("PK\3\4").append(common).append(name).append(bytes);
  }
  return body + directory + "PK\5\6" + number(0, 4) + number(entries.size(), 2) +
         number(entries.size(), 2) + number(directory.size(), 4) + number(body.size(), 4) +
         number(0, 2);
}

TEST(Zip, FollowsLinksAndDropsLitterAndTheWrapper) {
  const Files files = unwrapped(*read_zip(zip_of({{"p/all", "group", true},
                                                  {"p\\a\\1.in", "one"},
                                                  {"p/group/2.in", "../a/1.in", true},
                                                  {"__MACOSX/p/._x"},
                                                  {"p/.git/x"}})));
  EXPECT_EQ(files, (Files{{"a/1.in", "one"}, {"all/2.in", "one"}, {"group/2.in", "one"}}));
}

TEST(Zip, NothingLeadsOutOfIt) {
  for (const std::string name : {"../x", "a/../../x", "/etc/x", "C:\\x", "a\\..\\..\\x"}) {
    EXPECT_THAT(refusal_of(read_zip(zip_of({{name}}))), HasSubstr("leads out")) << name;
    EXPECT_THAT(refusal_of(read_zip(zip_of({{"link", name, true}}))), HasSubstr("leads out"))
        << name;
  }
  EXPECT_THAT(refusal_of(read_zip(zip_of({{"a", "b", true}, {"b", "a", true}}))),
              HasSubstr("leads to nothing"));
}

TEST(Zip, LimitsAndDamageAreRefused) {
  std::vector<Stored> many;
  while (many.size() < max_files) many.push_back({std::to_string(many.size())});
  EXPECT_EQ(read_zip(zip_of(many))->size(), max_files);
  many.push_back({"one more"});
  EXPECT_THAT(refusal_of(read_zip(zip_of(many))), HasSubstr("more than 10000 files"));
  EXPECT_THAT(refusal_of(read_zip(zip_of({{"a", "x", false, (256U << 20U) + 1}}))),
              HasSubstr("256 MB"));
  std::string zip = zip_of({{"a.in", "text"}});
  EXPECT_THAT(refusal_of(read_zip(zip.substr(0, zip.size() - 30))), HasSubstr("damaged"));
  zip[zip.find("text")] = 'n';
  EXPECT_THAT(refusal_of(read_zip(zip)), HasSubstr("“a.in”"));
}

}  // namespace
}  // namespace gridprobe::brought
