#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>

#include "core/formats/figure_text.hpp"
#include "core/formats/link/grids.hpp"
#include "core/formats/link/jottings.hpp"
#include "core/formats/link/keys.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/link/packing.hpp"
#include "core/formats/link/values.hpp"
#include "core/formats/paste/grid_text.hpp"
#include "core/lookup.hpp"
#include "core/play/script.hpp"
#include "core/recipe.hpp"
#include "core/scene_names.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

// The grid and the player.

Result<Recipe> read_recipe(const Problem& problem, const LinkKeys& keys) {
  Recipe recipe = usual_recipe(problem);
  if (const auto name = keys["family"]) {
    const Result<const Family*> family = find_family(problem, *name);
    if (!family) return std::unexpected(family.error());
    recipe.family = *family;
  }
  std::int64_t rows = recipe.n;
  if (const auto value = keys["n"]) {
    const auto n = parse_integer<std::int64_t>(*value);
    if (!n) return bad_value("n", *value, "link.want_size");
    rows = *n;
  }
  std::int64_t cols = rows;
  if (const auto value = keys["m"]; value && !problem.sizes.square()) {
    const auto m = parse_integer<std::int64_t>(*value);
    if (!m) return bad_value("m", *value, "link.want_size");
    cols = *m;
  }
  const Result<Size> size = legal_size(problem, rows, cols);
  if (!size) return std::unexpected(size.error());
  recipe.resize(*size);
  if (const auto value = keys["games"]) {
    const std::optional<int> games = parse_integer(*value);
    if (!games) return bad_value("games", *value, "link.want_number");
    recipe.games = *games;
  }
  if (const auto value = keys["seed"]) {
    const auto seed = parse_integer<std::uint64_t>(*value);
    if (!seed) return bad_value("seed", *value, "link.want_seed");
    recipe.seed = *seed;
  }
  if (const auto value = keys["k"]) {
    recipe.k = parse_integer(*value);
    if (!recipe.k) return bad_value("k", *value, "link.want_number");
  }
  return recipe;
}

/// Rows of 0 and 1 mean the same in every problem. Any other value is a grid as it may be pasted.
Result<std::vector<Grid>> read_rows(Problem problem, std::string_view rows) {
  if (problem.hides_bits() && rows.find_first_not_of("01,") == std::string_view::npos) {
    problem.secret = {};
    problem.look.symbols = {{'0'}, {'1'}};
  }
  Read<std::vector<Grid>> grids = read_grids(problem, rows);
  if (!grids) return failure("link.bad_rows", {grids.error().message});
  return std::move(*grids);
}

/// Beside `rows`, `n` and `m` make no grid, but must be true of it.
Result<void> check_stated_size(const Problem& problem, const LinkKeys& keys, Size size) {
  if (const auto n = keys["n"]; n && parse_integer(*n) != size.rows) {
    return failure("scene.other_n", {Text::verbatim(excerpt(*n))});
  }
  if (const auto m = keys["m"]; m && !problem.sizes.square() && parse_integer(*m) != size.cols) {
    return failure("scene.other_m", {Text::verbatim(excerpt(*m))});
  }
  return {};
}

Result<void> read_grid_keys(const LinkKeys& keys, Scene& scene) {
  const Problem& problem = *scene.problem;
  if (const auto rows = keys["rows"]) {
    Result<std::vector<Grid>> grids = read_rows(problem, *rows);
    if (!grids) return std::unexpected(grids.error());
    scene.grids = std::move(*grids);
    return check_stated_size(problem, keys, scene.grids.front().size());
  }
  const Result<Recipe> recipe = read_recipe(problem, keys);
  if (!recipe) return std::unexpected(recipe.error());
  constexpr auto recipe_keys = std::to_array({"n", "m", "games", "family", "seed", "k"});
  const bool named = std::ranges::any_of(recipe_keys, [&](auto key) { return keys.has(key); });
  if (named || keys.has("edits") || !(keys.has("grid") || keys.has("moves"))) {
    Result<std::vector<Grid>> grids = generate(problem, *recipe);
    if (!grids) return std::unexpected(grids.error());
    scene.recipe = *recipe;
    scene.grids = std::move(*grids);
  }
  if (const auto packed = keys["grid"]) {
    auto grids = unpack_grids(problem, *packed);
    if (!grids) return damaged("grid");
    scene.grids = std::move(*grids);
  } else if (const auto edits = keys["edits"]) {
    auto edited = unpack_edits(problem, std::move(scene.grids), *edits);
    if (!edited) return damaged("edits");
    scene.grids = std::move(*edited);
  }
  return {};
}

