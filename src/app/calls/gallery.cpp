#include "app/calls/gallery.hpp"

#include <utility>

#include "app/view/display.hpp"
#include "core/formats/svg/svg.hpp"
#include "core/lookup.hpp"

namespace gridprobe {

std::vector<Exhibit> exhibits(const Playground& app) {
  std::vector<Exhibit> all;
  for (const Problem* const problem : app.problems) all.push_back({problem->id, problem->rating});
  return all;
}

Result<std::string> cover_svg(const Playground& app, const CoverChoices& choices) {
  const Result<const Problem*> problem = find_problem(app.problems, choices.problem);
  if (!problem) return std::unexpected(problem.error());
  const std::string_view cover = (*problem)->cover;
  Result<Scene> scene = read_link(std::span(&*problem, 1), cover.empty() ? "view=truth" : cover);
  if (!scene) return std::unexpected(scene.error());

  Playground model(std::span(&*problem, 1));
  model.open(std::move(*scene));
  if (cover.empty()) model.seek(model.stage.steps().max / 2);
  return write_svg(figure_picture(model, model.stage.lane()),
                   {.palette = choices.dark ? &dark_palette : &light_palette,
                    .region = model.scene().figure.region,
                    .width = choices.width,
                    .bare = true});
}

std::vector<std::string_view> cited_ids(const Playground& app, const std::string& text) {
  std::vector<std::string_view> ids;
  for (const Problem* const problem : cited_problems(app.problems, text))
    ids.push_back(problem->id);
  return ids;
}

}  // namespace gridprobe
