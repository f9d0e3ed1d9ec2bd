#include <string>
#include <vector>

#include "app/display.hpp"
#include "app/driver.hpp"
#include "app/names.hpp"
#include "core/random.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

class RandomWalk : public PlaygroundTest {
 public:
  std::string number(int min, int max) { return std::to_string(random.between(min, max)); }

  /// Arguments that are often right for `command`, and sometimes not.
  Words arguments_for(std::string_view command) {
    const Problem& problem = app.problem();
    const auto one = [](std::string_view word) { return Words{std::string(word)}; };
    if (command == "problem") return one(random.pick(app.problems)->id);
    if (command == "family") return one(random.pick(problem.families).name);
    if (command == "solver" || command == "rival") return one(random.pick(problem.solvers).name);
    if (command == "mode") return one(random.pick(mode_names));
    if (command == "view") return one(random.pick(view_names));
    if (command == "theme") return one(random.pick(theme_names));
    if (command == "language") return one(random.coin() ? "ko" : "");
    if (command == "tool") return one(random.coin() ? "reshuffle" : "square");
    if (command == "caption") return one("a & b = <c> #" + number(0, 9));
    if (command == "load" || command == "visit") return one(read("fragment"));
    if (command == "import") return one(read(random.coin() ? "transcript" : "saved-run"));
    if (command == "program-run") {
      return {"", "1", "cpp", "int main() {}", "crashed", "SIGSEGV", read("transcript"), "oops"};
    }
    if (command == "say") {
      return one(problem.protocol.write(trials::random_query(problem, app.stage.size(), random)));
    }
    if (command.starts_with("pointer") || command == "wheel") {
      return {number(1, 2), number(-20, 660), number(-20, 660)};
    }
    return {number(-1, 14), number(-1, 14)};
  }

  Cell random_cell() {
    const int row = random.between(1, app.stage.size().rows);
    return {row, random.between(1, app.stage.size().cols)};
  }

  /// What a link must bring back.
  Words essence() {
    return {read("fragment"), read("grid"), read("transcript", {"interaction"}),
            std::string(verdict()), std::to_string(app.scene().step)};
  }

  Random random{7};
};

TEST_F(RandomWalk, AfterEveryCommandTheStateSurvivesARoundTripThroughItsLink) {
  std::vector<std::string_view> commands;
  for (const auto group : {grid_commands(), import_commands(), player_commands(), hand_commands(),
                           view_commands(), figure_commands(), pointer_commands()}) {
    for (const Command& command : group) commands.push_back(command.name);
  }

  Playground other(app.problems);
  for (int turn = 0; turn < (trials::exhaustive() ? 200'000 : 2500); ++turn) {
    const std::string_view command = random.pick(commands);
    const Words before = essence();
    if (!attempt(command, arguments_for(command)).empty()) {
      ASSERT_EQ(essence(), before) << "turn " << turn << ": a refused " << command;
    }
    if (random.percent(30)) click(random_cell());
    for (const Lane& lane : app.stage.lanes()) {
      ASSERT_EQ(live_picture(app, lane).known->size(), app.stage.size());
    }
    ASSERT_NE(read("announcement"), "");

    const Words now = essence();
    std::swap(app, other);
    run("visit", {now.front()});
    ASSERT_EQ(essence(), now) << "turn " << turn << ": " << command;
    std::swap(app, other);
  }
}

}  // namespace
}  // namespace gridprobe
