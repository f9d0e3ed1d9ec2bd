#include "core/formats/scene_limits.hpp"

#include <algorithm>
#include <utility>

#include "core/recipe.hpp"

namespace gridprobe {
namespace {

Text over(const char* what, std::size_t limit) { return {"scene.over_limit", {what, limit}}; }

std::optional<Text> misfit(const Problem& problem, const Figure& figure) {
  if (figure.caption.size() > max_caption_bytes) return over("scene.caption", max_caption_bytes);
  if (figure.highlights.size() > max_highlights) return over("scene.highlights", max_highlights);
  if (figure.steps && (figure.steps->min < 0 || figure.steps->max < figure.steps->min)) {
    return Text("scene.steps", {figure.steps->min, figure.steps->max});
  }
  std::vector<Cell> cells = figure.highlights;
  for (const std::optional<Rect>& rect : {figure.region, figure.frame}) {
    if (rect) cells.insert(cells.end(), {rect->first, rect->last});
  }
  for (const Cell cell : cells) {
    if (auto rule = outside(Size::square(problem.sizes.max), cell)) return rule;
  }
  return std::nullopt;
}

std::optional<Text> misfit(const Problem& problem, const Game& game) {
  const std::size_t most = max_recorded_queries(problem, game.size);
  if (game.exchanges.size() > most) return over("scene.queries", most);
  int number = 0;
  for (const Exchange& exchange : game.exchanges) {
    const int length = problem.rules->reply_length(game.size, ++number);
    const auto fits = [&](const std::optional<Reply>& reply) {
      return !reply || std::cmp_equal(reply->size(), length) ||
             (reply->empty() && !problem.protocol.has_answer());
    };
    if (!fits(exchange.reply) || !fits(exchange.logged)) {
      return Text("scene.reply_length", {number, length});
    }
  }
  const std::size_t words = max_recorded_words(problem, game.size);
  if (game.answer && game.answer->size() > words) return over("scene.answer", words);
  return std::nullopt;
}

std::optional<Text> misfit(const Scene& scene, const Recording& recording) {
  const bool needs_openings =
      scene.grids.empty() && scene.problem->protocol.opening != Protocol::Opening::nothing;
  const std::vector<Game>& games = recording.run.games;
  if (games.empty()) return "scene.no_game";
  if (const std::optional<int> budget = recording.run.budget) {
    const Range allowed = budgets_for(*scene.problem, recording.run);
    if (!allowed.contains(*budget)) return Text("scene.budget", {allowed.min, allowed.max});
  }
  std::size_t answer_bytes = 0;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const Game& game = games[index];
    if (!scene.grids.empty() &&
        (index >= scene.grids.size() || scene.grids[index].size() != game.size)) {
      return Text("scene.other_size", {index + 1});
    }
    if (needs_openings && game.opening.empty()) return Text("scene.no_opening", {index + 1});
    if (auto reason = misfit(*scene.problem, game)) return reason;
    if (!game.answer) continue;
    for (const std::string& word : *game.answer) answer_bytes += word.size() + 1;
  }
  if (answer_bytes > max_answer_bytes) return over("scene.answers", max_answer_bytes);
  if (recording.run.ending.detail.size() > max_detail_bytes) {
    return over("scene.detail", max_detail_bytes);
  }
  if (const std::optional<Source>& source = recording.source) {
    if (source->code.size() > max_source_bytes) return over("scene.source", max_source_bytes);
    if (source->language != "cpp" && source->language != "python") return "scene.language";
  }
  return std::nullopt;
}

}  // namespace

const Source* published_source(const Recording& recording) {
  const std::optional<Source>& source = recording.source;
  const bool fits = source && source->code.size() <= max_source_bytes;
  return fits && !recording.source_withheld ? &*source : nullptr;
}

Result<Size> GameCounter::admit(std::int64_t n, std::int64_t m) {
  const Result<Size> size = legal_size(*problem_, n, m);
  if (!size) return size;
  const Protocol& protocol = problem_->protocol;
  if (++games_ > protocol.max_games) return failure("games.too_many", {protocol.max_games});
  total_n_ += size->rows;
  if (protocol.max_total_n > 0 && total_n_ > protocol.max_total_n) {
    return failure("games.total_size", {total_n_, protocol.max_total_n});
  }
  return size;
}

Range budgets_for(const Problem& problem, const Run& run) {
  return {run.costliest().queries(), problem.rules->query_limit(run.games.front().size)};
}

std::size_t max_recorded_queries(const Problem& problem, Size size) {
  return static_cast<std::size_t>(problem.rules->query_limit(size)) + 1;
}

std::size_t max_recorded_words(const Problem& problem, Size size) {
  const int spare = std::min(2000, 200'000 / problem.protocol.max_games);
  return std::max(spare, problem.rules->answer_words(size));
}

int operand_count(const Problem& problem, Size size, const Query& query) {
  const Shape& shape = problem.protocol.shape_of(query);
  if (!shape.counts_list) return shape.operands;
  const int count = query.operands[shape.operands - 1];
  return shape.operands + (problem.rules->list_lengths(size).contains(count) ? count : 0);
}

bool is_language(std::string_view tag) {
  return (tag.size() == 2 || tag.size() == 3) &&
         std::ranges::all_of(tag, [](char c) { return 'a' <= c && c <= 'z'; });
}

std::optional<Text> misfit(const Scene& scene) {
  if (scene.grids.empty() && !scene.recording) return "scene.no_game";
  if (const std::optional<Recipe>& recipe = scene.recipe) {
    if (std::ssize(scene.grids) != recipe->games) return Text("scene.other_games", {recipe->games});
    for (const Grid& grid : scene.grids) {
      if (grid.rows() != recipe->n) return Text("scene.other_n", {recipe->n});
      if (grid.size() != recipe->size()) return Text("scene.other_m", {recipe->size().cols});
    }
  }
  if (scene.recording) {
    if (auto reason = misfit(scene, *scene.recording)) return reason;
  }
  const std::size_t games =
      scene.grids.empty() ? scene.recording->run.games.size() : scene.grids.size();
  if (scene.game < 1 || std::cmp_greater(scene.game, games)) {
    return Text("scene.no_such_game", {scene.game, games});
  }
  return misfit(*scene.problem, scene.figure);
}

}  // namespace gridprobe