/// Beside a grid, only a log's replies are written as a matter of course. Those of other players
/// were written because some differ, and must be again.
void mark_replies_as_logged(Recording& recording) {
  if (recording.kind == Recording::Kind::log) return;
  for (Game& game : recording.run.games) {
    for (Exchange& exchange : game.exchanges) exchange.logged = std::exchange(exchange.reply, {});
  }
}

Result<void> read_recording_keys(const LinkKeys& keys, Scene& scene) {
  scene.recording = unpack_moves(*scene.problem, *keys["moves"]);
  if (!scene.recording) return damaged("moves");
  Recording& recording = *scene.recording;
  if (!scene.grids.empty()) mark_replies_as_logged(recording);
  if (const auto packed = keys["directives"]) {
    const std::optional<std::string> text = unpack_text(*packed);
    if (!text || !read_script(*text, recording.run)) return damaged("directives");
  }
  if (const auto code = keys["code"]) {
    recording.source = unpack_source(*code);
    if (!recording.source) return damaged("code");
  }
  if (const auto packed = keys["trace"]) {
    const std::optional<std::string> text = unpack_text(*packed);
    if (!text || !read_trace(*text, recording.trace)) return damaged("trace");
  }
  return {};
}

Result<void> read_player_keys(const LinkKeys& keys, Scene& scene) {
  const Problem& problem = *scene.problem;
  const auto solver = find_solver(problem, keys["solver"].value_or(problem.solvers.front().name));
  if (!solver) return std::unexpected(solver.error());
  scene.solver = *solver;

  if (const std::string_view name = keys["vs"].value_or(""); !name.empty()) {
    const auto rival = find_solver(problem, name);
    if (!rival) return std::unexpected(rival.error());
    scene.rival = *rival;
  }
  return keys.has("moves") ? read_recording_keys(keys, scene) : Result<void>();
}

// The view. Each reader returns whether it understood the value.

bool read_step(std::string_view value, int& step) {
  const auto number = value == "last" ? std::numeric_limits<int>::max() : parse_integer(value);
  step = number.value_or(-1);
  return step >= 0;
}

bool read_flag(std::string_view value, bool& flag) {
  flag = value.empty() || value == "1" || value == "true";
  return flag || value == "0" || value == "false";
}

