#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "core/problem.hpp"
#include "core/stress/dealer.hpp"
#include "core/stress/retrial.hpp"
#include "core/stress/tally.hpp"
#include "core/stress/task.hpp"
#include "core/stress/trial.hpp"

namespace gridprobe {

struct SearchOptions {
  std::uint64_t seed = 1;
  /// With neither limit, the search takes its usual time, or more to reach the largest n. With
  /// `cases` alone it finds the same on any machine.
  std::optional<SearchTime> time = {};
  std::optional<std::size_t> cases = {};
  std::optional<int> max_n = {};  ///< At least the problem's smallest.
  /// No smaller grid is tried, by the search or by the shrinker. At most the largest size to try.
  std::optional<int> min_n = {};
  bool climb = false;  ///< Play a `Climb` in place of a `Plan`.
  /// Jobs that are not `fresh` may run where others ran before, since starting anew is slow.
  bool reuses_processes = false;
  /// Told of each case that passes, in order, up to the first failure.
  std::function<void(const Trial&)> on_pass = {};
};

struct SearchProgress {
  std::size_t tested = 0;
  int n = 0;
  bool shrinking = false;
  bool confirming = false;
};

struct Findings {
  Tally tally;  ///< Of the runs that passed.
  /// The simplest failure that repeated, as it ran alone in a fresh process.
  std::optional<Trial> failure = {};
  std::optional<Trial> costliest = {};  ///< The run that passed with the most queries.
  Dismissals dismissals = {};
  /// Where a rerun of the failure, else of the costliest case, went another way.
  std::optional<Moment> difference = {};

  std::size_t tested = 0;  ///< Cases up to and including the first failure.
  int largest_n = 0;       ///< In those cases.
  int target_n = 0;        ///< The largest size that the search set out to try.
  std::size_t tiny_total = 0;
  std::size_t tiny_tested = 0;   ///< Those that passed.
  std::size_t tiny_skipped = 0;  ///< Those left out for lack of time or of cases.
  int exhausted_n = 0;           ///< Every valid grid up to this size passed.

  int found_n = 0;  ///< The largest n in the failure as it was found.
  std::size_t found_games = 0;
  bool shrunk_fully = false;  ///< The shrinker ended by itself, having sampled every smaller size.
  bool smallest = false;      ///< The failure is one grid, and every valid smaller one passed.
};

/// Looks for a failure, confirms it and shrinks it. It has no threads, processes or clocks: its
/// caller plays the cases, as many at a time as it likes and gets.
///
///     while (std::optional<Job> job = search.take(now())) {
///       const Case input = job->make();
///       search.give(job->id, input, play(input));
///     }
class Search {
 public:
  Search(const Problem& problem, SearchOptions options);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Absent if the search is done, or has to wait for the jobs that are out.
  std::optional<Job> take(SearchTime now) { return dealer_.take(now); }
  /// Requires a job that is out, and a run that has a verdict.
  void give(std::size_t job, Case input, Run run) {
    dealer_.give(job, std::move(input), std::move(run));
  }
  /// Whether an earlier job has decided the matter, so that any run will do for this one.
  bool is_moot(std::size_t job) const { return dealer_.is_moot(job); }
  /// Ends the search with what it has confirmed. The jobs that are out are void.
  void stop() { dealer_.stop(); }

  bool done() const { return task_.done(); }
  SearchProgress progress() const;
  /// Complete once the search is done.
  const Findings& findings() const { return findings_; }

 private:
  Task<> run();
  Task<> follow_plan();
  Task<> climb();
  Task<std::size_t> try_cases(const Round& cases);
  Task<> shrink_failure();
  Task<bool> shrink_once(bool confirms_each_step);
  Task<> rerun(const Trial& trial, int times);

  void note_tested(const Trial& trial);
  void note_passed(const Trial& trial);
  bool is_past(SearchTime deadline) const;
  bool is_weary() const;

  Problem problem_;  ///< With only the sizes from `min_n` on.
  bool has_every_size_;
  SearchOptions options_;
  SearchTime budget_;
  Dealer dealer_;
  Retrial retrial_;
  Findings findings_;
  int current_n_;
  Task<> task_;  ///< Last, as it starts at once.
};

}  // namespace gridprobe
