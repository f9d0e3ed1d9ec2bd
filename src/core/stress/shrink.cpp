#include "core/stress/shrink.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/stress/plan.hpp"

namespace gridprobe {
namespace {

/// Candidates for each size while the steps down are still long.
constexpr int quick_attempts = 8;

/// How many sizes above the tiny ones, and below the best so far, are searched.
constexpr int margin_sizes = 4;

/// Batches double up to this size, whatever the number of workers, so the result never varies.
constexpr std::size_t max_batch = 32;

/// Scales a number of attempts so that they touch about as many cells at any size.
int effort(int n, int at_small_sizes) {
  return std::clamp(at_small_sizes * 400 / (n * n), at_small_sizes / 10, at_small_sizes);
}

std::vector<Grid> plainest_first(const Problem& problem, int n) {
  std::vector<Grid> all = all_grids(problem, n);
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(all.size());
  for (const Grid& grid : all) order.emplace_back(problem.workshop->clutter(grid), order.size());
  std::ranges::sort(order);
  std::vector<Grid> sorted;
  sorted.reserve(all.size());
  for (const auto& [clutter, index] : order) sorted.push_back(std::move(all[index]));
  return sorted;
}

/// `grid` with 0 all over `square`, unless it is so already.
std::optional<Grid> cleared(const Grid& grid, Rect square) {
  std::optional<Grid> result;
  for (const Cell cell : square.intersection(grid.cells())) {
    if (grid[cell] == 0) continue;
    if (!result) result = grid;
    (*result)[cell] = 0;
  }
  return result;
}

/// The games from `first` up to but not including `last`.
struct Games {
  std::size_t first;
  std::size_t last;
};

class Shrinker {
 public:
  Shrinker(const Problem& problem, Trial failure, const PlayBatch& play,
           const ShrinkOptions& options)
      : problem_(problem),
        workshop_(*problem.workshop),
        play_(play),
        options_(options),
        random_(options.seed),
        best_(std::move(failure)) {}

  Trial finish() && {
    drop_games();
    // State left over from one game often matters only to another of the same size.
    if (games() > 1) shrink_size({0, games()});
    for (std::size_t game = games(); game-- > 0;) shrink_size({game, game + 1});
    drop_games();
    for (std::size_t game = games(); game-- > 0;) shrink_content(game);
    // This takes thousands of runs and seldom finds anything, so it must not hold up the rest.
    if (games() == 1) exhaust_tiny_sizes();
    return std::move(best_);
  }

 private:
  const std::vector<Grid>& grids() const { return best_.input.grids; }
  std::size_t games() const { return grids().size(); }

  /// Plays `make(0)`, `make(1)` and so on, and keeps the first that fails in the same way.
  bool attempt_each(std::size_t count, const std::function<Case(std::size_t)>& make) {
    for (std::size_t next = 0; next < count && !stopped_;) {
      std::vector<Case> batch(std::min({(next / 2) + 1, max_batch, count - next}));
      for (Case& candidate : batch) candidate = make(next++);
      std::vector<Run> runs = play_(batch);
      stopped_ = runs.size() < batch.size();
      for (std::size_t index = 0; index < runs.size(); ++index) {
        if (verdict_of(runs[index]) != verdict_of(best_.run)) continue;
        best_ = {std::move(batch[index]), std::move(runs[index])};
        if (options_.on_progress) options_.on_progress(best_);
        return true;
      }
    }
    return false;
  }

  bool attempt(Case candidate) {
    return attempt_each(1, [&](std::size_t /*index*/) { return std::move(candidate); });
  }

  /// The best case so far, with another grid for one game.
  Case with(std::size_t game, Grid grid) const {
    Case candidate{grids()};
    candidate.grids[game] = std::move(grid);
    return candidate;
  }

  bool attempt_without(Games dropped) {
    Case candidate;
    for (std::size_t game = 0; game < games(); ++game) {
      if (game < dropped.first || game >= dropped.last) candidate.grids.push_back(grids()[game]);
    }
    return attempt(std::move(candidate));
  }

