#include <algorithm>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "core/formats/json/writer.hpp"

namespace gridprobe::cli {
namespace {

int largest_limit(const Problem& problem) {
  return problem.rules->query_limit(Size::square(problem.sizes.max));
}

void write_json(JsonWriter& json, const Problem& problem) {
  json.begin_object(JsonWriter::Layout::lines)
      .field("id", problem.id)
      .field("alias", problem.alias)
      .field("title", english(&problem, "title"))
      .field("url", problem.url)
      .field("min_n", problem.sizes.least_side())
      .field("max_n", problem.sizes.max)
      .field("n_step", problem.sizes.step)
      .field("square", problem.sizes.square())
      .field("max_games", problem.protocol.max_games)
      .field("limit_at_max_n", largest_limit(problem))
      .field("time_limit_ms", problem.budget.milliseconds)
      .field("memory_limit_mb", problem.budget.megabytes)
      .field("best", problem.best);
  json.key("families").begin_array();
  for (const Family& family : problem.families) json.value(family.name);
  json.end().key("solvers").begin_array(JsonWriter::Layout::lines);
  for (const Solver& solver : problem.solvers) {
    json.begin_object().field("name", solver.name).field("correct", solver.correct()).end();
  }
  json.end().end();
}

std::string limits_text(const Problem& problem) {
  const Sizes& sizes = problem.sizes;
  std::string text = (sizes.square() ? "n = " : "n, m = ") + std::to_string(sizes.least_side()) +
                     ", " + std::to_string(sizes.least_side() + sizes.step) + ", …, " +
                     std::to_string(sizes.max) + "; " + std::to_string(largest_limit(problem)) +
                     " queries at the largest; ";
  if (problem.protocol.counts_games()) {
    text += "up to " + std::to_string(problem.protocol.max_games) + " games; ";
  }
  return text + seconds_text(std::chrono::milliseconds(problem.budget.milliseconds)) + ", " +
         std::to_string(problem.budget.megabytes) + " MB";
}

void print_problem(const Problem& problem) {
  std::size_t width = 0;
  for (const Family& family : problem.families) width = std::max(width, family.name.size() + 2);
  for (const Solver& solver : problem.solvers) width = std::max(width, solver.name.size() + 2);
  const auto print_item = [&](const char* kind, std::string_view name, std::string_view tag) {
    const Text about = Text::keyed(kind, std::string(name) + ".about");
    print_line("    " + padded(name, width) + std::string(tag) + english(&problem, about));
  };

  print_line(styled(Style::strong, problem.id) + " (" + std::string(problem.alias) +
             "): " + english(&problem, "title") + ", " + std::string(problem.url));
  print_line("  " + limits_text(problem));
  print_line("  Families:");
  for (const Family& family : problem.families) print_item("family.", family.name, "");
  print_line("  Solvers:");
  for (const Solver& solver : problem.solvers) {
    std::string tag = solver.correct() ? "" : styled(Style::bad, "[wrong] ");
    if (solver.name == problem.best) tag = styled(Style::good, "[best] ");
    print_item("solver.", solver.name, tag);
  }
}

}  // namespace

int execute(Problems problems, const ListOptions& options) {
  if (options.json) {
    JsonWriter json;
    json.begin_object().key("problems").begin_array(JsonWriter::Layout::lines);
    for (const Problem* const problem : problems) write_json(json, *problem);
    print_line(json.end().end().text());
    return exit_done;
  }
  for (const Problem* const problem : problems) {
    if (problem != problems.front()) print_line("");
    print_problem(*problem);
  }
  return exit_done;
}

}  // namespace gridprobe::cli
