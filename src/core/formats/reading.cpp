#include "core/formats/reading.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "core/citation.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/log/layout.hpp"
#include "core/formats/log/report.hpp"
#include "core/formats/log/scene.hpp"
#include "core/formats/log/signs.hpp"
#include "core/formats/log/transcript_link.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/formats/paste/grid_text.hpp"
#include "core/formats/plain_text.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/test_file.hpp"
#include "core/formats/unicode.hpp"
#include "core/lookup.hpp"
#include "core/play/referee.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

using Kind = Reading::Kind;

Reading whole_scene(Result<Scene> scene) {
  if (!scene) return {Kind::scene, error_in_text(std::move(scene.error()))};
  return {Kind::scene, std::move(*scene)};
}

/// A copy of this site may be on any host, so an address with keys after its `#` is a link.
bool is_problem_page(std::string_view text) {
  return Citation::read(text).is_known_page && text.find('=', text.find('#')) > text.size();
}

Result<Scene> read_problem_page(Problems problems, std::string_view address) {
  const Result<const Problem*> problem = find_problem(problems, trim(address));
  if (!problem) return std::unexpected(problem.error());
  return read_link(std::span(&*problem, 1), "");
}

/// Only unindented lines count, since a log may quote a traceback.
bool looks_like_source(std::string_view text) {
  constexpr auto openings = std::to_array<std::string_view>(
      {"#include", "#!/", "def ", "fn ", "from ", "func ", "import ", "int main", "package ",
       "public class ", "using "});
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    if (line.empty() || is_space(line.front())) continue;
    const bool is_code = line.find_first_of("(;<\"{/") < line.size() || line.starts_with("import ");
    const auto opens = [line](std::string_view opening) { return line.starts_with(opening); };
    if ((is_code && std::ranges::any_of(openings, opens)) || line.contains("input()")) return true;
  }
  return false;
}

/// The problem whose transcripts start as `text` does, unless it is a grid with that title.
const Problem* problem_headed(Problems problems, std::string_view text) {
  text = trim(text);
  if (text.starts_with("```")) take_until(text, '\n');
  const std::string heading = std::string(trim(take_until(text, '\n'))) + '\n';
  for (const Problem* const problem : problems) {
    if (!heading.starts_with('#') || !problem->headings.contains(heading)) continue;
    const std::string lines = without_comments(text);
    const auto is_written = [&lines](std::string_view verb) { return lines.contains(verb); };
    const bool moves =
        is_written("->") || std::ranges::any_of(problem->protocol.verbs(), is_written);
    // With no moves, the transcript of a square of bits has at most two numbers.
    const bool is_longer = problem->hides_bits() && words(lines).size() > 2;
    // A judge that shows its board leaves out the secret numbers, as a pasted grid may too.
    const bool is_grid = problem->protocol.opening == Protocol::Opening::symbols
                             ? read_test(*problem, lines).has_value()
                             : is_longer || read_grids(*problem, text);
    if (moves || !is_grid) return problem;
  }
  return nullptr;
}

/// The lines have the last word: once they are edited, the link gives only the problem and grids.
Reading read_transcript(Read<TranscriptLink> link, std::string_view text) {
  if (!link) return {Kind::scene, std::unexpected(std::move(link.error()))};
  const Scene& linked = link->scene;
  if (!link->edited) return {Kind::scene, std::move(link->scene)};
  Reading reading = read_log_scene({}, {linked.problem, linked.grids, Backdrop::Role::named},
                                   PlainText(without_comments(text)));
  reading.kind = Kind::scene;
  if (reading.scene && !reading.scene->grids.empty()) {
    reading.scene->recipe = linked.recipe;
    // The grid of a game by hand stays hidden.
    if (linked.recording && linked.recording->kind == Recording::Kind::hand) {
      reading.scene->recording->kind = Recording::Kind::hand;
    }
  }
  return reading;
}

/// Whether `bytes` have the problem's own symbol for each 0 in `grids`.
bool in_own_symbols(const Look& look, std::span<const Grid> grids, std::string_view bytes) {
  std::ptrdiff_t zeros = 0;
  for (const Grid& grid : grids) zeros += std::ranges::count(grid.values(), 0);
  return std::ranges::count(bytes, look.symbols[0].letter) >= zeros;
}

Scene scene_of_grids(const Problem& problem, std::vector<Grid> grids) {
  return {.problem = &problem, .grids = std::move(grids), .solver = &problem.solvers.front()};
}