  void drop_games() {
    if (best_.run.games.size() < games()) attempt_without({best_.run.games.size(), games()});
    for (std::size_t count = games() - 1; count > 0 && !stopped_; count /= 2) {
      for (std::size_t first = 0; first + count <= games() && count < games();) {
        if (!attempt_without({first, first + count})) first += count;
      }
    }
  }

  int largest_n(Games which) const {
    int n = 0;
    for (std::size_t game = which.first; game < which.last; ++game) {
      n = std::max(n, grids()[game].rows());
    }
    return n;
  }

  /// Long steps down for as long as they work, then a search up from the smallest size.
  void shrink_size(Games which) {
    int searched_n = games() == 1 ? options_.passing_n : 0;
    do {
      while (step_down(which, searched_n)) {
      }
    } while (search_up(which, searched_n));
  }

  bool step_down(Games which, int searched_n) {
    const int current = largest_n(which);
    const Sizes& sizes = problem_.sizes;
    for (int drop = (current - sizes.min) / 2; drop >= sizes.step; drop /= 2) {
      const int n = legal_n_at_most(sizes, current - drop);
      if (n <= searched_n) continue;
      if (games() == 1 && attempt_blank(0, n)) return true;
      if (sample_size(which, n, quick_attempts)) return true;
    }
    return false;
  }

  bool search_up(Games which, int& searched_n) {
    const int current = largest_n(which);
    const Sizes& sizes = problem_.sizes;
    const int margin = margin_sizes * sizes.step;
    for (int n = sizes.min; n < current; n += sizes.step) {
      const bool is_small = n <= sizes.tiny + margin;
      const bool is_near = n >= current - margin;
      if (n <= searched_n || (!is_small && !is_near)) continue;
      const bool is_exhausted_later = n <= sizes.tiny && games() == 1;
      // Just below a small failure, the grids that fail are the rarest, and the cheapest to seek.
      const bool is_thorough = is_small && is_near && !is_exhausted_later;
      if (sample_size(which, n, effort(n, is_thorough ? 250 : 40))) return true;
      if (is_exhausted_later || is_thorough) searched_n = n;
    }
    return false;
  }

  /// Tries the plainest grids first, so the one that it finds needs no more shrinking.
  void exhaust_tiny_sizes() {
    const Sizes& sizes = problem_.sizes;
    for (int n = sizes.min; n <= sizes.tiny && n < grids().front().rows(); n += sizes.step) {
      if (n <= options_.passing_n) continue;
      const std::vector<Grid> all = plainest_first(problem_, n);
      attempt_each(all.size(), [&](std::size_t index) { return with(0, all[index]); });
    }
  }

  /// Where only the size matters, the grid of all zeros is the one to show, if it is valid.
  bool attempt_blank(std::size_t game, int n) {
    Grid blank(Size::square(n));
    if (blank == grids()[game] || problem_.rules->validate(blank)) return false;
    return attempt(with(game, std::move(blank)));
  }

  bool sample_size(Games which, int n, int attempts) {
    if (n <= problem_.sizes.tiny) {
      attempts = std::min(attempts, 4 * static_cast<int>(all_grids(problem_, n).size()));
    }
    return attempt_each(static_cast<std::size_t>(attempts), [&](std::size_t turn) {
      return at_size(which, n, static_cast<int>(turn));
    });
  }

  /// Takes turns between cutting the failing grids down and drawing fresh ones.
  Case at_size(Games which, int n, int turn) {
    Case candidate{grids()};
    for (std::size_t game = which.first; game < which.last; ++game) {
      Grid& grid = candidate.grids[game];
      if (grid.rows() <= n) continue;
      if (turn % 2 == 0) {
        // A problem may have only a few ways to cut a grid down, so later turns also vary it.
        grid = varied(problem_, workshop_.reduce(grid, Size::square(n), random_),
                      std::min(turn / 4, n), random_);
      } else {
        const Recipe recipe = fresh_recipe(n);
        grid = *generate(problem_, recipe);
        if (games() == 1) candidate.recipe = recipe;
      }
    }
    return candidate;
  }

