#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/formats/figure_text.hpp"
#include "core/formats/json/reader.hpp"
#include "core/formats/link/jottings.hpp"
#include "core/formats/openings.hpp"
#include "core/formats/read_error.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/formats/test_file.hpp"
#include "core/formats/unicode.hpp"
#include "core/lookup.hpp"
#include "core/play/script.hpp"
#include "core/recipe.hpp"
#include "core/scene_names.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

using Type = Json::Type;

/// A place in the document, which may be missing. Reading it as the wrong type gives an empty value
/// and keeps the first such error, with its path, so that callers need not check every field.
class Field {
 public:
  Field(const Json* json, std::string path, Text& error)
      : json_(json), path_(std::move(path)), error_(&error) {}

  bool present() const { return json_ != nullptr; }
  bool failed() const { return !error_->empty(); }

  Field operator[](std::string_view key) const {
    const Json* const member = is(Type::object, "saved.want_object") ? json_->find(key) : nullptr;
    return {member, (path_.empty() ? "" : path_ + '.').append(key), *error_};
  }

  /// The length of an array, or 0 after any failure.
  std::size_t size() const {
    return is(Type::array, "saved.want_array") && !failed() ? json_->members.size() : 0;
  }

  Field at(std::size_t index) const {
    const Json* const member = index < size() ? &json_->members[index] : nullptr;
    return {member, path_ + '[' + std::to_string(index) + ']', *error_};
  }

  /// Checks that it is an array of `count` values.
  const Field& tuple(std::size_t count) const {
    if (size() != count) fail({"saved.want_length", {count}});
    return *this;
  }

  std::string_view text() const {
    return is(Type::string, "saved.want_string") ? json_->text : std::string_view();
  }
  std::string_view text_or_none() const { return present() ? text() : std::string_view(); }

  int number() const {
    const auto value = is(Type::number, "saved.want_number") ? parse_integer(json_->text) : 0;
    if (!value) fail("saved.want_number");
    return value.value_or(0);
  }
  std::optional<int> number_or_none() const {
    return present() ? std::optional(number()) : std::nullopt;
  }

  Values numbers() const {
    Values values;
    for (std::size_t i = 0; i < size(); ++i) values.push_back(at(i).number());
    return values;
  }

  /// A lone value need not be in an array.
  std::optional<Reply> reply() const {
    if (!present()) return std::nullopt;
    return json_->type == Type::array ? numbers() : Reply(number());
  }

  std::uint64_t seed() const {
    const auto value = present() ? parse_integer<std::uint64_t>(json_->text) : std::nullopt;
    if (!value) fail("saved.want_number");
    return value.value_or(0);
  }

  bool flag() const {
    return present() && is(Type::boolean, "saved.want_flag") && json_->text == "true";
  }

  Cell cell() const {
    const int row = tuple(2).at(0).number();
    return {row, at(1).number()};
  }

  std::optional<Rect> region_or_none() const {
    if (!present()) return std::nullopt;
    const Cell first = tuple(2).at(0).cell();
    return Rect::spanning(first, at(1).cell());
  }

  void choose(Names names, auto& value) const {
    if (present() && !gridprobe::choose(names, text(), value)) fail_unknown();
  }

  /// The value of `result`, or an empty one after reporting its failure here.
  template <class T>
  T check(const Result<T>& result) const {
    if (!result) fail(result.error());
    return result.value_or(T{});
  }

  void fail_unknown() const { fail({"saved.unknown", {Text::verbatim(excerpt(text()))}}); }

  void fail(const Text& cause) const {
    if (!failed()) *error_ = Text("saved.at", {Text::verbatim(path_), cause});
  }

 private:
  bool is(Type type, const char* wanted) const {
    if (present() && json_->type == type) return true;
    fail(present() ? wanted : "saved.missing");
    return false;
  }

  const Json* json_;
  std::string path_;
  Text* error_;
};

Recipe read_recipe_field(const Problem& problem, const Field& field) {
  Recipe recipe{.family = field["family"].check(find_family(problem, field["family"].text())),
                .n = field["n"].number(),
                .seed = field["seed"].seed(),
                .k = field["k"].number_or_none(),
                .games = field["games"].number_or_none().value_or(1)};
  if (!problem.sizes.square()) {
    recipe.resize({recipe.n, field["m"].number_or_none().value_or(recipe.n)});
  }
  if (field.failed()) return recipe;
  if (const auto grids = generate(problem, recipe); !grids) field.fail(grids.error());
  return recipe;
}

