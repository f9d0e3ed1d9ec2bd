// Does anything at all, and checks after each action that all that is on offer belongs together.

#include <map>
#include <string>
#include <vector>

#include "app/calls/names.hpp"
#include "app/driver.hpp"
#include "app/view/display.hpp"
#include "core/lookup.hpp"
#include "core/play/referee.hpp"
#include "core/random.hpp"
#include "support/trials.hpp"

namespace gridprobe {
namespace {

/// The programs here are built-in solvers in disguise: a program's source is a solver's name, and
/// it says that name on stderr. So the walk can tell, from the source alone, what the run must be.
class RandomWalk : public PlaygroundTest {
 public:
  int number() { return random.between(-1, 14); }

  /// An argument that is often right for `command`, and sometimes not.
  Value argument_for(std::string_view command) {
    const Problem& problem = app.problem();
    if (command == "problem") return random.pick(app.problems)->id;
    if (command == "family") return random.pick(problem.families).name;
    if (command == "solver" || command == "rival") return random.pick(problem.solvers).name;
    if (command == "mode") return random.pick(mode_names);
    if (command == "view") return random.pick(view_names);
    if (command == "nib") return random.pick(nib_names);
    if (command == "theme") return random.pick(theme_names);
    if (command == "tab") return random.pick(tab_names);
    if (command == "language") return random.coin() ? "ko" : "";
    if (command == "tool") {
      const std::span tools = problem.workshop->tools();
      return tools.empty() ? "none" : random.pick(tools).name;
    }
    if (command == "choose") return random.below(4);
    if (command == "caption") return "a & b = <c> #" + std::to_string(number());
    if (command == "load") return read("fragment");
    if (command == "include-source") return random.percent(70);
    if (command == "solver-failure") {
      return {{"solver", random.pick(problem.solvers).name}, {"grid", read("grid")}};
    }
    if (command == "say") {
      return problem.protocol.write(trials::random_query(problem, app.stage.size(), random));
    }
    if (command == "steps" || command == "cursor") {
      return {{"first", number()}, {"last", number()}, {"down", number()}, {"right", number()}};
    }
    if (command.starts_with("pointer") || command == "wheel") {
      const int x = random.between(-20, 660);
      const int y = random.between(-20, 660);
      Value touch = pointer(random.between(1, 2), x, y);
      touch["pixels"] = random.between(-300, 300);
      return touch;
    }
    return std::to_string(number());
  }

  gridprobe::Run play_as(const std::string& source) const {
    return play(app.problem(), app.scene().grids, **find_solver(app.problem(), source));
  }

  std::string output_of(const gridprobe::Run& played) const {
    const Protocol& protocol = app.problem().protocol;
    std::string output;
    for (const Game& game : played.games) {
      for (const Exchange& exchange : game.exchanges)
        output += protocol.send(exchange.query) + '\n';
      if (game.answer) output += protocol.write(*game.answer) + '\n';
    }
    return output;
  }

  void run_program(const Value& player) {
    if (status()["valid"] == false) return;
    Value argument = run_of(player);
    argument["chunks"].push_back({{"offset", 0}, {"text", player["source"]}});
    run("program-run", argument, output_of(play_as(player["source"])));
    ++seen["runs"];
  }

  /// What the page keeps beside the address, and plays again unasked.
  Value own_program() {
    const Value report = ask("program");
    return report.is_null() || report["program"]["origin"] == "link" ? Value() : report["program"];
  }

  void act(std::string_view command) {
    if (command == "program-run") {
      run_program(program(std::string(random.pick(app.problem().solvers).name)));
    } else if (command == "visit") {  // A reload.
      visit(read("fragment"), own_program());
    } else if (command == "import") {
      const bool whole = random.coin();
      attempt("import", 0, whole ? read("saved-run", publishing()) : read("transcript", "text"));
    } else if (const auto before = essence(); !attempt(command, argument_for(command)).empty()) {
      EXPECT_EQ(essence(), before) << "a refused command changed the state";
    }
    if (random.percent(20)) {
      const int row = random.between(1, app.stage.size().rows);
      click({row, random.between(1, app.stage.size().cols)});
    }
    // The next action may come before the program's run does.
    if (status()["awaitsRun"] == true && !own_program().is_null() && random.percent(70)) {
      run_program(own_program());
      ++seen["replays"];
    }
  }

  /// What every link and file must bring back.
  std::vector<std::string> substance() {
    return {std::string(app.problem().id), read("grid"), read("transcript", "interaction"),
            std::string(verdict())};
  }

  std::vector<std::string> essence() {
    std::vector<std::string> all = substance();
    all.push_back(read("fragment"));
    return all;
  }

  void check_program() {
    const Value report = ask("program");
    if (report.is_null()) return;
    const std::string source = report["program"]["source"];
    if (status()["awaitsRun"] == true) {
      EXPECT_EQ(verdict(), "none");
      return;
    }
    const auto expected = play_as(source);
    const auto& shown = app.stage.lane().run();
    EXPECT_EQ(output_of(shown), output_of(expected));
    EXPECT_EQ(verdict(), name_of(expected.outcome()->verdict));
    const Game& first = shown.games.front();
    const std::string& said = first.queries() > 0 ? first.exchanges[0].remarks : first.last_remarks;
    EXPECT_THAT(said, testing::AnyOf(source, ""));  // A link drops stderr.
    ++seen["programs"];
  }

  /// Calls `open` and then `check` on a page that has seen nothing.
  void on_fresh_page(auto open, auto check) {
    Playground fresh(app.problems, std::move(english));
    std::swap(app, fresh);
    open();
    check();
    std::swap(app, fresh);
    english = std::move(fresh.catalog);
  }

