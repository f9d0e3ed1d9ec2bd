#include "cli/search.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "cli/console.hpp"
#include "core/stress/climb.hpp"
#include "core/stress/plan.hpp"
#include "core/stress/shrink.hpp"

namespace gridprobe::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Duration usual_time = 10s;

/// A failure that comes by chance may well come twice, so it is rerun more often while that is
/// quick.
constexpr int max_reruns = 10;
constexpr Duration rerun_time = 500ms;

/// A span of time that begins when it is made.
struct Deadline {
  Duration length;
  Clock::time_point start = Clock::now();

  Duration elapsed() const { return std::chrono::duration_cast<Duration>(Clock::now() - start); }
  bool has_passed() const { return elapsed() > length; }
};

int largest_n(const Case& input) {
  return std::ranges::max_element(input.grids, {}, &Grid::rows)->rows();
}

/// Runs `work` once in each of `count` threads.
void in_parallel(std::size_t count, const std::function<void()>& work) {
  std::vector<std::thread> helpers;
  while (helpers.size() + 1 < count) helpers.emplace_back(work);
  work();
  for (std::thread& helper : helpers) helper.join();
}

class Search {
 public:
  Search(const Problem& problem, const Player& player, const StressOptions& options)
      : problem_(problem),
        player_(player),
        options_(options),
        max_n_(legal_n_at_most(problem.sizes, options.max_n.value_or(problem.sizes.max))),
        jobs_(static_cast<std::size_t>(options.jobs.value_or(usable_processors()))),
        findings_{.tally = Tally(problem)} {}

  Result<Findings> run() && {
    options_.climb ? climb() : sweep();
    count_tested();
    if (failed_at_) {
      rerun(1);
      shrink_failure();
      rerun(max_reruns);
    } else if (!played_.empty()) {
      rerun(1);
    }
    findings_.elapsed = budget_.elapsed();
    findings_.target_n = max_n_;
    findings_.interrupted = player_.interrupted();
    if (error_ && (played_.empty() || !player_.interrupted())) return std::unexpected(*error_);
    return std::move(findings_);
  }

 private:
  /// Runs that other workers began past the first failure are left out, as they vary.
  void count_tested() {
    for (std::size_t run = 0; run < played_.size(); ++run) {
      if (failed_at_ && played_[run] > *failed_at_) continue;
      ++findings_.tested;
      findings_.largest_n = std::max(findings_.largest_n, sizes_[run]);
    }
  }

  bool must_stop() const {
    return failed_at_ || error_ || (options_.cases && taken_ >= *options_.cases);
  }

  std::optional<Played> play(std::span<const Grid> grids) {
    Result<Played> played = complaint("Interrupted.");
    if (!player_.interrupted()) played = player_.play(grids);
    // Even CPU time grows on a busy machine, so one slow run is not enough to blame a program.
    if (played && verdict_of(played->run) == Verdict::time_limit) played = player_.play(grids);
    if (played) return std::move(*played);
    const std::scoped_lock lock(mutex_);
    error_ = played.error();
    return std::nullopt;
  }

  /// Has every worker play the cases that `take` hands out, until it has none or one fails.
  /// Indices rise and every case taken is finished, so the first failure is always the same one.
  void share_out(const std::function<std::optional<std::size_t>()>& take,
                 const std::function<Case(std::size_t)>& make,
                 const std::function<void(std::size_t, Trial)>& keep = {}) {
    const auto work = [&] {
      std::unique_lock lock(mutex_);
      for (std::optional<std::size_t> index; !must_stop() && (index = take());) {
        ++taken_;
        lock.unlock();
        Case input = make(*index);
        std::optional<Played> played = play(input.grids);
        lock.lock();
        if (played) record(*index, input, *played);
        if (played && keep) keep(*index, {std::move(input), std::move(played->run)});
      }
    };
    in_parallel(jobs_, work);
  }

  void record(std::size_t index, const Case& input, const Played& played) {
    played_.push_back(index);
    sizes_.push_back(largest_n(input));
    bool is_notable = false;
    if (!is_accepted(played.run)) {
      is_notable = !failed_at_ || index < *failed_at_;
      if (is_notable) failed_at_ = index;
    } else {
      findings_.tally.add(index, played.run);
      const Tally::Row& most = findings_.tally.most_queries();
      is_notable = !failed_at_ && most.index == index;
      status_.show("Tested " + std::to_string(played_.size()) +
                   ", now at n = " + std::to_string(largest_n(input)) +
                   "; most queries: " + std::to_string(most.queries));
    }
    if (!is_notable) return;
    findings_.input = input;
    findings_.played = played;
  }