/// Reads "r2c3,r4c5", and "(2, 3) (4, 5)" too.
bool read_cells(std::string_view value, std::string_view separators, std::vector<Cell>& cells) {
  std::vector<int> numbers;
  char before = ' ';
  while (!value.empty()) {
    const std::string_view digits(value.begin(), std::ranges::find_if_not(value, is_digit));
    if (digits.empty()) {
      before = to_lower(value.front());
      if (before != 'r' && before != 'c' && !separators.contains(before)) return false;
    } else {
      if (before == (numbers.size() % 2 == 0 ? 'c' : 'r')) return false;
      numbers.push_back(parse_integer(digits).value_or(std::numeric_limits<int>::max()));
    }
    value.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  for (std::size_t i = 1; i < numbers.size(); i += 2) cells.push_back({numbers[i - 1], numbers[i]});
  return !numbers.empty() && numbers.size() % 2 == 0;
}

bool read_steps(std::string_view value, Scene& scene) {
  Range& steps = scene.figure.steps.emplace();
  const bool single = !value.contains('-');
  const std::string_view first = take_until(value, '-');
  if (value.empty()) value = single ? first : "last";
  return read_step(first, steps.min) && read_step(value, steps.max);
}

bool read_region(std::string_view value, std::optional<Rect>& region) {
  std::vector<Cell> corners;
  if (!read_cells(value, "-:,; ()", corners) || corners.size() != 2) return false;
  region = Rect::spanning(corners[0], corners[1]);
  return true;
}

bool read_language(std::string_view value, Scene& scene) {
  for (const char c : value.substr(0, value.find_first_of("-_"))) scene.language += to_lower(c);
  return is_language(scene.language);
}

bool read_play(std::string_view value, Scene& scene) {
  bool play = false;
  if (!read_flag(value, play)) return false;
  if (play && !scene.recording) {
    scene.recording = {.kind = Recording::Kind::hand};
    scene.recording->run.games.push_back({.size = scene.grids.front().size()});
  }
  return true;
}

bool read_count(std::string_view value, std::optional<int>& count) {
  count = parse_integer(value);
  return count >= 0;
}

/// Only a game by hand has one.
bool read_budget(std::string_view value, Scene& scene) {
  std::optional<int> unused;
  const bool by_hand = scene.recording && scene.recording->kind == Recording::Kind::hand;
  return read_count(value, by_hand ? scene.recording->run.budget : unused);
}

struct ViewKey {
  std::string_view name;
  const char* wanted;  ///< Null for a packed value, which nobody writes by hand.
  bool (*read)(std::string_view value, Scene& scene);
};

constexpr const char* want_flag = "link.want_flag";

constexpr auto view_keys = std::to_array<ViewKey>({
    {"game", "link.want_number", [](auto value, Scene& s) { return read_step(value, s.game); }},
    {"step", "link.want_step", [](auto value, Scene& s) { return read_step(value, s.step); }},
    {"view", "link.want_view",
     [](auto value, Scene& s) { return choose(view_names, value, s.view); }},
    {"theme", "link.want_theme",
     [](auto value, Scene& s) { return choose(theme_names, value, s.theme); }},
    {"lang", "link.want_language", read_language},
    {"embed", want_flag, [](auto value, Scene& s) { return read_flag(value, s.embed); }},
    {"autoplay", want_flag, [](auto value, Scene& s) { return read_flag(value, s.autoplay); }},
    {"play", want_flag, read_play},
    {"budget", "link.want_number", read_budget},
    {"hints", want_flag,
     [](auto value, Scene& s) { return read_flag(value, s.worksheet.offers_hints); }},
    {"hinted", "link.want_number",
     [](auto value, Scene& s) { return read_count(value, s.worksheet.hints_used); }},
    {"present", want_flag, [](auto value, Scene& s) { return read_flag(value, s.presenting); }},
    {"source", want_flag,
     [](auto value, Scene& s) { return read_flag(value, s.figure.shows_source); }},
    {"edit", want_flag, [](auto value, Scene& s) { return read_flag(value, s.figure.editable); }},
    {"deduce", want_flag,
     [](auto value, Scene& s) { return read_flag(value, s.worksheet.deductions); }},
    {"answer", nullptr,
     [](auto value, Scene& s) { return unpack_jottings(value, s.worksheet.answer); }},
    {"notes", nullptr,
     [](auto value, Scene& s) { return unpack_jottings(value, s.worksheet.notes); }},
    {"steps", "link.want_steps", read_steps},
    {"mark", "link.want_cells",
     [](auto value, Scene& s) { return read_cells(value, ":,; ()", s.figure.highlights); }},
    {"zoom", "link.want_region",
     [](auto value, Scene& s) { return read_region(value, s.figure.region); }},
    {"frame", "link.want_region",
     [](auto value, Scene& s) { return read_region(value, s.figure.frame); }},
});

Result<void> read_view_keys(const LinkKeys& keys, Scene& scene) {
  for (const ViewKey& key : view_keys) {
    const auto value = keys[key.name];
    // A flag may stand alone, as an HTML attribute does.
    if (!value || (value->empty() && key.wanted != want_flag)) continue;
    if (key.read(*value, scene)) continue;
    return key.wanted == nullptr ? damaged(key.name) : bad_value(key.name, *value, key.wanted);
  }
  return {};
}

Result<void> read_figure_texts(const LinkKeys& keys, Scene& scene) {
  Result<std::vector<Directive>> drawing = read_drawing(keys["draw"].value_or(""));
  if (!drawing) return std::unexpected(drawing.error());
  Result<std::vector<int>> strip = read_strip(keys["strip"].value_or(""));
  if (!strip) return std::unexpected(strip.error());
  scene.figure.drawing = std::move(*drawing);
  scene.figure.strip = std::move(*strip);
  scene.figure.caption = keys["caption"].value_or("");
  scene.figure.way_back = keys["was"].value_or("");
  return {};
}

}  // namespace

Result<Scene> read_link(Problems problems, std::string_view link, std::size_t room) {
  if (link.size() > room) return failure("link.too_long", {room >> 20U});
  const Result<LinkKeys> keys = LinkKeys::parse(link);
  if (!keys) return std::unexpected(keys.error());
  if (const auto whole = keys->check_whole(); !whole) return std::unexpected(whole.error());

  const auto problem = find_problem(problems, (*keys)["p"].value_or(problems.front()->id));
  if (!problem) return std::unexpected(problem.error());
  Scene scene{.problem = *problem};
  for (const auto read : {read_grid_keys, read_player_keys, read_view_keys, read_figure_texts}) {
    if (const auto done = read(*keys, scene); !done) return std::unexpected(done.error());
  }
  if (auto reason = misfit(scene)) return std::unexpected(std::move(*reason));
  return scene;
}

}  // namespace gridprobe