  void check_exports() {
    const auto now = essence();
    on_fresh_page([&] { visit(now.back()); }, [&] { EXPECT_EQ(essence(), now); });

    const auto shown = substance();
    const bool included = status()["sourceIncluded"];
    const Value source = included ? ask("program")["program"]["source"] : Value();
    const Value step = ask("published-step");
    const Value view = status()["view"];
    const Worksheet worksheet = app.scene().worksheet;
    const auto check = [&] {
      EXPECT_EQ(app.scene().worksheet, worksheet);
      EXPECT_EQ(app.mode == Mode::answer, !worksheet.answer.empty());
      EXPECT_EQ(substance(), shown);
      EXPECT_EQ(ask("program")["program"]["source"], source);
      EXPECT_NE(status()["origin"], "visitor") << "code from outside must wait for Run";
      EXPECT_EQ(status()["view"], view);
    };
    const std::string link = read("published-link", publishing());
    on_fresh_page([&] { visit(link); },
                  [&] {
                    check();
                    EXPECT_EQ(status()["step"], step);
                  });
    const std::string saved = read("saved-run", publishing());
    on_fresh_page([&] { paste(saved); }, check);
    if (const std::string lines = read("transcript", "text"); !lines.empty()) {
      on_fresh_page([&] { paste(lines); }, [&] { EXPECT_EQ(substance(), shown) << lines; });
    }
    if (included) ++seen["sources shared"];
  }

  void check_hand() {
    const auto& [deductions, answer, notes, offers_hints, hints_used] = app.scene().worksheet;
    if (!app.stage.in_hand()) {
      EXPECT_TRUE(answer.empty() && notes.empty() && !is_for_hand(app.mode));
      return;
    }
    EXPECT_FALSE(shows_truth(app));
    EXPECT_EQ(app.scene().game, std::ssize(app.stage.lane().run().games));
    seen["answers"] += answer.empty() ? 0 : 1;
    seen["notes"] += notes.empty() ? 0 : 1;
    seen["no deductions"] += deductions ? 0 : 1;
    seen["later games"] += app.scene().game > 1 ? 1 : 0;
  }

  void walk(const std::vector<std::string_view>& commands, int turns) {
    for (int turn = 0; turn < turns && !HasFailure(); ++turn) {
      const std::string_view command = random.pick(commands);
      SCOPED_TRACE("turn " + std::to_string(turn) + ": " + std::string(command));
      act(command);
      for (const Lane& lane : app.stage.lanes()) {
        EXPECT_EQ(live_picture(app, lane).known->size(), app.stage.size());
      }
      for (int pane = 0; pane < pane_count(app); ++pane) {
        EXPECT_EQ(live_pane(app, pane).picture.size(), app.stage.size());
      }
      EXPECT_NE(read("announcement"), "");
      check_program();
      check_hand();
      check_exports();
    }
  }

  Catalog english = Catalog::english();  ///< Lent to each fresh page, since it is slow to read.
  Random random{7};
  std::map<std::string, int> seen;
};

TEST_F(RandomWalk, AfterEveryActionTheSourceGridVerdictLinkAndExportsBelongTogether) {
  std::vector<std::string_view> commands;
  for (const Calls group : command_groups()) {
    for (const Call& command : group) commands.push_back(command.name);
  }
  for (int more = 0; more < 3; ++more) {
    commands.insert(commands.end(), {"program-run", "include-source", "undo", "roll"});
  }

  walk(commands, trials::exhaustive() ? 100'000 : 1000);
  for (const char* kind : {"runs", "replays", "programs", "sources shared"}) {
    EXPECT_GE(seen[kind], 10) << kind;
  }
}

TEST_F(RandomWalk, EveryProblemCanBePlayedAndEditedInAnyOrder) {
  const std::vector<std::string_view> commands{
      "mode",      "tool",   "tool",        "number",       "choose",       "ask-picked",
      "say",       "hint",   "follow-hint", "submit",       "take-back",    "by-hand",
      "take-over", "solver", "rival",       "size",         "width",        "games",
      "game",      "roll",   "sample",      "repair",       "undo",         "seek",
      "view",      "visit",  "program-run", "pointer-down", "pointer-move", "pointer-up"};
  for (const Problem* const problem : app.problems) {
    SCOPED_TRACE(problem->id);
    visit("p=" + std::string(problem->id) + "&n=5");
    walk(commands, trials::exhaustive() ? 10'000 : 60);
  }
}

TEST_F(RandomWalk, AGameByHandAndItsWorksheetAreInEveryLinkAndFile) {
  const std::vector<std::string_view> commands{
      "mode",   "mode",        "mode",        "cursor",      "cursor-tap", "cursor-tap",
      "say",    "hint",        "hint",        "take-back",   "undo",       "redo",
      "submit", "follow-hint", "follow-hint", "deductions",  "game",       "escape",
      "seek",   "visit",       "follow",      "clear-answer"};
  // An odd board has no empty square, so an empty answer wins the first of these two games.
  const char* const two_games =
      "p=battleship&rows=2%0A3%0A101%0A000%0A101%0A4%0A1101%0A0001%0A1000%0A1011";
  for (const char* link :
       {"p=down-or-right&n=4", "p=palindromic-paths&n=3", "p=last-rook&n=4", two_games}) {
    for (int round = 0; round < (trials::exhaustive() ? 200 : 4); ++round) {
      visit(std::string(link) + "&play=1");
      walk(commands, 40);
    }
  }
  for (const char* kind : {"answers", "notes", "no deductions", "later games"}) {
    EXPECT_GE(seen[kind], 10) << kind;
  }
}

}  // namespace
}  // namespace gridprobe
