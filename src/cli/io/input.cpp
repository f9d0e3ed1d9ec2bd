#include "cli/io/input.hpp"

#include <utility>
#include <vector>

#include "cli/arguments/spelling.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/reading.hpp"
#include "core/lookup.hpp"
#include "core/play/referee.hpp"
#include "core/words/strings.hpp"
#include "problems/registry.hpp"

namespace gridprobe::cli {
namespace {

template <class Item>
Result<const Item*> find_named(const Problem& problem, std::span<const Item> items,
                               Result<const Item*> (*find)(const Problem&, std::string_view),
                               std::string_view name) {
  if (name.empty()) return &items.front();
  Result<const Item*> found = find(problem, name);
  if (found) return found;
  std::vector<std::string> names;
  for (const Item& item : items) names.emplace_back(item.name);
  return complaint(english(&problem, found.error()) + suggestion(name, names));
}

/// A sentence to follow a refusal, if the text fits other problems.
std::string other_problems(Problems fits) {
  std::vector<std::string> ids;
  for (const Problem* const problem : fits) ids.emplace_back(problem->id);
  if (ids.empty()) return {};
  return ' ' + english(nullptr, {"read.fits", {Text::verbatim(join(ids, " and "))}});
}

Result<Scene> checked(const Problem& problem, Read<Scene> scene) {
  if (!scene) return std::unexpected(std::move(scene.error().message));
  if (scene->problem != &problem) {
    return complaint("It is for " + std::string(scene->problem->id) + ", not for " +
                     std::string(problem.id) + ".");
  }
  if (scene->grids.empty()) return complaint("It holds a log, but no grid.");
  if (auto broken = first_fault(problem, scene->grids)) {
    return std::unexpected(std::move(broken->fault.message));
  }
  return std::move(*scene);
}

}  // namespace

Result<const Problem*> problem_named(std::string_view name) {
  Result<const Problem*> found = find_problem(all_problems(), name);
  if (found) return found;
  std::vector<std::string> names;
  for (const Problem* const problem : all_problems()) {
    names.emplace_back(problem->id);
    names.emplace_back(problem->alias);
  }
  return complaint(english(nullptr, found.error()) + suggestion(name, names));
}

Result<const Family*> family_named(const Problem& problem, std::string_view name) {
  return find_named(problem, problem.families, find_family, name);
}

Result<const Solver*> solver_named(const Problem& problem, std::string_view name) {
  return find_named(problem, problem.solvers, find_solver, name);
}

Result<Scene> read_scene(const Problem& problem, std::string_view bytes) {
  Reading reading = read_any(all_problems(), {&problem}, bytes);
  Result<Scene> scene = checked(problem, std::move(reading.scene));
  if (scene) return scene;
  return complaint(english(&problem, scene.error()) + other_problems(reading.fits));
}

Result<Scene> load_scene(const Problem& problem, const std::string& argument) {
  const bool is_link = !file_exists(argument) && looks_like_link(argument);
  const Result<std::string> bytes = is_link ? argument : read_file(argument, max_text_bytes + 1);
  if (!bytes) return std::unexpected(bytes.error());
  Result<Scene> scene = read_scene(problem, *bytes);
  if (scene) return scene;
  std::string origin = excerpt(argument, 200);
  if (is_link || argument == "-") origin = is_link ? "link" : "stdin";
  return complaint(origin + ": " + english(&problem, scene.error()));
}

}  // namespace gridprobe::cli
