#include "app/calls/pictures.hpp"

#include <utility>
#include <vector>

#include "app/view/display.hpp"
#include "app/view/story.hpp"
#include "core/drawing/labels.hpp"
#include "core/formats/svg/svg.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// Each player's query and reply, as the protocol writes them.
std::vector<std::string> exchange_lines(const Playground& app) {
  const Protocol& protocol = app.problem().protocol;
  std::vector<std::string> lines;
  for (const Lane& lane : app.stage.lanes()) {
    const Exchange* const exchange = lane.step() == app.scene().step ? lane.current() : nullptr;
    if (exchange == nullptr || app.stage.is_still()) continue;
    const std::string reply = excerpt(protocol.write(exchange->reply));
    Text line = Text::verbatim(excerpt(protocol.write(exchange->query), 60));
    if (!reply.empty()) line = {"step.exchange", {line, Text::verbatim(reply)}};
    lines.push_back(app.say(attributed(app.stage, lane, line)));
  }
  return lines;
}

Text situation_of(const Playground& app) {
  if (shows_plain_grid(app) || app.stage.lanes().size() > 1) return {};
  const Lane& lane = app.stage.lane();
  return app.problem().tutor->situation(lane.game().at(lane.step()),
                                        shows_truth(app) ? app.stage.grid() : nullptr);
}

/// With the legend, and the figure's caption or else the problem's title.
SvgOptions options_for(const Playground& app, const PictureChoices& choices) {
  const std::string& caption = app.scene().figure.caption;
  SvgOptions options{.palette = choices.dark ? &dark_palette : &light_palette,
                     .caption = {caption.empty() ? app.say("title") : caption},
                     .legend = figure_legend(app, app.stage.fault() || app.stage.is_still()),
                     .margin = margin_of(app.problem()),
                     .region = choices.zoom.transform(&Region::cells),
                     .width = choices.width,
                     .most_height = choices.most_height};
  for (LegendEntry& entry : options.legend) entry.words = Text::verbatim(app.say(entry.words));
  return options;
}

/// Hands the boards on show to `draw`, with their exchanges added to the caption.
auto with_panes(const Playground& app, SvgOptions options, const auto& draw) {
  const Pane first = figure_pane(app, 0);
  std::optional<Pane> second;
  if (pane_count(app) > 1) {
    options.rival = &second.emplace(figure_pane(app, 1)).picture;
    options.names = {app.say(first.name), app.say(second->name)};
  }
  for (std::string& line : exchange_lines(app)) options.caption.push_back(std::move(line));
  return draw(first.picture, std::move(options));
}

}  // namespace

std::string export_svg(Playground& app, const PictureChoices& choices) {
  const int shown = app.scene().step;
  app.stage.seek(choices.step);
  std::string document =
      with_panes(app, options_for(app, choices), [&](const Picture& picture, SvgOptions options) {
        options.caption.push_back(step_story(app));
        options.caption.push_back(app.say(situation_of(app)));
        std::erase(options.caption, "");
        return write_svg(picture, options);
      });
  app.stage.seek(shown);
  return document;
}

std::string export_picture(Playground& app, const PictureChoices& choices) {
  const std::vector<int>& steps = app.scene().figure.strip;
  if (steps.empty() || app.stage.fault() || app.stage.is_still()) return export_svg(app, choices);
  const int shown = app.scene().step;
  SvgOptions options = options_for(app, choices);
  SvgStrip strip(options, static_cast<int>(steps.size()), pane_count(app) > 1);
  for (const int step : steps) {
    app.stage.seek(step);
    options.caption = {app.say(step_title(app.stage))};
    with_panes(app, options,
               [&](const Picture& picture, SvgOptions own) { strip.add(picture, std::move(own)); });
  }
  app.stage.seek(shown);
  return strip.finish();
}

}  // namespace gridprobe
