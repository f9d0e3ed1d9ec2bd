// What a writer adds to a run to make a figure of it. Highlights are set on the board.

#include <array>
#include <string>
#include <utility>

#include "app/commands.hpp"
#include "core/formats/link.hpp"
#include "core/formats/unicode.hpp"

namespace gridprobe {
namespace {

/// Refuses a caption that no link could carry.
Status set_caption(Playground& app, Arguments args) {
  if (args[0].size() > max_caption_bytes) return failure("error.caption", {max_caption_bytes});
  app.stage.figure().caption = decode_text(args[0]);
  return {};
}

/// The first and last step, or no arguments for all of them.
Status set_steps(Playground& app, Arguments args) {
  std::optional<Range> steps;
  if (args.size() > 0) {
    const Result<int> from = args.number(0, "steps");
    const Result<int> to = args.number(1, "steps");
    if (!from || !to) return std::unexpected(from ? to.error() : from.error());
    const int queries = app.stage.steps().max;
    if (*from < 0 || *from > *to || *to > queries) return failure("error.steps", {queries});
    steps = Range{*from, *to};
  }
  app.stage.figure().steps = steps;
  app.seek(app.scene().step);
  return {};
}

/// "1" keeps the cells now in view as the figure's region, and anything else keeps the whole grid.
Status set_region(Playground& app, Arguments args) {
  std::optional<Rect>& region = app.stage.figure().region;
  region.reset();
  if (args[0] == "1" && !app.camera.fits()) region = app.camera.visible();
  return {};
}

Status clear_highlights(Playground& app, Arguments /*args*/) {
  app.stage.figure().highlights.clear();
  return {};
}

/// "1" puts the source of the program that made this run into its links.
Status include_source(Playground& app, Arguments args) {
  Scene scene = app.scene();
  if (!scene.recording || scene.recording->kind != Recording::Kind::program || !app.program) {
    return failure("error.not_now");
  }
  const bool include = args[0] == "1";
  if (include && app.program->code.size() > max_source_bytes) {
    return failure("error.source", {max_source_bytes});
  }
  scene.recording->source = include ? app.program : std::nullopt;
  app.show(std::move(scene), Change::amend);
  return {};
}

}  // namespace

std::span<const Command> figure_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"caption", set_caption},
      {"steps", set_steps},
      {"region", set_region},
      {"clear-highlights", clear_highlights},
      {"include-source", include_source},
  });
  return commands;
}

}  // namespace gridprobe
