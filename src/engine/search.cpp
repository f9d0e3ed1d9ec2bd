// "Find a failing grid": the core's search, for web/runner/engine.ts to drive.

#include "core/stress/search.hpp"

#include <emscripten.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/formats/json/writer.hpp"
#include "core/formats/test_file.hpp"
#include "core/lookup.hpp"
#include "core/play/dialogue.hpp"
#include "core/play/referee.hpp"
#include "engine/export.hpp"
#include "problems/registry.hpp"

namespace gridprobe {
namespace {

void write_column(JsonWriter& json, std::string_view name, const Tally& tally,
                  int Tally::Row::* column) {
  json.key(name).begin_array();
  for (const Tally::Row& row : tally.rows()) json.value(row.*column);
  json.end();
}

}  // namespace

/// A search whose grids and results are text, with the numbers for the page's plot.
class PageSearch {
 public:
  /// With a null `solver`, the user's program plays.
  PageSearch(const Problem& problem, const Solver* solver, int min_n)
      : problem_(&problem),
        solver_(solver),
        search_(problem, {.min_n = std::min(min_n, problem.sizes.max),
                          .reuses_processes = solver == nullptr,
                          .on_pass = [this](const Trial& trial) { play_rivals(trial.input); }}) {
    for (const Solver& rival : problem.solvers) {
      if (rival.correct()) rivals_.push_back({&rival, Tally(problem)});
    }
  }

  /// Has the built-in solver play one case. False if the search is done.
  bool step(SearchTime now) {
    const std::optional<Job> job = search_.take(now);
    if (!job) return false;
    Case input = job->make();
    Run run = play(*problem_, input.grids, *solver_);
    search_.give(job->id, std::move(input), std::move(run));
    return true;
  }

  /// A `SearchJob` of web/runner/engine.ts, or null.
  std::string take(SearchTime now) {
    JsonWriter json;
    const std::optional<Job> job = search_.take(now);
    if (!job) return json.null().text();
    const Case& input = out_[job->id] = job->make();
    json.begin_object().field("id", job->id).field("fresh", job->fresh);
    return json.field("grid", write_test(*problem_, input.grids)).end().text();
  }

  bool is_moot(std::size_t job) const { return search_.is_moot(job); }

  /// Judges what the program wrote.
  void give(std::size_t job, std::string_view output, Ending::Cause cause) {
    Case input = std::move(out_.extract(job).mapped());
    Dialogue dialogue(*problem_, input.grids);
    dialogue.hear(output);
    dialogue.end({cause});
    Run run = std::move(dialogue).run();
    search_.give(job, std::move(input), std::move(run));
  }

  /// A `SearchProgress` of web/runner/engine.ts.
  std::string progress() const {
    const auto [tested, n, shrinking, confirming] = search_.progress();
    JsonWriter json;
    json.begin_object().field("tested", tested).field("n", n).field("shrinking", shrinking);
    return json.field("confirming", confirming).end().text();
  }

  /// The `Findings` of web/runner/engine.ts.
  std::string findings() const {
    const Findings& found = search_.findings();
    JsonWriter json;
    json.begin_object()
        .field("tested", found.tested)
        .field("smallest", found.smallest)
        .field("skipped", found.tiny_skipped)
        .field("dismissed", found.dismissals.count);
    if (found.failure) {
      json.field("failing", write_test(*problem_, found.failure->input.grids));
      json.field("failingJob", found.failure->job);
    } else if (const auto& unsteady = found.dismissals.unsteady) {
      json.field("unsteady", write_test(*problem_, unsteady->failure.input.grids));
    }
    write_column(json, "sizes", found.tally, &Tally::Row::n);
    write_column(json, "limits", found.tally, &Tally::Row::limit);
    write_column(json, "worst", found.tally, &Tally::Row::queries);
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

  void play_rivals(const Case& input) {
    for (Rival& rival : rivals_) {
      rival.tally.add(search_.findings().tested, play(*problem_, input.grids, *rival.solver));
    }
  }

  const Problem* problem_;
  const Solver* solver_;
  std::vector<Rival> rivals_;
  std::map<std::size_t, Case> out_;  ///< By job.
  Search search_;
};

extern "C" {

/// Tests the named solver or, if the name is empty, the user's program. Null if a name is unknown.
/// The caller ends it with `search_end`.
EMSCRIPTEN_KEEPALIVE PageSearch* search_begin(const char* problem_id, const char* solver_name,
                                              int min_n) {
  const auto problem = find_problem(all_problems(), problem_id);
  if (!problem) return nullptr;
  const auto solver = *solver_name == '\0' ? nullptr : find_solver(**problem, solver_name);
  return solver ? new PageSearch(**problem, *solver, min_n) : nullptr;
}

EMSCRIPTEN_KEEPALIVE bool search_step(PageSearch* search, int milliseconds) {
  return search->step(std::chrono::milliseconds(milliseconds));
}

EMSCRIPTEN_KEEPALIVE char* search_take(PageSearch* search, int milliseconds) {
  return give_to_caller(search->take(std::chrono::milliseconds(milliseconds)));
}

EMSCRIPTEN_KEEPALIVE bool search_is_moot(const PageSearch* search, std::size_t job) {
  return search->is_moot(job);
}

/// Requires a job that is out, and the name of an `Ending::Cause`.
EMSCRIPTEN_KEEPALIVE void search_give(PageSearch* search, std::size_t job, const char* output,
                                      std::size_t size, const char* cause) {
  search->give(job, {output, size}, *cause_named(cause));
}

EMSCRIPTEN_KEEPALIVE char* search_progress(const PageSearch* search) {
  return give_to_caller(search->progress());
}

EMSCRIPTEN_KEEPALIVE char* search_findings(const PageSearch* search) {
  return give_to_caller(search->findings());
}

EMSCRIPTEN_KEEPALIVE void search_end(PageSearch* search) { delete search; }

}  // extern "C"

}  // namespace gridprobe
