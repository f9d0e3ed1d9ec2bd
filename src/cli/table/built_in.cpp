// The table on one of our own problems.

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/input.hpp"
#include "cli/io/links.hpp"
#include "cli/io/report.hpp"
#include "cli/judging/player.hpp"
#include "cli/judging/search.hpp"
#include "cli/table/arena.hpp"
#include "core/formats/test_file.hpp"

namespace gridprobe::cli {
namespace {

class BuiltInArena final : public Arena {
 public:
  BuiltInArena(const Problem& problem, const StressOptions& options)
      : problem_(problem), options_(options) {}

  std::vector<std::string> own_programs() const override {
    std::vector<std::string> names;
    for (const Solver& solver : problem_.solvers) names.emplace_back(solver.name);
    return names;
  }

  Result<brought::Table::Row> enter(const std::string& program) override {
    PlayerOptions options = options_.player;
    if (!file_exists(program) && solver_named(problem_, program)) {
      options.solver = program;
    } else {
      options.command = words_of_program(program);
    }
    Result<Player> player = Player::create(problem_, options, *launcher_);
    if (!player) return std::unexpected(player.error());
    players_.push_back(std::move(*player));
    return brought::Table::Row{program};
  }

  Result<std::vector<TestData>> tests(const std::string& folder) override {
    Result<std::vector<TestData>> found =
        folder.empty() ? std::vector<TestData>() : tests_in(folder);
    if (!found) return found;
    for (TestData& test : *found) {
      const Result<Scene> scene = read_scene(problem_, test.input);
      if (scene) {
        test.input = write_test(problem_, scene->grids);
      } else {
        test.objection = {Verdict::invalid_test, scene.error()};
      }
    }
    return found;
  }

  Result<TestData> search(std::size_t program) override {
    if (auto checked = check_sizes(problem_.sizes, options_); !checked)
      return std::unexpected(checked.error());
    const Result<Searched> searched = cli::search(problem_, players_[program], options_);
    if (!searched) return std::unexpected(searched.error());
    return TestData{"n" + std::to_string(largest_n(searched->input)),
                    write_test(problem_, searched->input.grids)};
  }

  Result<Played> play(std::size_t program, const TestData& test) const override {
    if (test.objection)
      return Played{{Verdict::invalid_test}, english(&problem_, test.objection->message), {}};
    Scene scene{.problem = &problem_, .grids = *read_test(problem_, test.input)};
    const Result<cli::Played> played = players_[program].play(scene.grids);
    if (!played) return std::unexpected(played.error());
    const Run& run = played->run;
    players_[program].cast_in(scene, run);
    open_at_verdict(scene, run);
    return Played{{verdict_of(run), run.costliest().queries()},
                  english(&problem_, run.outcome()->message),
                  link_to(scene, options_.report.base)};
  }

 private:
  const Problem& problem_;
  const StressOptions& options_;
  std::unique_ptr<Launcher> launcher_ = Launcher::create();
  std::vector<Player> players_;
};

}  // namespace

Result<int> execute(const Problem& problem, const TableOptions& options) {
  BuiltInArena arena(problem, options.search);
  return tabulate(arena, options);
}

}  // namespace gridprobe::cli
