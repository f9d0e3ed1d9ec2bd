// The judge of one run of a user's program. web/runner/engine.ts is the other side.

#include <emscripten.h>

#include <cstddef>
#include <string>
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

struct Match {
  Match(const Problem& problem, std::vector<Grid> hidden)
      : grids(std::move(hidden)), dialogue(problem, grids) {}

  std::vector<Grid> grids;
  Dialogue dialogue;
};

extern "C" {

/// The contest's limits, as JSON. Null if there is no such problem.
EMSCRIPTEN_KEEPALIVE char* problem_budget(const char* problem_id) {
  const auto problem = find_problem(all_problems(), problem_id);
  if (!problem) return nullptr;
  const Budget& budget = (*problem)->budget;
  JsonWriter json;
  json.begin_object();
  json.field("milliseconds", budget.milliseconds).field("megabytes", budget.megabytes);
  json.field("macro", budget.macro).end();
  return give_to_caller(json.text());
}

/// Null unless `grid_text` holds valid grids of that problem. The caller ends it with `match_end`.
EMSCRIPTEN_KEEPALIVE Match* match_begin(const char* problem_id, const char* grid_text) {
  const auto problem = find_problem(all_problems(), problem_id);
  if (!problem) return nullptr;
  auto grids = read_test(**problem, grid_text);
  if (!grids || first_fault(**problem, *grids)) return nullptr;
  return new Match(**problem, std::move(*grids));
}

EMSCRIPTEN_KEEPALIVE void match_hear(Match* match, const char* bytes, std::size_t size) {
  match->dialogue.hear({bytes, size});
}

EMSCRIPTEN_KEEPALIVE char* match_take_replies(Match* match) {
  return give_to_caller(match->dialogue.take_replies());
}

EMSCRIPTEN_KEEPALIVE int match_queries(const Match* match) { return match->dialogue.queries(); }

EMSCRIPTEN_KEEPALIVE bool match_in_play(const Match* match) {
  return match->dialogue.referee().in_play();
}

EMSCRIPTEN_KEEPALIVE bool match_failed(const Match* match) {
  return match->dialogue.referee().failed();
}

/// Ends play for the named `Ending::Cause`, and gives the verdict and the most queries of a game.
EMSCRIPTEN_KEEPALIVE char* match_conclude(Match* match, const char* cause) {
  match->dialogue.end({*cause_named(cause)});
  const Run& run = match->dialogue.referee().run();
  JsonWriter json;
  json.begin_object().field("verdict", name_of(run.outcome()->verdict));
  json.field("queries", run.costliest().queries());
  return give_to_caller(json.end().text());
}

EMSCRIPTEN_KEEPALIVE void match_end(Match* match) { delete match; }

}  // extern "C"

}  // namespace gridprobe