  Recipe fresh_recipe(int n) {
    const Family& family = problem_.families[recipes_++ % problem_.families.size()];
    return {.family = &family, .n = n, .seed = recipes_};
  }

  void shrink_content(std::size_t game) {
    const int n = grids()[game].rows();
    if (n <= problem_.sizes.tiny) {
      std::vector<Grid> all = plainest_first(problem_, n);
      std::erase_if(all, [&](const Grid& grid) { return !is_plainer(game, grid); });
      attempt_each(all.size(), [&](std::size_t index) { return with(game, all[index]); });
      return;
    }
    if (attempt_blank(game, n)) return;
    try_families(game);
    // Rounds are limited for large grids, where there is nearly always one more cell to clear.
    for (int rounds = effort(n, 20); rounds > 0; --rounds) {
      const bool has_cleared = clear_blocks(game);
      if (!wander(game) && !has_cleared) break;
    }
  }

  bool is_plainer(std::size_t game, const Grid& grid) const {
    return workshop_.clutter(grid) < workshop_.clutter(grids()[game]);
  }

  void try_families(std::size_t game) {
    for (std::size_t turn = 0; turn < 2 * problem_.families.size() && !stopped_; ++turn) {
      const Recipe recipe = fresh_recipe(grids()[game].rows());
      Grid grid = *generate(problem_, recipe);
      if (is_plainer(game, grid) && attempt(with(game, std::move(grid))) && games() == 1) {
        best_.input.recipe = recipe;
      }
    }
  }

  /// Sets ever smaller squares to 0, wherever that leaves a grid that is valid and plainer.
  bool clear_blocks(std::size_t game) {
    const int n = grids()[game].rows();
    int attempts = effort(n, 2000);
    bool progress = false;
    for (int side = n; side > 0; side /= 2) {
      for (const Cell block : Size::square((n + side - 1) / side).cells()) {
        const Cell last{block.row * side, block.col * side};
        const Rect square{{last.row - side + 1, last.col - side + 1}, last};
        std::optional<Grid> grid = cleared(grids()[game], square);
        if (!grid) continue;
        if (attempts-- == 0 || stopped_) return progress;
        if (problem_.rules->validate(*grid) || !is_plainer(game, *grid)) continue;
        progress |= attempt(with(game, std::move(*grid)));
      }
    }
    return progress;
  }

  /// Takes the problem's own small moves, a few at a time.
  bool wander(std::size_t game) {
    bool progress = false;
    for (int turns = effort(grids()[game].rows(), 400); turns > 0 && !stopped_; --turns) {
      const int moves = random_.between(1, 3);
      Grid grid = varied(problem_, grids()[game], moves, random_);
      if (is_plainer(game, grid)) progress |= attempt(with(game, std::move(grid)));
    }
    return progress;
  }

  const Problem& problem_;
  const Workshop& workshop_;
  const PlayBatch& play_;
  const ShrinkOptions& options_;
  Random random_;
  Trial best_;
  std::size_t recipes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Trial shrink(const Problem& problem, Trial failure, const PlayBatch& play,
             const ShrinkOptions& options) {
  return Shrinker(problem, std::move(failure), play, options).finish();
}

Trial shrink(const Problem& problem, Trial failure, const Play& play,
             const ShrinkOptions& options) {
  const PlayBatch play_each = [&](std::span<const Case> cases) {
    std::vector<Run> runs;
    for (const Case& input : cases) {
      std::optional<Run> run = play(input.grids);
      if (!run) break;
      runs.push_back(std::move(*run));
    }
    return runs;
  };
  return shrink(problem, std::move(failure), play_each, options);
}

}  // namespace gridprobe
