#include <string>

#include "app/calls/status.hpp"
#include "app/driver.hpp"

namespace gridprobe {
namespace {

using testing::HasSubstr;
using CallsByName = PlaygroundTest;

TEST_F(CallsByName, AnArgumentOfAnotherShapeIsRefused) {
  EXPECT_THAT(attempt("no-such-command"), HasSubstr("no-such-command"));
  EXPECT_THAT(attempt("view", "sideways"), HasSubstr("sideways"));
  EXPECT_NE(attempt("seek", 1.5), "");
  EXPECT_NE(attempt("seek"), "");
  EXPECT_NE(attempt("steps", {{"first", 1}}), "");
  EXPECT_NE(attempt("caption", 7), "");
  EXPECT_NE(attempt("translate", 1), "");
  EXPECT_EQ(app.scene().figure, Figure{});
}

TEST_F(CallsByName, AControlMayGiveANumberAsText) {
  run("seek", "3");
  EXPECT_EQ(status()["step"], 3);
}

struct Specimen {
  std::optional<Steps> some_steps;
  std::vector<View> views;
  GRIDPROBE_FIELDS(some_steps, views)
};

TEST(Wire, DeclaresATypeAsItWritesIt) {
  std::string type;
  wire::declare<Specimen>(type);
  EXPECT_EQ(type, R"({someSteps: {first: number;last: number;} | null;)"
                  R"(views: readonly (|"player"|"truth"|"plain"|"idea")[];})");
  EXPECT_EQ(wire::reply(Specimen{Steps{1, 2}, {View::truth}}),
            R"({"someSteps": {"first": 1, "last": 2}, "views": ["truth"]})");
}

}  // namespace
}  // namespace gridprobe
