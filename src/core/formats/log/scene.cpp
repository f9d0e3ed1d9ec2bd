#include "core/formats/log/scene.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/formats/log/log.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/play/referee.hpp"

namespace gridprobe {
namespace {

/// Whether the judge of `run` gave a reply that its log has otherwise.
bool is_contradicted(const Run& run) {
  return std::ranges::any_of(run.games, [](const Game& game) {
    return std::ranges::any_of(game.exchanges,
                               [](const Exchange& e) { return e.logged && e.reply; });
  });
}

/// Whether a log has too many replies, and too mixed, to agree with a grid by chance.
bool is_telling(const Run& logged) {
  constexpr int enough_changes = 6;
  int changes = 0;
  for (const Game& game : logged.games) {
    for (std::size_t i = 1; i < game.exchanges.size(); ++i) {
      const auto& reply = game.exchanges[i].reply;
      const auto& before = game.exchanges[i - 1].reply;
      changes += reply && before && reply != before ? 1 : 0;
    }
  }
  return changes >= enough_changes;
}

/// Whether the answer is wrong on every grid that gives the log's replies, where all can be tried.
bool is_refuted(const Problem& problem, const Run& logged) {
  const Size size = logged.games.front().size;
  if (logged.games.size() > 1 || size.longer_side() > problem.sizes.tiny) return false;
  bool refuted = true;
  problem.workshop->enumerate(size, [&](const Grid& grid) {
    const Run run = replay(problem, {&grid, 1}, logged);
    const Game& game = logged.games.front();
    const bool opens_otherwise = !game.opening.empty() && game.opening != run.games.front().opening;
    refuted = opens_otherwise || is_contradicted(run) ||
              (run.outcome() != nullptr && run.outcome()->verdict == Verdict::wrong_answer);
    return refuted;
  });
  return refuted;
}

/// Whether `log` may be judged on `grids`: it agrees with them, and bears out any blame.
bool belongs_to(const Problem& problem, std::span<const Grid> grids, const Log& log) {
  const Run run = replay(problem, grids, log.run);
  if (is_contradicted(run) || run.games.size() < log.run.games.size()) return false;
  const Outcome* const outcome = run.outcome();
  if (outcome == nullptr || outcome->verdict == Verdict::accepted) return !log.refuses;
  if (log.accepts) return false;
  if (log.refuses || is_telling(log.run)) return true;
  if (outcome->verdict != Verdict::wrong_answer) return log.gives_sizes;
  return log.gives_sizes && is_refuted(problem, log.run);
}

Reading opened(const Problem& problem, std::span<const Grid> grids, Log log) {
  return {Reading::Kind::log,
          Scene{.problem = &problem,
                .grids = {grids.begin(), grids.end()},
                .solver = &problem.solvers.front(),
                .recording = Recording{.kind = Recording::Kind::log, .run = std::move(log.run)}}};
}

Reading refused(ReadError error, bool wants_grid_named = false) {
  return {Reading::Kind::log, std::unexpected(std::move(error)), {}, wants_grid_named};
}

}  // namespace

Reading read_log_scene(Problems others, const Backdrop& backdrop, const PlainText& text) {
  using enum Backdrop::Role;
  const auto [own, grids, role] = backdrop;
  const Problem& problem = *own;
  Read<Log> log = read_log(problem, text, grids);
  const bool fits_grids = log && !grids.empty();
  if (fits_grids && role == named) return opened(problem, grids, std::move(*log));
  if (!log && !grids.empty()) {
    // The reading that gets further knows the true fault.
    Read<Log> alone = read_log(problem, text, {});
    if (alone || !alone.error().comes_before(log.error())) log = std::move(alone);
  }

  const auto keeps_to_rules = [&text](const Problem& each) {
    const Read<Log> alone = read_log(each, text, {});
    return alone && !alone->strained;
  };
  if (!log || (log->strained && !keeps_to_rules(problem))) {
    Reading offer = refused(log ? ReadError{} : log.error());
    Text& message = offer.scene.error().message;
    const Text foreign("log.other_problem", {"title"});
    message = log ? foreign : Text("read.because", {foreign, message});
    for (const Problem* const other : others) {
      if (other != own && keeps_to_rules(*other)) offer.fits.push_back(other);
    }
    if (!offer.fits.empty()) return offer;
  }
  if (!log) return refused(std::move(log.error()));

  const bool may_judge = fits_grids && role == shown;
  if (may_judge && belongs_to(problem, grids, *log)) return opened(problem, grids, std::move(*log));
  if (log->unanswered) {
    return may_judge ? refused({"log.other_grid"}, true) : refused(std::move(*log->unanswered));
  }
  // A borrowed size must neither make a query invalid nor be all that an answer stands on.
  const bool blamed = !log->refuses && replay(problem, {}, log->run).outcome() != nullptr;
  if (!log->gives_sizes && (blamed || log->run.games.front().exchanges.empty())) {
    return refused({"log.other_n"}, may_judge);
  }
  Reading alone = opened(problem, {}, std::move(*log));
  // A grid that stood in for the opening is not going with it.
  if (const auto reason = misfit(*alone.scene)) return refused({*reason}, may_judge);
  alone.wants_grid_named = may_judge;
  return alone;
}

}  // namespace gridprobe
