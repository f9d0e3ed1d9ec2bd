#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "app/calls/exports.hpp"
#include "app/calls/pictures.hpp"
#include "brought/picture/viewer.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "core/formats/figure_text.hpp"
#include "core/formats/reading.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

Result<std::string> picture_of_replay(std::string_view text, const PictureOptions& options) {
  if (!options.strip.empty()) return complaint("A strip needs one of the built-in problems.");
  const Result<brought::Showing> showing = brought::read_replay(text);
  if (!showing) return std::unexpected(showing.error());
  const brought::Viewer viewer(showing->replay, showing->reading);
  const int step = std::clamp(options.step.value_or(showing->step), 0, viewer.last_step());
  const brought::StepView view = viewer.at(step);
  std::vector<std::string> caption{showing->replay.title, excerpt(trim(view.solution.said), 120),
                                   "→ " + excerpt(trim(view.judge.said), 120)};
  std::erase_if(caption, [](const std::string& line) { return line.empty() || line == "→ "; });
  return viewer.svg({.step = step,
                     .shows_test = showing->shows_test,
                     .width = options.width,
                     .caption = std::move(caption)});
}

Result<std::string> picture_of_scene(Problems problems, std::string_view text,
                                     const PictureOptions& options) {
  auto [kind, scene, fits, wants_grid] = read_any(problems, {problems.front()}, text);
  if (kind != Reading::Kind::scene) return complaint("It is neither a link nor a saved run.");
  if (!scene) return std::unexpected(scene.error().message);
  if (options.step || !options.strip.empty()) {
    Result<std::vector<int>> strip = read_strip(options.strip);
    if (!strip) return std::unexpected(strip.error());
    scene->figure.strip = std::move(*strip);
  }
  scene->embed = false;
  scene->step = options.step.value_or(scene->step);

  Playground app(problems);
  app.catalog = Catalog::in(scene->language.empty() ? "en" : scene->language);
  app.open(std::move(*scene));
  PictureChoices choices{.step = options.step.value_or(published_step(app)),
                         .dark = app.scene().theme == Theme::dark,
                         .width = options.width};
  if (const std::optional<Rect>& zoom = app.scene().figure.region) {
    choices.zoom = {zoom->first.row, zoom->first.col, zoom->last.row, zoom->last.col};
  }
  return export_picture(app, choices);
}

}  // namespace

Result<int> execute(Problems problems, const PictureOptions& options) {
  const std::string output = options.output.empty() ? "-" : options.output;
  if (const std::string kind = std::filesystem::path(output).extension();
      !kind.empty() && !spells(kind, ".svg")) {
    return complaint(
        "Pictures are SVG, so name the file .svg. For a PNG, pass it through rsvg-convert or "
        "resvg.");
  }
  if (auto fit = check_outputs(std::array{output}, std::array{options.link}); !fit) {
    return std::unexpected(fit.error());
  }
  const bool is_link = !file_exists(options.link) && looks_like_link(options.link);
  const Result<std::string> text =
      is_link ? options.link : read_file(options.link, (brought::max_replay_megabytes << 20U) + 1);
  if (!text) return std::unexpected(text.error());
  const Result<std::string> svg = brought::looks_like_replay(*text)
                                      ? picture_of_replay(*text, options)
                                      : picture_of_scene(problems, *text, options);
  if (!svg) return std::unexpected(svg.error());
  if (const auto written = write_file(output, *svg); !written)
    return std::unexpected(written.error());
  return exit_done;
}

}  // namespace gridprobe::cli