Grid read_bits(const Look& look, const Field& rows, GameCounter& counter) {
  Grid grid(rows.check(counter.admit(static_cast<std::int64_t>(rows.size()))));
  const std::string symbols{look.symbols[0].letter, look.symbols[1].letter};
  auto value = grid.values().begin();
  for (std::size_t r = 0; r < rows.size(); ++r) {
    const std::string_view row = rows.at(r).text();
    if (std::ssize(row) != grid.cols() ||
        row.find_first_not_of(symbols) != std::string_view::npos) {
      rows.at(r).fail(
          {"saved.want_row",
           {grid.cols(), Text::verbatim(symbols.substr(0, 1)), Text::verbatim(symbols.substr(1))}});
      break;
    }
    for (const char symbol : row) *value++ = symbol == symbols[1] ? 1 : 0;
  }
  return grid;
}

Grid read_grid(const Problem& problem, const Field& lines, GameCounter& counter) {
  if (problem.hides_bits()) return read_bits(problem.look, lines, counter);
  std::string test = problem.protocol.counts_games() ? "1 " : "";
  std::size_t length = test.size();
  for (std::size_t i = 0; i < lines.size(); ++i) length += lines.at(i).text().size() + 1;
  test.reserve(length);
  for (std::size_t i = 0; i < lines.size(); ++i) test.append(lines.at(i).text()) += '\n';
  Read<std::vector<Grid>> grids = read_test(problem, test);
  if (!grids) {
    lines.fail(grids.error().message);
    return {};
  }
  lines.check(counter.admit(grids->front().rows(), grids->front().cols()));
  return std::move(grids->front());
}

Exchange read_exchange(const Problem& problem, Size size, const Field& field) {
  Query query{field["ask"].numbers()};
  if (const Field verb = field["verb"]; problem.protocol.queries.size() > 1) {
    const std::optional<std::uint8_t> index = problem.protocol.query_verb(verb.text());
    if (!index) verb.fail_unknown();
    query.verb = index.value_or(0);
  }
  if (!field.failed()) field["ask"].tuple(operand_count(problem, size, query));
  return {.query = std::move(query),
          .reply = field["reply"].reply(),
          .remarks = std::string(field["stderr"].text_or_none()),
          .logged = field["logged"].reply()};
}

Game read_game(const Problem& problem, const Field& field, GameCounter& counter) {
  const int n = field["n"].number();
  Game game{.size = field["n"].check(counter.admit(n, field["m"].number_or_none().value_or(n)))};
  if (const Field opening = field["opening"];
      !field.failed() && !read_opening(problem, opening.text_or_none(), game)) {
    opening.fail_unknown();
  }
  const Field queries = field["queries"];
  for (std::size_t i = 0; i < queries.size(); ++i) {
    game.exchanges.push_back(read_exchange(problem, game.size, queries.at(i)));
  }
  game.last_remarks = field["stderr"].text_or_none();
  if (const Field words = field["answer"]; words.present() && problem.protocol.has_answer()) {
    game.answer.emplace();
    for (std::size_t i = 0; i < words.size(); ++i) game.answer->emplace_back(words.at(i).text());
  }
  return game;
}

Recording read_recording(const Problem& problem, const Field& field) {
  Recording recording;
  field["kind"].choose(kind_names, recording.kind);
  if (const Field ending = field["ending"]; ending.present()) {
    const std::optional<Ending::Cause> cause = cause_named(ending["cause"].text());
    if (!cause) ending["cause"].fail_unknown();
    recording.run.ending.cause = cause.value_or(Ending::Cause::pending);
    recording.run.ending.detail = ending["detail"].text_or_none();
  }
  if (const Field source = field["source"]; source.present()) {
    recording.source = {std::string(source["language"].text()), std::string(source["code"].text())};
    if (!read_trace(source["trace"].text_or_none(), recording.trace))
      source["trace"].fail_unknown();
  }
  if (recording.kind == Recording::Kind::hand)
    recording.run.budget = field["budget"].number_or_none();
  GameCounter counter(problem);
  const Field games = field["games"];
  for (std::size_t i = 0; i < games.size(); ++i) {
    recording.run.games.push_back(read_game(problem, games.at(i), counter));
  }
  if (const Field script = field["directives"];
      script.present() && !read_script(script.text(), recording.run)) {
    script.fail_unknown();
  }
  return recording;
}

Figure read_figure(const Field& field) {
  Figure figure{.caption = std::string(field["caption"].text_or_none())};
  if (const Field steps = field["steps"]; steps.present()) {
    figure.steps = {steps.tuple(2).at(0).number(), steps.at(1).number()};
  }
  if (const Field cells = field["mark"]; cells.present()) {
    for (std::size_t i = 0; i < cells.size(); ++i) figure.highlights.push_back(cells.at(i).cell());
  }
  figure.region = field["zoom"].region_or_none();
  figure.frame = field["frame"].region_or_none();
  figure.drawing = field["draw"].check(read_drawing(field["draw"].text_or_none()));
  figure.strip = field["strip"].check(read_strip(field["strip"].text_or_none()));
  figure.shows_source = field["source"].flag();
  figure.editable = field["edit"].flag();
  return figure;
}

