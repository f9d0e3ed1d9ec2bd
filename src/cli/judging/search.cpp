#include "cli/judging/search.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "cli/io/console.hpp"
#include "core/stress/plan.hpp"

namespace gridprobe::cli {
namespace {

/// Threads that take a search's jobs and have the player play them.
class Crew {
 public:
  Crew(const Problem& problem, const Player& player, const StressOptions& options)
      : player_(player),
        search_(problem, {.seed = options.seed,
                          .time = options.time,
                          .cases = options.cases,
                          .max_n = options.max_n,
                          .min_n = options.min_n,
                          .climb = options.climb}) {}

  Result<Searched> run(int jobs) && {
    std::vector<std::thread> helpers;
    while (std::ssize(helpers) + 1 < jobs) helpers.emplace_back([this] { work(); });
    work();
    for (std::thread& helper : helpers) helper.join();
    search_.stop();

    const Findings& findings = search_.findings();
    if (error_ && (findings.tested == 0 || !player_.interrupted())) return std::unexpected(*error_);
    if (findings.failure) return report(*findings.failure, findings.difference);
    const auto& unsteady = findings.dismissals.unsteady;
    if (unsteady) return report(unsteady->failure, unsteady->difference);
    return report(*findings.costliest, findings.difference);
  }

 private:
  /// What `Played` has besides the run.
  struct Notes {
    Duration cpu;
    std::string advice;
  };

  Duration elapsed() const {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (const std::optional<Job> job = wait_for_job(lock)) {
      show_progress();
      lock.unlock();
      changed_.notify_one();  // There may be a job for another thread too.
      Case input = job->make();
      Result<Played> played = complaint("Interrupted.");
      if (!player_.interrupted()) played = player_.play(input.grids);
      lock.lock();
      if (!played) {
        error_ = played.error();
        break;
      }
      if (played->cpu) notes_[job->id] = {*played->cpu, std::move(played->advice)};
      search_.give(job->id, std::move(input), std::move(played->run));
    }
    changed_.notify_all();
  }

  /// Absent when the search is over.
  std::optional<Job> wait_for_job(std::unique_lock<std::mutex>& lock) {
    for (; !error_; changed_.wait(lock)) {
      std::optional<Job> job = search_.take(elapsed());
      if (job || search_.done()) return job;
    }
    return std::nullopt;
  }

  void show_progress() {
    const SearchProgress progress = search_.progress();
    const std::string size = "n = " + std::to_string(progress.n);
    if (progress.shrinking) {
      status_.show("Shrinking a failure, now at " + size);
    } else if (progress.confirming) {
      status_.show("Running a failure at " + size + " again, alone");
    } else if (progress.tested > 0) {
      const int queries = search_.findings().tally.most_queries().queries;
      status_.show("Tested " + std::to_string(progress.tested) + ", now at " + size +
                   "; most queries: " + std::to_string(queries));
    }
  }

  Searched report(const Trial& trial, std::optional<Moment> difference) const {
    Played played{trial.run};
    if (const auto notes = notes_.find(trial.job); notes != notes_.end()) {
      played.cpu = notes->second.cpu;
      played.advice = notes->second.advice;
    }
    return {.findings = search_.findings(),
            .input = trial.input,
            .played = std::move(played),
            .difference = difference,
            .interrupted = player_.interrupted(),
            .elapsed = elapsed()};
  }

  const Player& player_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();

  std::mutex mutex_;  ///< Guards all that follows while threads run.
  std::condition_variable changed_;
  Search search_;
  std::map<std::size_t, Notes> notes_;  ///< By job. A built-in solver has none.
  StatusLine status_;
  std::optional<Text> error_;
};

}  // namespace

Result<void> check_sizes(const Sizes& sizes, const StressOptions& options) {
  if (options.max_n && *options.max_n < sizes.min) {
    return complaint("--max-n is below the smallest size, n = " + std::to_string(sizes.min) + ".");
  }
  const int largest = legal_n_at_most(sizes, options.max_n.value_or(sizes.max));
  if (options.min_n > largest) {
    return complaint("--min-n is above the largest size to try, n = " + std::to_string(largest) +
                     ".");
  }
  return {};
}

Result<Searched> search(const Problem& problem, const Player& player,
                        const StressOptions& options) {
  return Crew(problem, player, options).run(options.jobs.value_or(usable_processors()));
}

}  // namespace gridprobe::cli
