#include "app/status.hpp"

#include "app/display.hpp"
#include "app/names.hpp"
#include "core/formats/json_writer.hpp"

namespace gridprobe {
namespace {

void write_verdict(const Playground& app, JsonWriter& json) {
  json.key("verdict");
  if (const Outcome* outcome = app.stage.lane().outcome()) {
    json.value(name_of(outcome->verdict)).field("message", app.say(outcome->message));
  } else {
    const auto& fault = app.stage.fault();
    json.null().field("message", fault ? app.say(fault->fault.message) : "");
  }
}

void write_figure(const Figure& figure, JsonWriter& json) {
  json.key("figure").begin_object().field("caption", figure.caption).key("steps");
  if (figure.steps) {
    json.begin_array().value(figure.steps->min).value(figure.steps->max).end();
  } else {
    json.null();
  }
  json.field("highlights", figure.highlights.size())
      .field("region", figure.region.has_value())
      .end();
}

}  // namespace

std::string status_json(const Playground& app) {
  const Scene& scene = app.scene();
  const Stage& stage = app.stage;
  JsonWriter json;
  json.begin_object()
      .field("problem", app.problem().id)
      .field("url", app.problem().url)
      .field("n", stage.size().rows)
      .field("solver", player_name(scene))
      .field("game", scene.game)
      .field("games", stage.games())
      .field("step", scene.step)
      .field("firstStep", stage.steps().min)
      .field("lastStep", stage.steps().max)
      .field("queries", stage.lane().game().queries())
      .field("limit", stage.query_limit())
      .field("playing", app.transport.playing())
      .field("speed", app.speed())
      .field("view", name_of(shows_truth(app) ? View::truth : View::player))
      .field("mode", name_of(app.mode))
      .field("steering", app.steering)
      .field("zoomed", !app.camera.fits())
      .field("valid", stage.grid() != nullptr && !stage.fault())
      .field("inHand", stage.in_hand())
      .field("recorded", scene.recording.has_value())
      .field("sourceIncluded", scene.recording && scene.recording->source)
      .field("embed", scene.embed)
      .field("theme", name_of(scene.theme))
      .field("language", scene.language)
      .field("gridsShown", app.grids_shown())
      .field("advice", app.say(app.advice));
  write_verdict(app, json);
  write_figure(scene.figure, json);
  return json.end().text();
}

}  // namespace gridprobe
