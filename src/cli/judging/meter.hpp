#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/arguments/options.hpp"
#include "cli/process/process.hpp"
#include "core/play/verdict.hpp"

namespace gridprobe::cli {

struct Limits {
  Duration cpu;
  /// Time spent asleep or blocked. Queueing for a busy processor counts toward neither limit.
  Duration waiting;
  int megabytes;
  /// How long a rejected program gets to read the refusal and say its last words.
  Duration farewell = {};

  /// Those that the options give, and otherwise the problem's.
  static Limits of(const PlayerOptions& options, int milliseconds, int megabytes);

  std::int64_t bytes() const { return std::int64_t{megabytes} << 20U; }
  /// Contest judges let the stack grow to the memory limit.
  std::int64_t stack_bytes() const;
};

/// Keeps account of what a running program uses, by looking at it now and then.
class Meter {
 public:
  /// The time between looks. Most runs on small tests end before the first.
  static constexpr Duration interval = std::chrono::milliseconds(15);

  struct Look {
    Activity activity;
    Duration pause;  ///< The time since the last look, unless the program is running.
    bool unread_input;
  };

  Meter(const Command& command, const Limits& limits)
      : limits_(limits), executables_{command.path} {}

  bool is_due() const { return Clock::now() - last_look_ >= interval; }
  /// An interpreter's start-up is not counted, for as long as `may_be_starting` says of a look.
  Look look(const Process& process, auto may_be_starting) {
    const Look seen = observe(process);
    starting_ = starting_ && may_be_starting(seen);
    if (starting_) allow_for_startup();
    return seen;
  }
  void note_output() { still_looks_ = 0; }
  void note_exit(const Exit& exit);

  /// Whether it certainly waits for input, and has none.
  bool is_starved() const;
  std::optional<Ending> passed_limit() const;
  /// For a program that has been asleep or blocked for too long.
  Ending overslept() const;

  const Limits& limits() const { return limits_; }
  Duration cpu() const { return cpu_ - startup_; }
  /// The innermost last.
  std::span<const std::string> executables() const { return executables_; }

 private:
  using Clock = std::chrono::steady_clock;

  Look observe(const Process& process);
  void allow_for_startup();

  Limits limits_;
  std::vector<std::string> executables_;
  bool unseen_ = false;  ///< The system shows nothing of it, not even when its start-up ends.
  bool starting_ = true;

  Clock::time_point last_look_ = Clock::now();
  Duration cpu_ = {};
  Duration startup_ = {};  ///< The part of `cpu_` that an interpreter took to start.
  Duration queued_ = {};   ///< Real time in which it ran, or was ready to.
  std::int64_t peak_bytes_ = 0;
  std::uint64_t heartbeat_ = 0;
  int still_looks_ = 0;
};

}  // namespace gridprobe::cli
