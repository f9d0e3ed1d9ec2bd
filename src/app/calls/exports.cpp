#include "app/calls/exports.hpp"

#include <cstddef>

#include "core/formats/log/transcript_text.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/test_file.hpp"

namespace gridprobe {
namespace {

Scene published(const Playground& app, const Publishing& choices) {
  Scene scene = app.scene();
  scene.step = published_step(app);
  scene.figure.region = choices.zoom.transform(&Region::cells);
  scene.figure.way_back.clear();
  scene.embed = scene.presenting = false;
  scene.autoplay = choices.autoplay;
  scene.theme = choices.theme;
  return scene;
}

}  // namespace

int published_step(const Playground& app) {
  return app.stage.figure_steps().clamp(app.scene().step);
}

std::string export_link(const Playground& app, const Publishing& choices) {
  return write_fragment(published(app, choices), app.link_content());
}

std::string export_saved_run(const Playground& app, const Publishing& choices) {
  return write_saved_run(published(app, choices));
}

std::string export_grid(const Playground& app) {
  return app.scene().grids.empty() ? "" : write_test(app.problem(), app.scene().grids);
}

std::string export_transcript(const Playground& app, TranscriptForm form) {
  const Run& run = app.stage.lane().run();
  if (run.games.empty()) return {};
  const Translator translate(app.catalog, app.problem().id);
  const std::size_t games = app.scene().grids.size();
  switch (form) {
    case TranscriptForm::text:
      return write_plain_transcript(app.scene(), run, translate);
    case TranscriptForm::markdown:
      return write_markdown_transcript(app.problem(), run, translate);
    case TranscriptForm::interaction:
      return write_interaction(app.problem(), run, games);
  }
  std::unreachable();
}

}  // namespace gridprobe
