#include "app/calls/status.hpp"

#include <algorithm>

#include "app/calls/names.hpp"
#include "app/scenes.hpp"
#include "app/view/display.hpp"
#include "core/formats/figure_text.hpp"

namespace gridprobe {

StatusReport report_status(const Playground& app) {
  const Scene& scene = app.scene();
  const Stage& stage = app.stage;
  StatusReport status{.problem = app.problem().id,
                      .url = app.problem().url,
                      .n = stage.size().rows,
                      .m = stage.size().cols,
                      .max_n = app.problem().sizes.max,
                      .solver = player_name(scene),
                      .game = scene.game,
                      .games = stage.games(),
                      .step = scene.step,
                      .first_step = stage.steps().min,
                      .last_step = stage.steps().max,
                      .queries = stage.lane().game().queries(),
                      .limit = stage.query_limit(),
                      .playing = app.transport.playing(),
                      .view = shows_truth(app) ? std::max(stage.view(), View::truth) : View::player,
                      .mode = app.mode,
                      .steering = app.steering,
                      .valid = stage.grid() != nullptr && !stage.fault(),
                      .in_hand = stage.in_hand(),
                      .awaits_run = awaits_run(scene),
                      .caption = scene.figure.caption,
                      .highlights = scene.figure.highlights.size() + scene.figure.drawing.size(),
                      .strip = write_strip(scene.figure.strip),
                      .shows_source = scene.figure.shows_source,
                      .editable = scene.figure.editable,
                      .has_insight = app.problem().insight.has_value(),
                      .budget = stage.lane().run().budget,
                      .offers_hints = scene.worksheet.offers_hints,
                      .embed = scene.embed,
                      .presenting = scene.presenting,
                      .theme = scene.theme,
                      .language = scene.language,
                      .grids_shown = app.grids_shown(),
                      .scenes_shown = app.scenes_shown()};
  if (const Outcome* outcome = stage.lane().outcome()) {
    status.verdict = name_of(outcome->verdict);
    status.message = app.say(outcome->message);
  } else if (const auto& fault = stage.fault()) {
    status.message = app.say(fault->fault.message);
  }
  if (const std::optional<Rect> zoom = app.camera.region()) {
    status.zoom = {zoom->first.row, zoom->first.col, zoom->last.row, zoom->last.col};
  }
  if (const Recording* program = program_with_source(scene)) {
    status.origin = program->origin;
    status.source_included = !program->source_withheld;
  }
  if (const auto& steps = scene.figure.steps) status.steps = {steps->min, steps->max};
  return status;
}

}  // namespace gridprobe
