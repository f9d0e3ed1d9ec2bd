#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "core/formats/figure_text.hpp"
#include "core/formats/json/writer.hpp"
#include "core/formats/link/jottings.hpp"
#include "core/formats/openings.hpp"
#include "core/formats/read_error.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/formats/test_file.hpp"
#include "core/play/referee.hpp"
#include "core/play/script.hpp"
#include "core/scene_names.hpp"
#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

constexpr JsonWriter::Layout lines = JsonWriter::Layout::lines;

void write_numbers(JsonWriter& json, const Values& numbers) {
  json.begin_array();
  for (const int number : numbers) json.value(number);
  json.end();
}

void write_reply(JsonWriter& json, std::string_view name, const std::optional<Reply>& reply) {
  if (!reply) return;
  if (reply->size() == 1) {
    json.field(name, (*reply)[0]);
  } else {
    write_numbers(json.key(name), *reply);
  }
}

void write_pair(JsonWriter& json, int first, int second) {
  json.begin_array().value(first).value(second).end();
}

void write_region(JsonWriter& json, std::string_view name, const std::optional<Rect>& region) {
  if (!region) return;
  json.key(name).begin_array();
  for (const Cell cell : {region->first, region->last}) write_pair(json, cell.row, cell.col);
  json.end();
}

void write_recipe(JsonWriter& json, const Recipe& recipe) {
  json.begin_object().field("family", recipe.family->name).field("n", recipe.n);
  if (recipe.m) json.field("m", *recipe.m);
  if (recipe.games > 1) json.field("games", recipe.games);
  // A string, since JavaScript rounds numbers above 2^53.
  json.field("seed", std::to_string(recipe.seed));
  if (recipe.k) json.field("k", *recipe.k);
  json.end();
}

/// The game's lines in a test file. A square of bits has only its rows.
void write_grid(JsonWriter& json, const Problem& problem, const Grid& grid) {
  const std::string test = write_test(problem, {&grid, 1});
  std::string_view rest = test;
  if (problem.hides_bits() || problem.protocol.counts_games()) take_until(rest, '\n');
  // A string for each cell of a long path would be more values than a reader takes.
  const int lines_a_string = grid.pieces.size() > 1000 ? 100 : 1;
  json.begin_array(lines);
  while (!rest.empty()) {
    std::string line(take_until(rest, '\n'));
    for (int left = lines_a_string - 1; left > 0 && !rest.empty(); --left) {
      line.append(" ").append(take_until(rest, '\n'));
    }
    json.value(line);
  }
  json.end();
}

/// The end explains a crash, so the end is what is kept.
void write_remarks(JsonWriter& json, std::string remarks, std::size_t room) {
  keep_end(remarks, room);
  if (!remarks.empty()) json.field("stderr", remarks);
}

void write_game(JsonWriter& json, const Scene& scene, const Game& game, std::size_t room) {
  const Problem& problem = *scene.problem;
  const Protocol& protocol = problem.protocol;
  json.begin_object(lines).field("n", game.size.rows);
  if (!problem.sizes.square()) json.field("m", game.size.cols);
  if (scene.grids.empty() && !game.opening.empty()) {
    json.field("opening", opening_lines(problem, game));
  }
  json.key("queries").begin_array(lines);
  for (const Exchange& exchange : game.exchanges) {
    json.begin_object();
    if (protocol.queries.size() > 1) json.field("verb", protocol.shape_of(exchange.query).verb);
    write_numbers(json.key("ask"), exchange.query.operands);
    write_reply(json, "reply", exchange.reply);
    write_reply(json, "logged", exchange.logged);
    write_remarks(json, exchange.remarks, room);
    json.end();
  }
  json.end();
  write_remarks(json, game.last_remarks, std::max(room, Referee::max_remarks));
  if (game.answer) {
    json.key("answer").begin_array(protocol.answer_separator == '\n' ? lines
                                                                     : JsonWriter::Layout{});
    for (const std::string& word : *game.answer) json.value(word);
    json.end();
  }
  json.end();
}

