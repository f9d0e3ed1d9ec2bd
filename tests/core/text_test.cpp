#include "core/words/text.hpp"

#include "core/fixtures.hpp"
#include "core/play/verdict.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

TEST(Strings, TrimSplitAndJoin) {
  EXPECT_EQ(trim(" \t\r\na b\v\f"), "a b");
  EXPECT_EQ(trim("  "), "");
  EXPECT_THAT(split(",a,,b", ','), ElementsAre("", "a", "", "b"));
  EXPECT_THAT(split("", ','), ElementsAre(""));
  EXPECT_THAT(words(" a\tbc\r\nd "), ElementsAre("a", "bc", "d"));
  EXPECT_THAT(words(" "), ElementsAre());
  EXPECT_EQ(join(std::vector<std::string>{"", "a", "b"}, ", "), ", a, b");
}

TEST(Strings, ParsesOnlyAWholeNumberThatFits) {
  EXPECT_EQ(parse_integer("-2147483648"), -2147483648LL);
  for (const char* bad : {"", "2147483648", "1 ", " 1", "+1", "1.0", "0x1"}) {
    EXPECT_FALSE(parse_integer(bad)) << bad;
  }
  EXPECT_FALSE(parse_integer<unsigned>("-1"));
}

TEST(Strings, AnExcerptIsShortAndPrintable) {
  EXPECT_EQ(excerpt("é语🚢", 3), "é语🚢");
  EXPECT_EQ(excerpt("é语🚢", 2), "é语…");
  EXPECT_EQ(excerpt("\x1b[2J\n\x7f"), "\\x1B[2J\\x0A\\x7F");
  // A C1 control, an overlong form, a surrogate, a code past U+10FFFF and a character cut short.
  for (const char* bad :
       {"\xc2\x9b", "\xe0\x80\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe8\xaf"}) {
    EXPECT_EQ(excerpt(bad).size(), 4 * std::string_view(bad).size());
  }
}

TEST(Strings, AnExcerptShowsInvisibleCharacters) {
  EXPECT_EQ(excerpt("\ufeff? 1\u00a02\u200b"), R"(\uFEFF? 1\u00A02\u200B)");
  EXPECT_EQ(excerpt("\u202e语\u202c\u2028\U000e0041"), R"(\u202E语\u202C\u2028\U000E0041)");
  EXPECT_EQ(excerpt("\u200d1\u200d\ufe0f", 3), R"(\u200D1\u200D…)");
  for (const char* whole : {"❤\ufe0f\u200d🔥", "é\u0301 ¡ ‐ ‰ 한 \ufffd", R"(\uFEFF)"}) {
    EXPECT_EQ(excerpt(whole), whole);
  }
}

class Translation : public testing::Test {
 protected:
  Translation() {
    catalog.add(
        "# a = comment\n[]\r\nused = {0} {0|query|queries}\nat = {1}\\n{0} = x\nname = shared\n"
        "odd = {2} {x} {\n[one]\nname = own\n");
  }

  Catalog catalog;
  Translator translate{catalog};
};

TEST(Texts, AKeyIsTheSameHoweverItIsPutTogether) {
  EXPECT_EQ(Text::keyed("phase.", "ends", {1}), Text("phase.ends", {1}));
  EXPECT_EQ(Text::keyed("", "phase.ends").word(), "phase.ends");
  EXPECT_NE(Text("phase.ends", {1}), Text("phase.ends", {2}));
  EXPECT_NE(Text("phase.ends"), Text::verbatim("phase.ends"));
  EXPECT_TRUE(Text("").empty());
  EXPECT_FALSE(Text::keyed("", "ends").empty());
}

TEST_F(Translation, FillsArgumentsAndPlurals) {
  EXPECT_EQ(translate({"used", {1}}), "1 query");
  EXPECT_EQ(translate({"used", {11}}), "11 queries");
  EXPECT_EQ(translate({"at", {Cell{2, 3}, Text("used", {0})}}), "0 queries\n(2, 3) = x");
  EXPECT_EQ(translate({"odd", {1}}), "{2} {x} {");
}

TEST_F(Translation, LeavesVerbatimWordsAlone) {
  EXPECT_EQ(translate(Text::verbatim("name")), "name");
  EXPECT_EQ(translate({"at", {Text::verbatim("{1}"), "name"}}), "shared\n{1} = x");
}

TEST_F(Translation, PrefersTheProblemsOwnTextThenTheLatestAdded) {
  EXPECT_EQ(Translator(catalog, "one")("name"), "own");
  EXPECT_EQ(Translator(catalog, "two")("name"), "shared");
  catalog.add("[]\nname = later");
  EXPECT_EQ(translate(Text::keyed("na", "me")), "later");
  EXPECT_EQ(translate({"used", {2}}), "2 queries");
}

TEST_F(Translation, KnowsWhichKeysAreMissing) {
  EXPECT_EQ(translate("absent"), "absent");
  EXPECT_TRUE(translate.knows({"at", {1, "name"}}));
  EXPECT_FALSE(translate.knows({"at", {1, "absent"}}));
  EXPECT_FALSE(translate.knows("# a"));
}

TEST(Verdict, EveryCauseHasANameAVerdictAndASentence) {
  for (int code = 1; code <= static_cast<int>(Ending::Cause::browser_limit); ++code) {
    const auto cause = static_cast<Ending::Cause>(code);
    EXPECT_EQ(cause_named(name_of(cause)), cause);
    EXPECT_NE(verdict_for(cause), Verdict::accepted);
    EXPECT_TRUE(english().knows(Text::keyed("ending.", name_of(cause))));
    EXPECT_TRUE(english().knows(title_of(verdict_for(cause))));
    EXPECT_TRUE(english().knows(contest_title_of(verdict_for(cause))));
  }
  EXPECT_FALSE(cause_named("bad_verb"));
}

}  // namespace
}  // namespace gridprobe
