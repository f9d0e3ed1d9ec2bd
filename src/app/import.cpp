#include "app/import.hpp"

#include <utility>

#include "app/scenes.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/link.hpp"
#include "core/formats/log.hpp"
#include "core/formats/saved_run.hpp"

namespace gridprobe {
namespace {

Read<Scene> whole_scene(const Playground& app, Result<Scene> scene) {
  if (!scene) return std::unexpected(ReadError{scene.error()});
  return presented_as(std::move(*scene), app.scene());
}

/// A log is checked against the grids on show, if they are of its size.
Read<Scene> scene_from_log(const Playground& app, std::string_view bytes) {
  const Scene& current = app.scene();
  Read<Recording> log = read_log(app.problem(), bytes, current.grids);
  const bool same_size = log.has_value();
  if (!log) log = read_log(app.problem(), bytes, {});
  if (!log) return std::unexpected(log.error());

  const bool keep_grids = same_size && !app.stage.fault() && !app.stage.in_hand();
  Scene scene =
      keep_grids ? on_grids(current, current.grids, current.recipe) : on_grids(current, {});
  scene.recording = std::move(*log);
  return scene;
}

}  // namespace

Read<Scene> scene_from_text(const Playground& app, std::string_view bytes) {
  if (looks_like_link(bytes)) return whole_scene(app, read_link(app.problems, bytes));
  if (looks_like_saved_run(bytes)) return whole_scene(app, read_saved_run(app.problems, bytes));
  if (looks_like_log(app.problem(), bytes)) return scene_from_log(app, bytes);

  Read<std::vector<Grid>> grids = read_grids(app.problem(), bytes);
  if (!grids) return std::unexpected(grids.error());
  Scene scene = on_grids(app.scene(), std::move(*grids));
  if (played_by_hand(scene)) scene.recording.reset();
  scene.view = View::truth;  // Whoever pastes a grid wants to see that it was read right.
  return scene;
}

}  // namespace gridprobe
