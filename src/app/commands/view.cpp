// Moving through a run and looking at it. None of these changes what was played.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "app/calls/commands.hpp"
#include "app/calls/lines.hpp"
#include "app/calls/names.hpp"

namespace gridprobe {
namespace {

Status seek(Playground& app, std::int64_t step) {
  const Range steps = app.stage.steps();
  app.stop_editing();
  app.transport.pause();
  app.seek(static_cast<int>(std::clamp<std::int64_t>(step, steps.min, steps.max)));
  return {};
}

Status skip(Playground& app, int steps) {
  return seek(app, std::int64_t{app.scene().step} + steps);
}
Status first(Playground& app) { return seek(app, app.stage.steps().min); }
Status last(Playground& app) { return seek(app, app.stage.steps().max); }

Status seek_line(Playground& app, int line) {
  const std::optional<int> step = next_step_at(app, line);
  return step ? seek(app, *step) : Status();
}

Status pause(Playground& app) {
  app.transport.pause();
  return {};
}

Status start_playing(Playground& app) {
  app.play();
  return {};
}

Status play_or_pause(Playground& app) {
  return app.transport.playing() ? pause(app) : start_playing(app);
}

Status choose_speed(Playground& app, int speed) {
  const auto& speeds = Transport::speeds;
  const auto found = std::ranges::lower_bound(speeds, speed);
  app.transport.choose_speed(found == speeds.end() ? speeds.back() : *found);
  return {};
}

Status faster(Playground& app) {
  const auto& speeds = Transport::speeds;
  const auto found = std::ranges::upper_bound(speeds, app.speed());
  if (found != speeds.end()) app.transport.choose_speed(*found);
  return {};
}

Status slower(Playground& app) {
  const auto& speeds = Transport::speeds;
  const auto found = std::ranges::lower_bound(speeds, app.speed());
  if (found != speeds.begin()) app.transport.choose_speed(*std::prev(found));
  return {};
}

Status choose_game(Playground& app, int game) {
  if (app.stage.in_hand() && game != app.scene().game) return failure("hand.other_game");
  app.show_game(game);
  app.seek(app.stage.steps().min);
  return {};
}

Status show_verdict(Playground& app) {
  app.stop_editing();
  app.show_verdict();
  return {};
}

/// With no argument, the other view.
Status choose_view(Playground& app, std::optional<View> chosen) {
  const View view = chosen.value_or(app.scene().view == View::truth ? View::player : View::truth);
  if (view != View::player && app.stage.in_hand()) return failure("hand.hidden");
  if (view != View::player && app.stage.grid() == nullptr) return failure("error.no_grid");
  if (view != View::truth) app.stop_editing();
  app.stage.set_view(view);
  if (app.stage.is_still()) {
    app.transport.pause();
    app.selection.reset();
  }
  return {};
}

/// The keyboard's cursor stays in view, so that the two together reach any cell.
Status zoom_by(Playground& app, double factor) {
  app.zoom(factor, app.camera.viewport() * 0.5F);
  if (app.steering && app.pointed) app.camera.reveal({*app.pointed, *app.pointed});
  app.follow_query();
  return {};
}

Status zoom_in(Playground& app) { return zoom_by(app, Camera::zoom_step); }
Status zoom_out(Playground& app) { return zoom_by(app, 1 / Camera::zoom_step); }

Status fit(Playground& app) {
  app.camera.fit();
  if (!app.scene().embed) app.stage.figure().region.reset();
  app.following = false;
  return {};
}

/// Following a query that is too small to see would show nothing, so this zooms in as well.
Status toggle_following(Playground& app) {
  app.following = !app.following;
  if (!app.following) return {};
  Camera& camera = app.camera;
  if (camera.fits()) {
    if (app.scene().step == 0) app.stage.seek(1);
    camera.zoom(std::max(1.0, Camera::readable_cell / camera.cell_size()),
                camera.viewport() * 0.5F);
  }
  app.follower = Follower(camera.fits() ? Camera::readable_cell : camera.cell_size());
  app.seek(app.scene().step);
  return {};
}

Status choose_tab(Playground& app, Tab tab) {
  app.tab = tab;
  return {};
}

Status choose_theme(Playground& app, Theme theme) {
  app.stage.set_theme(theme);
  return {};
}

Status toggle_presenting(Playground& app) {
  app.stage.set_presenting(!app.scene().presenting);
  return {};
}

Status reduce_motion(Playground& app, bool reduced) {
  app.reduced_motion = reduced;
  return {};
}

/// Records the visitor's choice for links. The page brings the texts, through `translate`.
Status choose_language(Playground& app, std::string language) {
  app.stage.set_language(std::move(language));
  return {};
}

/// Speaks `language` from here on, with the texts that the page has brought so far.
Status translate(Playground& app, const std::string& language) {
  app.catalog = Catalog::in(language);
  return {};
}

}  // namespace

Calls view_commands() {
  static constexpr std::array commands{
      call<seek>("seek"),
      call<seek_line>("seek-line"),
      call<skip>("skip"),
      call<first>("first"),
      call<last>("last"),
      call<start_playing>("play"),
      call<pause>("pause"),
      call<play_or_pause>("play-or-pause"),
      call<choose_speed>("speed"),
      call<faster>("faster"),
      call<slower>("slower"),
      call<choose_game>("game"),
      call<show_verdict>("verdict"),
      call<choose_view>("view"),
      call<zoom_in>("zoom-in"),
      call<zoom_out>("zoom-out"),
      call<fit>("fit"),
      call<toggle_following>("follow"),
      call<choose_tab>("tab"),
      call<choose_theme>("theme"),
      call<toggle_presenting>("present"),
      call<reduce_motion>("reduced-motion"),
      call<choose_language>("language"),
      call<translate>("translate"),
  };
  return commands;
}

}  // namespace gridprobe
