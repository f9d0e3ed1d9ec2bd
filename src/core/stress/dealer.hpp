#pragma once

#include <chrono>
#include <coroutine>
#include <cstddef>
#include <deque>
#include <functional>
#include <optional>

#include "core/stress/task.hpp"
#include "core/stress/trial.hpp"

namespace gridprobe {

/// Time on the search's clock, which its caller keeps.
using SearchTime = std::chrono::microseconds;

/// One case for the caller to play.
struct Job {
  std::size_t id = 0;  ///< Jobs are numbered from 0.
  bool fresh = false;  ///< It needs a process or an interpreter that has run nothing before.
  /// Left to the caller, as large grids take time. Safe from any thread while the job is out.
  std::function<Case()> make;
};

/// Cases 0, 1, 2 and so on, to be played until one fails.
struct Round {
  /// The round ends at the first index that it does not have.
  std::function<bool(std::size_t)> has;
  /// Must read nothing that changes during the round.
  std::function<Case(std::size_t)> make;
  /// Takes the trials before the one that is sought, in order.
  std::function<void(Trial)> keep;
  std::optional<Verdict> sought = {};  ///< Absent for any failure.
  bool fresh = false;
};

/// Turns rounds into jobs, which may be played side by side and come back in any order. A round
/// ends as if they had been played one by one, and only when no job is out.
class Dealer {
 public:
  /// The first trial that is sought, if there is one. One round at a time.
  Task<std::optional<Trial>> play(const Round& round);
  /// With no other job out. Absent if the dealer is stopped.
  Task<std::optional<Trial>> play_alone(const Case& input, bool fresh);

  /// From now on only one job is out at a time.
  void go_alone() { is_alone_ = true; }
  SearchTime now() const { return now_; }

  // The caller's side, as in `Search`.
  std::optional<Job> take(SearchTime now);
  void give(std::size_t job, Case input, Run run);
  bool is_moot(std::size_t job) const;
  void stop();

 private:
  struct Seat {
    bool had_company;
    std::optional<Trial> trial = {};
  };

  /// Returns to the caller, whose `take` or `stop` goes on from there.
  struct Pause {
    explicit Pause(Dealer& owner) : dealer(&owner) {}
    bool await_ready() const { return false; }
    void await_suspend(std::coroutine_handle<> paused) const { dealer->waiter_ = paused; }
    void await_resume() const {}

    Dealer* dealer;
  };

  Job deal();
  bool is_sought(const Run& run) const;

  const Round* round_ = nullptr;
  std::coroutine_handle<> waiter_;
  std::size_t first_job_ = 0;  ///< Of this round.
  std::size_t next_job_ = 0;
  std::deque<Seat> seats_;  ///< For the latest jobs, from the first that is still out.
  std::size_t out_ = 0;
  std::optional<Trial> found_;
  SearchTime now_ = {};
  bool is_open_ = false;
  bool is_alone_ = false;
  bool is_stopped_ = false;
};

}  // namespace gridprobe