void write_recording(JsonWriter& json, const Scene& scene, std::size_t room) {
  const Recording& recording = *scene.recording;
  json.begin_object(lines).field("kind", name_in(kind_names, recording.kind));
  if (recording.run.budget) json.field("budget", *recording.run.budget);
  const Ending& ending = recording.run.ending;
  json.key("ending").begin_object().field("cause", name_of(ending.cause));
  if (!ending.detail.empty()) {
    json.field("detail", clip_utf8(valid_utf8(ending.detail), max_detail_bytes));
  }
  json.end();
  if (const Source* source = published_source(recording)) {
    json.key("source").begin_object(lines);
    json.field("language", source->language).field("code", source->code);
    if (!recording.trace.stacks.empty()) json.field("trace", write_trace(recording.trace));
    json.end();
  }
  if (const std::string script = write_script(recording.run); !script.empty()) {
    json.field("directives", script);
  }
  json.key("games").begin_array(lines);
  for (const Game& game : recording.run.games) write_game(json, scene, game, room);
  json.end().end();
}

void write_figure(JsonWriter& json, const Figure& figure) {
  json.begin_object(lines);
  if (!figure.caption.empty()) json.field("caption", clip_utf8(figure.caption, max_caption_bytes));
  if (figure.steps) write_pair(json.key("steps"), figure.steps->min, figure.steps->max);
  if (const std::size_t count = std::min(figure.highlights.size(), max_highlights); count > 0) {
    json.key("mark").begin_array();
    for (const Cell cell : std::span(figure.highlights).first(count)) {
      write_pair(json, cell.row, cell.col);
    }
    json.end();
  }
  write_region(json, "zoom", figure.region);
  write_region(json, "frame", figure.frame);
  if (!figure.drawing.empty()) json.field("draw", write_drawing(figure.drawing));
  if (!figure.strip.empty()) json.field("strip", write_strip(figure.strip));
  if (figure.shows_source) json.field("source", true);
  if (figure.editable) json.field("edit", true);
  json.end();
}

/// `room` is the most bytes of stderr to keep for a query.
std::string scene_json(const Scene& scene, std::size_t room) {
  const Problem& problem = *scene.problem;
  JsonWriter json;
  json.begin_object(lines).field("format", saved_run_format).field("version", saved_run_version);
  json.field("problem", problem.id).field("solver", scene.solver->name);
  if (scene.rival != nullptr) json.field("vs", scene.rival->name);
  json.field("game", scene.game).field("step", scene.step);
  json.field("view", name_in(view_names, scene.view));
  if (scene.embed) json.field("embed", true);
  if (scene.presenting) json.field("present", true);
  if (scene.autoplay) json.field("autoplay", true);
  if (scene.theme != Theme::system) json.field("theme", name_in(theme_names, scene.theme));
  if (!scene.language.empty()) json.field("lang", scene.language);
  if (scene.figure != Figure{}) write_figure(json.key("figure"), scene.figure);
  const auto& [deductions, answer, notes, offers_hints, hints_used] = scene.worksheet;
  if (!offers_hints) json.field("hints", false);
  if (hints_used) json.field("hinted", *hints_used);
  if (!deductions) json.field("deduce", false);
  if (!answer.empty()) json.field("answer", pack_jottings(answer));
  if (!notes.empty()) json.field("notes", pack_jottings(notes));
  if (scene.recipe) write_recipe(json.key("recipe"), *scene.recipe);
  json.key("grids").begin_array(lines);
  for (const Grid& grid : scene.grids) write_grid(json, problem, grid);
  json.end();
  if (scene.recording) write_recording(json.key("recording"), scene, room);
  return std::move(json.end()).text() + '\n';
}

}  // namespace

std::string write_saved_run(const Scene& scene) {
  // Escapes make stderr up to six times as long. Nothing else can take a file past the limit.
  std::string text = scene_json(scene, max_text_bytes);
  for (std::size_t room = Referee::max_remarks; text.size() > max_text_bytes && room > 0;) {
    text = scene_json(scene, room /= 4);
  }
  return text;
}

}  // namespace gridprobe
