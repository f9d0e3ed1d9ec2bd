// Taking in the runs of programs, and the failures that a search has found.

#include "app/calls/program.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "app/calls/commands.hpp"
#include "app/scenes.hpp"
#include "core/formats/test_file.hpp"
#include "core/lookup.hpp"
#include "core/play/advice.hpp"
#include "core/play/dialogue.hpp"
#include "core/play/referee.hpp"

namespace gridprobe {
namespace {

struct StderrChunk {
  std::size_t offset = 0;  ///< How much of stdout came before it.
  std::string text;
  GRIDPROBE_FIELDS(offset, text)
};

struct ProgramRun {
  Program program;
  std::string grid;    ///< The canonical text of what it played on.
  bool found = false;  ///< Whether a search found that grid.
  wire::Bytes output;
  std::vector<StderrChunk> chunks;
  std::string cause;
  std::string detail;
  std::vector<Diagnostic> diagnostics;
  Traced traced;
  GRIDPROBE_FIELDS(program, grid, found, output, chunks, cause, detail, diagnostics, traced)
};

struct SolverFailure {
  std::string solver;
  std::string grid;
  GRIDPROBE_FIELDS(solver, grid)
};

/// The scene on the grids in `text`, which must be valid.
Result<Scene> scene_for_run(const Playground& app, std::string_view text) {
  Read<std::vector<Grid>> grids = read_test(app.problem(), text);
  if (!grids) return std::unexpected(grids.error().message);
  if (auto fault = first_fault(app.problem(), *grids)) {
    return std::unexpected(std::move(fault->fault.message));
  }
  return *grids == app.scene().grids ? app.scene() : on_grids(app.scene(), std::move(*grids));
}

/// Judges the program's output afresh: the worker that it ran in is not to be trusted.
Recording record(const Scene& scene, const ProgramRun& run, Ending ending) {
  Dialogue dialogue(*scene.problem, scene.grids);
  std::size_t heard = 0;
  for (const auto& [offset, text] : run.chunks) {
    const std::size_t end = std::clamp(offset, heard, run.output.view.size());
    dialogue.hear(run.output.view.substr(heard, end - heard));
    dialogue.remark(text);
    heard = end;
  }
  dialogue.hear(run.output.view.substr(heard));
  dialogue.end(std::move(ending));

  Recording recording{.source = source_of(run.program),
                      .source_withheld = true,
                      .origin = run.program.origin,
                      .advice = advice_on(dialogue)};
  recording.run = std::move(dialogue).run();
  keep_traced(recording, run.traced);
  // Where the judge has stopped a program for a whole move, the last step is about its last query.
  if (recording.run.ending.cause == Ending::Cause::pending) {
    std::vector<std::size_t>& sites = recording.trace.stack_of_site;
    sites.resize(std::min(sites.size(), first_site(recording.run, recording.run.games.size())));
  }
  recording.diagnostics = run.diagnostics;
  return recording;
}

/// A run that fails opens where it does.
void show_run(Playground& app, Scene scene, Change change) {
  if (scene.grids != app.scene().grids) change = Change::grid;
  app.show(std::move(scene), change);
  const Outcome* const outcome = app.stage.lane().outcome();
  const bool editing = app.mode != Mode::inspect;
  if (outcome == nullptr || outcome->verdict == Verdict::accepted || editing) return;
  const Tab tab = app.tab;
  app.show_verdict();
  if (change == Change::amend) app.tab = tab;  // The visitor is going through grids.
}

Status show_program_run(Playground& app, const ProgramRun& run) {
  Result<Scene> scene = scene_for_run(app, run.grid);
  if (!scene) return std::unexpected(scene.error());
  const std::optional<Ending::Cause> cause = cause_named(run.cause);
  if (!cause) return failure("error.choice", {Text::verbatim(excerpt(run.cause))});
  Recording recording = record(*scene, run, {*cause, excerpt(run.detail, 200)});

  // The choice to share a source holds for that source alone.
  const Recording* const before = program_with_source(app.scene());
  const bool same_source = before != nullptr && before->source == recording.source;
  if (same_source) recording.source_withheld = before->source_withheld;
  // A run that a new grid called for is undone together with that grid.
  const bool awaited = same_source && awaits_run(app.scene());
  scene->recording = std::move(recording);
  if (!awaited) scene->game = 1;
  scene->step = 0;
  if (run.found) scene->view = View::truth;
  if (!awaited) app.mode = Mode::inspect;
  show_run(app, std::move(*scene), awaited ? Change::amend : Change::edit);
  return {};
}

Status show_solver_failure(Playground& app, const SolverFailure& found) {
  Result<Scene> scene = scene_for_run(app, found.grid);
  if (!scene) return std::unexpected(scene.error());
  const Result<const Solver*> solver = find_solver(app.problem(), found.solver);
  if (!solver) return std::unexpected(solver.error());
  scene->solver = *solver;
  scene->recording.reset();
  scene->view = View::truth;
  app.mode = Mode::inspect;
  show_run(app, std::move(*scene), Change::edit);
  return {};
}

Status note_editor(Playground& app, bool open) {
  app.editor_open = open;
  return {};
}

Status note_running(Playground& app, bool running) {
  app.program_running = running;
  return {};
}

}  // namespace

Calls program_commands() {
  static constexpr std::array commands{
      call<show_program_run>("program-run"),
      call<show_solver_failure>("solver-failure"),
      call<note_editor>("editor-open"),
      call<note_running>("program-running"),
  };
  return commands;
}

}  // namespace gridprobe
