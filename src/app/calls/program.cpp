#include "app/calls/program.hpp"

#include "app/scenes.hpp"

namespace gridprobe {

Source source_of(const Program& program) {
  return {std::string(name_in(language_names, program.language)), program.source};
}

std::optional<ProgramReport> report_on_program(const Playground& app) {
  const Recording* const recording = program_with_source(app.scene());
  if (recording == nullptr) return std::nullopt;
  ProgramReport report{.program = {.source = recording->source->code, .origin = recording->origin},
                       .advice = app.say(recording->advice),
                       .last_words = without_directives(recording->run.games.back().last_remarks)};
  choose(language_names, recording->source->language, report.program.language);
  report.diagnostics = recording->diagnostics;
  return report;
}

Traced report_traced(const Playground& app) {
  const Recording* const recording = program_with_source(app.scene());
  return recording == nullptr ? Traced{}
                              : Traced{write_trace(recording->trace), recording->variables};
}

void keep_traced(Recording& recording, const Traced& traced) {
  recording.variables = traced.variables;
  if (!read_trace(traced.trace, recording.trace)) recording.trace = {};
}

void claim_program(Scene& scene, const Program& program, const Traced& traced) {
  if (!scene.recording || scene.recording->kind != Recording::Kind::program) return;
  Recording& recording = *scene.recording;
  if (!recording.source) {
    recording.source = source_of(program);
    recording.source_withheld = true;
  }
  if (recording.source != source_of(program)) return;
  recording.origin = program.origin;
  if (!traced.trace.empty()) keep_traced(recording, traced);
}

}  // namespace gridprobe
