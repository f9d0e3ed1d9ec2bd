// Moving through a run and looking at it. None of these changes what was played.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "app/commands.hpp"
#include "app/names.hpp"

namespace gridprobe {
namespace {

Status stop_at(Playground& app, std::int64_t step) {
  const Range steps = app.stage.steps();
  app.transport.pause();
  app.seek(static_cast<int>(std::clamp<std::int64_t>(step, steps.min, steps.max)));
  return {};
}

Status seek(Playground& app, Arguments args) {
  const auto step = args.number<std::int64_t>(0, "step");
  return step ? stop_at(app, *step) : std::unexpected(step.error());
}

Status skip(Playground& app, Arguments args) {
  return stop_at(app, std::int64_t{app.scene().step} + args.number_or(0, 1));
}

Status first(Playground& app, Arguments /*args*/) { return stop_at(app, app.stage.steps().min); }
Status last(Playground& app, Arguments /*args*/) { return stop_at(app, app.stage.steps().max); }
Status pause(Playground& app, Arguments /*args*/) { return stop_at(app, app.scene().step); }

Status play(Playground& app, Arguments /*args*/) {
  const Range steps = app.stage.steps();
  if (app.scene().step == steps.max) app.seek(steps.min);
  if (steps.min < steps.max) app.transport.play();
  return {};
}

Status play_or_pause(Playground& app, Arguments args) {
  return app.transport.playing() ? pause(app, args) : play(app, args);
}

Status choose_speed(Playground& app, Arguments args) {
  const auto& speeds = Transport::speeds;
  const auto found = std::ranges::lower_bound(speeds, args.number_or(0, 0));
  app.transport.choose_speed(found == speeds.end() ? speeds.back() : *found);
  return {};
}

Status faster(Playground& app, Arguments /*args*/) {
  const auto& speeds = Transport::speeds;
  const auto found = std::ranges::upper_bound(speeds, app.speed());
  if (found != speeds.end()) app.transport.choose_speed(*found);
  return {};
}

Status slower(Playground& app, Arguments /*args*/) {
  const auto& speeds = Transport::speeds;
  const auto found = std::ranges::lower_bound(speeds, app.speed());
  if (found != speeds.begin()) app.transport.choose_speed(*std::prev(found));
  return {};
}

Status choose_game(Playground& app, Arguments args) {
  const Result<int> game = args.number(0, "game");
  if (!game) return std::unexpected(game.error());
  app.show_game(*game);
  return first(app, {});
}

/// Goes to where the run was decided.
Status show_verdict(Playground& app, Arguments /*args*/) {
  const auto games = static_cast<int>(app.stage.lane().run().games.size());
  if (games > 0 && games != app.scene().game) app.show_game(games);
  return stop_at(app, app.stage.lane().game().queries());
}

/// With no argument, the other view.
Status choose_view(Playground& app, Arguments args) {
  const View other = app.scene().view == View::truth ? View::player : View::truth;
  const Result<View> view = args.size() == 0 ? other : args.choice<View>(0, view_names);
  if (!view) return std::unexpected(view.error());
  if (*view == View::truth && app.stage.in_hand()) return failure("hand.hidden");
  if (*view == View::truth && app.stage.grid() == nullptr) return failure("error.no_grid");
  app.stage.set_view(*view);
  return {};
}

Status zoom_by(Playground& app, float factor) {
  app.camera.zoom(factor, app.camera.viewport() * 0.5F);
  app.follow_query();
  return {};
}

constexpr float zoom_step = 1.6F;
Status zoom_in(Playground& app, Arguments /*args*/) { return zoom_by(app, zoom_step); }
Status zoom_out(Playground& app, Arguments /*args*/) { return zoom_by(app, 1 / zoom_step); }

Status fit(Playground& app, Arguments /*args*/) {
  app.camera.fit();
  app.following = false;
  return {};
}

/// Following a query that is too small to see would show nothing, so this zooms in as well.
Status toggle_following(Playground& app, Arguments /*args*/) {
  app.following = !app.following;
  if (!app.following || !app.camera.fits()) return zoom_by(app, 1);
  if (app.scene().step == 0) app.seek(1);
  return zoom_by(app, std::max(1.F, Camera::readable_cell / app.camera.cell_size()));
}

Status choose_tab(Playground& app, Arguments args) {
  const Result<Tab> tab = args.choice<Tab>(0, tab_names);
  if (!tab) return std::unexpected(tab.error());
  app.tab = *tab;
  return {};
}

Status choose_theme(Playground& app, Arguments args) {
  const Result<Theme> theme = args.choice<Theme>(0, theme_names);
  if (!theme) return std::unexpected(theme.error());
  app.stage.set_theme(*theme);
  return {};
}

/// Records the visitor's choice for links. The page brings the texts, through `translate`.
Status choose_language(Playground& app, Arguments args) {
  app.stage.set_language(std::string(args[0]));
  return {};
}

/// Lays a catalogue over the English one.
Status translate(Playground& app, Arguments args) {
  app.catalog = Catalog::english();
  app.catalog.add(args[0]);
  return {};
}

}  // namespace

std::span<const Command> view_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"seek", seek},
      {"skip", skip},
      {"first", first},
      {"last", last},
      {"play", play},
      {"pause", pause},
      {"play-or-pause", play_or_pause},
      {"speed", choose_speed},
      {"faster", faster},
      {"slower", slower},
      {"game", choose_game},
      {"verdict", show_verdict},
      {"view", choose_view},
      {"zoom-in", zoom_in},
      {"zoom-out", zoom_out},
      {"fit", fit},
      {"follow", toggle_following},
      {"tab", choose_tab},
      {"theme", choose_theme},
      {"language", choose_language},
      {"translate", translate},
  });
  return commands;
}

}  // namespace gridprobe
