#include "app/readouts.hpp"

#include <array>
#include <cstddef>

#include "app/display.hpp"
#include "app/import.hpp"
#include "app/status.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/saved_run.hpp"
#include "core/formats/svg.hpp"
#include "core/formats/transcript_text.hpp"
#include "core/formats/unicode.hpp"
#include "core/strings.hpp"

namespace gridprobe {
namespace {

std::string status(Playground& app, Arguments /*args*/) { return status_json(app); }

/// What a screen reader should hear.
std::string announcement(Playground& app, Arguments /*args*/) {
  if (app.hand.hint) return app.say(hint_story(app.problem(), *app.hand.hint));
  std::string step = step_story(app, app.stage.lane());
  if (!app.steering || !app.pointed) return step;
  // By hand, the cursor asks queries, and their replies must be heard too.
  return cell_story(app, *app.pointed) + (app.stage.in_hand() ? ". " + step : "");
}

/// Arguments: a key and its verbatim arguments.
std::string text(Playground& app, Arguments args) {
  const auto word = [&](std::size_t i) { return Text::verbatim(args[i]); };
  return app.say(Text::keyed(args[0], {}, {word(1), word(2), word(3), word(4)}));
}

std::string fragment(Playground& app, Arguments /*args*/) { return app.fragment(); }

std::string saved_run(Playground& app, Arguments /*args*/) { return write_saved_run(app.scene()); }

std::string grid(Playground& app, Arguments /*args*/) {
  return app.scene().grids.empty() ? "" : write_grids(app.problem(), app.scene().grids);
}

/// Argument: "query" or "reply". That protocol line of the current step, or nothing at step 0.
std::string exchange(Playground& app, Arguments args) {
  const Exchange* const current = app.stage.lane().current();
  if (current == nullptr) return {};
  const Protocol& protocol = app.problem().protocol;
  return std::string(args[0] == "reply" ? protocol.write(current->reply)
                                        : protocol.write(current->query));
}

/// The language, a line break and the code of the program behind this run, if it is at hand.
std::string program(Playground& app, Arguments /*args*/) {
  const auto& recording = app.scene().recording;
  if (!recording || recording->kind != Recording::Kind::program || !app.program) return {};
  return app.program->language + '\n' + app.program->code;
}

/// Argument: "markdown", "interaction", or anything else for plain text.
std::string transcript(Playground& app, Arguments args) {
  const Run& run = app.stage.lane().run();
  if (run.games.empty()) return {};
  const Translator translate(app.catalog, app.problem().id);
  const std::size_t games = app.scene().grids.size();
  if (args[0] == "markdown") return write_markdown_transcript(app.problem(), run, translate);
  if (args[0] == "interaction") return write_interaction(app.problem(), run, games);
  return write_plain_transcript(app.problem(), run, translate, games);
}

/// Arguments: the step, "dark" or "light", the width, and how many lines the caption takes
/// (0 for as many as it needs, -1 for none).
std::string svg(Playground& app, Arguments args) {
  const int shown = app.scene().step;
  app.stage.seek(args.number_or(0, shown));
  const Lane& lane = app.stage.lane();
  const Figure& figure = app.scene().figure;

  SvgOptions options{.palette = args[1] == "dark" ? &dark_palette : &light_palette,
                     .caption_lines = std::max(0, args.number_or(3, 0)),
                     .region = figure.region,
                     .width = args.number_or(2, SvgOptions{}.width)};
  if (args.number_or(3, 0) >= 0) {
    options.caption = {figure.caption.empty() ? app.say("title") : figure.caption,
                       step_story(app, lane)};
  }
  std::string document = write_svg(figure_picture(app, lane), options);
  app.stage.seek(shown);
  return document;
}

/// Pasted or dropped bytes as UTF-8, for a text box.
std::string decoded(Playground& /*app*/, Arguments args) { return decode_text(args[0]); }

/// Why a text of so many bytes would be refused, before it is even read. Empty if it would not.
std::string size_refusal(Playground& app, Arguments args) {
  const auto bytes = parse_integer<std::size_t>(args[0]);
  return bytes && *bytes <= max_text_bytes ? "" : app.say(too_long_message());
}

/// The line and column at which `import` refuses some bytes, or "0 0".
std::string place_of_error(Playground& app, Arguments args) {
  const Read<Scene> scene = scene_from_text(app, args[0]);
  if (scene) return "0 0";
  return std::to_string(scene.error().line) + ' ' + std::to_string(scene.error().column);
}

struct Readout {
  std::string_view name;
  std::string (*read)(Playground& app, Arguments args);
};

constexpr auto readouts = std::to_array<Readout>({
    {"status", status},
    {"announcement", announcement},
    {"text", text},
    {"fragment", fragment},
    {"saved-run", saved_run},
    {"grid", grid},
    {"exchange", exchange},
    {"program", program},
    {"transcript", transcript},
    {"svg", svg},
    {"size-refusal", size_refusal},
    {"decoded", decoded},
    {"place-of-error", place_of_error},
});

}  // namespace

Result<std::string> read_out(Playground& app, std::string_view name, Arguments args) {
  for (const Readout& readout : readouts) {
    if (readout.name == name) return readout.read(app, args);
  }
  return failure("error.choice", {Text::verbatim(excerpt(name))});
}

}  // namespace gridprobe