Reading read_grid_scene(Problems others, const Problem& problem, std::string_view bytes) {
  Read<std::vector<Grid>> grids = read_grids(problem, bytes);
  std::vector<const Problem*> fits;
  // The longest run has 5 MB of cells. A text far longer is not worth reading for each problem.
  constexpr std::size_t worth_offering = std::size_t{6} << 20U;
  if (bytes.size() <= worth_offering && (!grids || first_fault(problem, *grids))) {
    for (const Problem* const other : others) {
      if (other == &problem) continue;
      const Read<std::vector<Grid>> there = read_grids(*other, bytes);
      // Many a faulty grid would be valid elsewhere, if its symbols meant something else.
      if (there && !first_fault(*other, *there) &&
          (!grids || in_own_symbols(other->look, *there, bytes))) {
        fits.push_back(other);
      }
    }
  }
  if (!grids) return {Kind::grids, std::unexpected(std::move(grids.error())), std::move(fits)};
  return {Kind::grids, scene_of_grids(problem, std::move(*grids)), std::move(fits)};
}

/// Absent unless `output` can be played on `grids`.
std::optional<Scene> run_on(const Problem& problem, std::span<const Grid> grids,
                            std::string_view output) {
  Reading run = read_log_scene({}, {&problem, grids, Backdrop::Role::named}, PlainText(output));
  if (!run.scene || run.scene->grids.empty()) return std::nullopt;
  return std::move(*run.scene);
}

/// The program's output on the report's own test, or else that test alone.
Reading open_report(const Problem& problem, std::vector<Grid> grids, std::string_view output) {
  if (!first_fault(problem, grids)) {
    if (auto run = run_on(problem, grids, output)) return {Kind::scene, std::move(*run)};
  }
  return {Kind::grids, scene_of_grids(problem, std::move(grids))};
}

Reading read_log_or_report(Problems problems, const Backdrop& backdrop, const PlainText& text) {
  const Problem& problem = *backdrop.problem;
  std::optional<TestReport> report = read_report(problem, text.text());
  if (!report) return read_log_scene(problems, backdrop, text);
  if (report->grids) return open_report(problem, std::move(*report->grids), report->output);
  // Only the user can say that a test which we cannot read is the one on show.
  std::optional<Scene> run = run_on(problem, backdrop.grids, report->output);
  if (run && backdrop.role == Backdrop::Role::named) return {Kind::log, std::move(*run)};
  return {.kind = Kind::log,
          .scene = std::unexpected(std::move(report->grids.error())),
          .wants_grid_named = run && backdrop.role == Backdrop::Role::shown};
}

}  // namespace

Reading read_any(Problems problems, const Backdrop& backdrop, std::string_view bytes) {
  if (bytes.size() > max_text_bytes) return {Kind::scene, error_in_text(too_long_message())};
  const Problem& problem = *backdrop.problem;
  // Enough to tell what it is, though a sample's replies may all come before its first query.
  const std::string start = decode_text(bytes.substr(0, std::size_t{256} << 10U));
  if (has_transcript_link(start)) {
    const std::string text = decode_text(bytes);
    return read_transcript(read_transcript_link(problems, text), text);
  }
  if (const Problem* const headed = problem_headed(problems, start)) {
    return read_log_scene({}, headed == &problem ? backdrop : Backdrop{headed},
                          PlainText(without_comments(decode_text(bytes))));
  }
  if (looks_like_saved_run(bytes)) return {Kind::scene, read_saved_run(problems, bytes)};
  if (looks_like_markdown_transcript(start)) return {Kind::log, error_in_text("transcript.table")};
  if (looks_like_source(start)) {
    Reading literal = read_grid_scene({}, problem, bytes);
    if (literal.scene) return literal;
    return {Kind::source, error_in_text("read.source")};
  }
  if (is_problem_page(start)) return whole_scene(read_problem_page(problems, start));
  if (looks_like_link(bytes)) return whole_scene(read_link(problems, bytes));

  const PlainText plain_start(start);
  const auto is_log = [&](const Problem* each) { return looks_like_log(*each, plain_start); };
  if (!is_log(&problem)) {
    Reading grids = read_grid_scene(problems, problem, bytes);
    if (grids.scene || !grids.fits.empty() || std::ranges::none_of(problems, is_log)) return grids;
  }
  return read_log_or_report(problems, backdrop, PlainText(bytes));
}

}  // namespace gridprobe
