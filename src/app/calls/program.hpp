#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/calls/names.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"
#include "core/scene.hpp"

// A user's program, as the page and the playground tell each other of it.

namespace gridprobe {

enum class Language : std::uint8_t { cpp, python };
inline constexpr auto language_names = std::to_array<std::string_view>({"cpp", "python"});
constexpr Names names_of(Language /*any*/) { return language_names; }

struct Program {
  Language language = Language::cpp;
  std::string source;
  Origin origin = Origin::link;
  GRIDPROBE_FIELDS(language, source, origin)
};

/// The program behind the run on show, and what the editor says of it besides the verdict.
struct ProgramReport {
  Program program;
  std::vector<Diagnostic> diagnostics;
  std::string advice;
  std::string last_words;  ///< What it wrote to stderr after its last query.
  GRIDPROBE_FIELDS(program, diagnostics, advice, last_words)
};

/// Where a program was at each query, and what it held there.
struct Traced {
  std::string trace;  ///< As `write_trace` has it.
  std::string variables;
  GRIDPROBE_FIELDS(trace, variables)
};

Source source_of(const Program& program);

/// Empty unless a program plays.
Traced report_traced(const Playground& app);
/// A trace that cannot be read is left out.
void keep_traced(Recording& recording, const Traced& traced);

/// Absent unless a program plays, and its source is at hand.
std::optional<ProgramReport> report_on_program(const Playground& app);

/// Tells a scene from a link that its program is `program`, unless the link names another.
void claim_program(Scene& scene, const Program& program, const Traced& traced);

}  // namespace gridprobe