  void sweep() {
    const Plan plan(problem_, options_.seed, max_n_);
    std::size_t next = 0;
    const auto take = [&]() -> std::optional<std::size_t> {
      // A program that is slow to start gives up some tiny grids, so as to reach the large ones.
      if (next < plan.tiny_end() && next > 0 && budget_.elapsed() > budget_.length / 5 * 3)
        next = plan.tiny_end();
      const bool is_owed = next == 0 || (!options_.time && next < plan.first_sweep_end());
      if (!is_owed && budget_.has_passed()) return std::nullopt;
      return next++;
    };
    share_out(take, [&](std::size_t index) { return plan.at(index); });

    const std::size_t passed_end = std::min(plan.tiny_end(), failed_at_.value_or(plan.tiny_end()));
    findings_.tiny_total = plan.tiny_end();
    findings_.tiny_tested = static_cast<std::size_t>(
        std::ranges::count_if(played_, [&](std::size_t index) { return index < passed_end; }));
    findings_.passing_n = plan.exhausted_n(findings_.tiny_tested);
  }

  void climb() {
    Climb climb(problem_, max_n_, options_.seed);
    const auto has_time = [&] { return taken_ == 0 || !budget_.has_passed(); };
    while (!must_stop() && has_time()) {
      const std::size_t first = taken_;
      std::vector<Trial> trials(climb.candidates());
      share_out(
          [&] {
            return taken_ < first + trials.size() && has_time() ? std::optional(taken_)
                                                                : std::nullopt;
          },
          [&](std::size_t index) { return climb.candidate(index - first); },
          [&](std::size_t index, Trial trial) { trials[index - first] = std::move(trial); });
      std::erase_if(trials, [](const Trial& trial) { return trial.run.games.empty(); });
      climb.advance(trials);
    }
  }

  /// Plays side by side, starting none after `deadline`. Gives the results up to the first gap.
  std::vector<Played> play_batch(std::span<const Case> cases, const Deadline& deadline) {
    std::vector<std::optional<Played>> results(cases.size());
    std::atomic<std::size_t> next = 0;
    in_parallel(std::min(jobs_, cases.size()), [&] {
      for (std::size_t index = 0; !deadline.has_passed() && (index = next++) < cases.size();) {
        results[index] = play(cases[index].grids);
      }
    });
    std::vector<Played> played;
    for (std::optional<Played>& result : results) {
      if (!result) break;
      played.push_back(std::move(*result));
    }
    return played;
  }

  void shrink_failure() {
    findings_.found_n = largest_n(findings_.input);
    findings_.found_games = findings_.input.grids.size();
    const Deadline deadline{std::max(budget_.length, usual_time)};
    std::vector<Played> latest;
    const PlayBatch play_in_time = [&](std::span<const Case> cases) {
      status_.show("Shrinking a failure, now at n = " + std::to_string(largest_n(findings_.input)));
      latest = play_batch(cases, deadline);
      findings_.shrunk_fully = latest.size() == cases.size();
      std::vector<Run> runs;
      runs.reserve(latest.size());
      for (const Played& played : latest) runs.push_back(played.run);
      return runs;
    };
    // The shrinker keeps the first of a batch that has the verdict.
    const auto keep = [&](const Trial& simpler) {
      findings_.input = simpler.input;
      findings_.played = *std::ranges::find(latest, verdict_of(simpler.run),
                                            [](const Played& p) { return verdict_of(p.run); });
    };
    shrink(problem_, {findings_.input, findings_.played.run}, play_in_time,
           {.seed = options_.seed, .passing_n = findings_.passing_n, .on_progress = keep});
  }

  void rerun(int times) {
    if (verdict_of(findings_.played.run) == Verdict::time_limit) return;  // It ran twice already.
    const Deadline deadline{rerun_time};
    for (; times > 0 && !findings_.difference && !deadline.has_passed(); --times) {
      const std::optional<Played> again = play(findings_.input.grids);
      if (!again) return;
      findings_.difference = first_difference(findings_.played.run, again->run);
    }
  }

  const Problem& problem_;
  const Player& player_;
  const StressOptions& options_;
  const int max_n_;
  const std::size_t jobs_;
  /// With --cases alone there is no clock, so the result is the same on any machine.
  const Deadline budget_{options_.time.value_or(options_.cases ? Duration::max() : usual_time)};

  std::mutex mutex_;  ///< Guards all that follows while workers run.
  Findings findings_;
  StatusLine status_;
  std::size_t taken_ = 0;
  std::vector<std::size_t> played_;  ///< The indices of the cases that got a verdict.
  std::vector<int> sizes_;           ///< The largest n of each of those.
  std::optional<std::size_t> failed_at_;
  std::optional<Text> error_;
};

}  // namespace

Result<Findings> search(const Problem& problem, const Player& player,
                        const StressOptions& options) {
  return Search(problem, player, options).run();
}

}  // namespace gridprobe::cli
