// "Find a failing grid": the core's plan and shrinker, paced for someone who is watching.

#include <emscripten.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/formats/grid_text.hpp"
#include "core/formats/json_writer.hpp"
#include "core/lookup.hpp"
#include "core/referee.hpp"
#include "core/stress/plan.hpp"
#include "core/stress/shrink.hpp"
#include "core/stress/tally.hpp"
#include "engine/export.hpp"
#include "engine/search_hooks.hpp"
#include "problems/registry.hpp"

namespace gridprobe {
namespace {

constexpr std::uint64_t seed = 1;

// The first sweep, which ends at the largest n, always runs to its end. The rest goes by the clock.
constexpr double tiny_seconds = 4;
constexpr double search_seconds = 8;
constexpr double shrink_seconds = 12;

// A batch is shared among the workers. It is small, so that little is played after a failure.
constexpr std::size_t batch_cases = 16;
constexpr int batch_cells = 1'000'000;

class Stopwatch {
 public:
  double seconds() const { return (emscripten_get_now() - start_) / 1000; }

 private:
  double start_ = emscripten_get_now();
};

void write_column(JsonWriter& json, std::string_view name, const Tally& tally,
                  int Tally::Row::* column) {
  json.key(name).begin_array();
  for (const Tally::Row& row : tally.rows()) json.value(row.*column);
  json.end();
}

class Search {
 public:
  /// With a null `solver`, the user's program plays.
  Search(const Problem& problem, const Solver* solver)
      : problem_(&problem), solver_(solver), plan_(problem, seed), tally_(problem) {
    for (const Solver& rival : problem.solvers) {
      if (rival.correct()) rivals_.push_back({&rival, Tally(problem)});
    }
  }

  /// A `SearchResult` of web/runner/engine.ts.
  std::string run() {
    std::optional<Trial> failure = find_failure();
    if (failure && is_worth_shrinking(verdict_of(failure->run))) failure = simplify(*failure);

    JsonWriter json;
    json.begin_object().field("tested", tested_);
    if (failure) json.field("failing", write_grids(*problem_, failure->input.grids));
    write_column(json, "sizes", tally_, &Tally::Row::n);
    write_column(json, "limits", tally_, &Tally::Row::limit);
    write_column(json, "worst", tally_, &Tally::Row::queries);
    json.key("solvers").begin_array();
    for (const Rival& rival : rivals_) {
      json.begin_object().field("name", rival.solver->name);
      write_column(json, "worst", rival.tally, &Tally::Row::queries);
      json.end();
    }
    return json.end().end().text();
  }

 private:
  /// A built-in solver that plays the same grids, for the plot.
  struct Rival {
    const Solver* solver;
    Tally tally;
  };

  static bool is_worth_shrinking(Verdict verdict) {
    return verdict != Verdict::compile_error && verdict != Verdict::browser_limit;
  }

  std::optional<Trial> find_failure() {
    const Stopwatch watch;
    while (next_ < plan_.tiny_end() && watch.seconds() < tiny_seconds) {
      auto failure = try_batch(plan_.tiny_end());
      passing_n_ = plan_.exhausted_n(next_);
      if (failure) return failure;
    }
    next_ = plan_.tiny_end();
    while (next_ < plan_.first_sweep_end() || watch.seconds() < search_seconds) {
      if (auto failure = try_batch(next_ + batch_cases)) return failure;
    }
    return std::nullopt;
  }

  /// Plays some cases from `next_` up to `end`, and moves `next_` past those that pass.
  std::optional<Trial> try_batch(std::size_t end) {
    std::vector<Case> cases;
    end = std::min(end, next_ + batch_cases);
    for (int cells = 0; next_ + cases.size() < end && cells < batch_cells;) {
      cases.push_back(plan_.at(next_ + cases.size()));
      for (const Grid& grid : cases.back().grids) cells += grid.size().area();
    }
    report(cases.front(), false);
    std::vector<Run> runs = play_all(cases);
    for (std::size_t i = 0; i < runs.size(); ++i, ++next_) {
      if (!is_accepted(runs[i])) return Trial{std::move(cases[i]), std::move(runs[i])};
      tally_.add(next_, runs[i]);
      for (Rival& rival : rivals_) {
        rival.tally.add(next_, play(*problem_, cases[i].grids, *rival.solver));
      }
    }
    return std::nullopt;
  }

  Trial simplify(const Trial& failure) {
    const Stopwatch watch;
    Case simplest = failure.input;
    const Play play_one = [&](std::span<const Grid> grids) -> std::optional<Run> {
      if (watch.seconds() > shrink_seconds) return std::nullopt;
      report(simplest, true);
      const Case candidate{{grids.begin(), grids.end()}};
      return std::move(play_all({&candidate, 1}).front());
    };
    const auto on_progress = [&](const Trial& trial) { simplest = trial.input; };
    return shrink(*problem_, failure, play_one, {seed, passing_n_, on_progress});
  }

  std::vector<Run> play_all(std::span<const Case> cases) {
    std::vector<Run> runs;
    if (solver_ == nullptr) {
      runs = play_program(*problem_, cases);
    } else {
      for (const Case& each : cases) runs.push_back(play(*problem_, each.grids, *solver_));
    }
    tested_ += runs.size();
    return runs;
  }

  void report(const Case& current, bool shrinking) const {
    JsonWriter json;
    json.begin_object().field("tested", tested_).field("n", current.grids.back().rows());
    report_progress(json.field("shrinking", shrinking).end().text());
  }

  const Problem* problem_;
  const Solver* solver_;
  Plan plan_;
  Tally tally_;
  std::vector<Rival> rivals_;
  std::size_t next_ = 0;
  std::size_t tested_ = 0;
  int passing_n_ = 0;
};

}  // namespace

/// Tests the named solver or, if the name is empty, the user's program. Null if a name is unknown.
extern "C" EMSCRIPTEN_KEEPALIVE char* find_failing_grid(const char* problem_id,
                                                        const char* solver_name) {
  const auto problem = find_problem(all_problems(), problem_id);
  if (!problem) return nullptr;
  const auto solver = *solver_name == '\0' ? nullptr : find_solver(**problem, solver_name);
  if (!solver) return nullptr;
  return give_to_caller(Search(**problem, *solver).run());
}

}  // namespace gridprobe