void read_jottings(const Field& field, Jottings& jottings) {
  if (field.present() && !unpack_jottings(field.text(), jottings)) field.fail_unknown();
}

void read_view(const Field& root, Scene& scene) {
  scene.game = root["game"].number_or_none().value_or(1);
  scene.step = root["step"].number_or_none().value_or(0);
  if (scene.step < 0) root["step"].fail({"saved.want_least", {0}});
  root["view"].choose(view_names, scene.view);
  root["theme"].choose(theme_names, scene.theme);
  scene.embed = root["embed"].flag();
  scene.presenting = root["present"].flag();
  scene.autoplay = root["autoplay"].flag();
  scene.language = root["lang"].text_or_none();
  if (!scene.language.empty() && !is_language(scene.language)) root["lang"].fail_unknown();
  if (root["figure"].present()) scene.figure = read_figure(root["figure"]);
  if (const Field deduce = root["deduce"]; deduce.present()) {
    scene.worksheet.deductions = deduce.flag();
  }
  scene.worksheet.offers_hints = !root["hints"].present() || root["hints"].flag();
  scene.worksheet.hints_used = root["hinted"].number_or_none();
  if (scene.worksheet.hints_used.value_or(0) < 0) root["hinted"].fail({"saved.want_least", {0}});
  read_jottings(root["answer"], scene.worksheet.answer);
  read_jottings(root["notes"], scene.worksheet.notes);
}

Scene read_scene(const Problem& problem, const Field& root) {
  Scene scene{.problem = &problem, .solver = &problem.solvers.front()};
  if (const Field name = root["solver"]; name.present()) {
    scene.solver = name.check(find_solver(problem, name.text()));
  }
  if (const Field name = root["vs"]; name.present()) {
    scene.rival = name.check(find_solver(problem, name.text()));
  }
  if (root["recipe"].present()) scene.recipe = read_recipe_field(problem, root["recipe"]);
  GameCounter counter(problem);
  const Field grids = root["grids"];
  for (std::size_t i = 0; i < grids.size(); ++i) {
    scene.grids.push_back(read_grid(problem, grids.at(i), counter));
  }
  if (root["recording"].present()) scene.recording = read_recording(problem, root["recording"]);
  read_view(root, scene);
  return scene;
}

Result<Scene> read_document(Problems problems, const Json& json) {
  if (const Json* format = json.find("format");
      format == nullptr || format->text != saved_run_format) {
    return failure("saved.other_format", {Text::verbatim(saved_run_format)});
  }
  Text error;
  const Field root(&json, {}, error);
  const int version = root["version"].number();
  if (version > saved_run_version) return failure("saved.newer", {version, saved_run_version});
  if (version < 1) root["version"].fail({"saved.want_least", {1}});

  const Problem* const problem =
      root["problem"].check(find_problem(problems, root["problem"].text()));
  if (root.failed()) return std::unexpected(error);
  Scene scene = read_scene(*problem, root);
  if (root.failed()) return std::unexpected(error);
  if (auto reason = misfit(scene)) return std::unexpected(std::move(*reason));
  return scene;
}

/// `text` with spaces for a Markdown fence around it, so that every place in it stays where it is.
std::string without_fence(std::string text) {
  const std::string_view body = trim(text);
  if (!body.starts_with("```") || !body.ends_with("```") || !body.contains('\n')) return text;
  const auto first = text.begin() + (body.data() - text.data());
  std::fill_n(first, body.find('\n'), ' ');
  std::fill_n(first + std::ssize(body) - 3, 3, ' ');
  return text;
}

}  // namespace

bool looks_like_saved_run(std::string_view bytes) {
  // Other programs may sort the keys, so "format" can be far from the start.
  const std::string start = decode_text(bytes.substr(0, 4096));
  if (start.contains('"' + std::string(saved_run_format) + '"')) return true;
  if (!trim(start).starts_with('{')) return false;
  return start.contains("\"format\"") || start.contains("\"grids\"") ||
         start.contains("\"figure\"") || start.contains("\"recording\"");
}

Read<Scene> read_saved_run(Problems problems, std::string_view bytes) {
  if (bytes.size() > max_text_bytes) return error_in_text(too_long_message());
  const Read<Json> json = parse_json(without_fence(decode_text(bytes)));
  if (!json) return std::unexpected(json.error());
  Result<Scene> scene = read_document(problems, *json);
  if (!scene) return error_in_text(std::move(scene.error()));
  return std::move(*scene);
}

}  // namespace gridprobe
