#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/calls/names.hpp"
#include "app/calls/status.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"

// The scene as links and files. Each is made from the scene when it is asked for.

namespace gridprobe {

/// What a writer chooses for readers, and the playground itself does not follow.
struct Publishing {
  Theme theme = Theme::system;
  bool autoplay = false;
  std::optional<Region> zoom;
  GRIDPROBE_FIELDS(theme, autoplay, zoom)
};

/// The step on show, or the nearest within the figure's own.
int published_step(const Playground& app);

std::string export_link(const Playground& app, const Publishing& choices);
std::string export_saved_run(const Playground& app, const Publishing& choices);

/// Empty for a log with no grid.
std::string export_grid(const Playground& app);

enum class TranscriptForm : std::uint8_t { text, markdown, interaction };
inline constexpr auto transcript_form_names =
    std::to_array<std::string_view>({"text", "markdown", "interaction"});
constexpr Names names_of(TranscriptForm /*any*/) { return transcript_form_names; }

/// Empty where nobody has played.
std::string export_transcript(const Playground& app, TranscriptForm form);

}  // namespace gridprobe
