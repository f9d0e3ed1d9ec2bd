#include "cli/judging/meter.hpp"

#include <algorithm>
#include <utility>

#include "cli/io/console.hpp"
#include "cli/judging/language.hpp"

namespace gridprobe::cli {
namespace {

/// A longer gap between looks means that we were suspended or starved, not that the program waited.
constexpr Duration max_counted_gap = std::chrono::milliseconds(100);

/// A look is not instant, so it can miss one thread waking another. This many in a row cannot.
constexpr int looks_to_prove_idle = 3;

/// The last resort, for CPU time that escapes our sight: real time, in CPU limits.
constexpr int max_slowdown = 100;

constexpr std::int64_t max_stack_bytes = std::int64_t{1} << 30U;

}  // namespace

Limits Limits::of(const PlayerOptions& options, int milliseconds, int megabytes) {
  const Duration cpu = options.time_limit.value_or(std::chrono::milliseconds(milliseconds));
  return {.cpu = cpu,
          .waiting = options.wall_limit.value_or((2 * cpu) + std::chrono::seconds(3)),
          .megabytes = options.memory_limit.value_or(megabytes)};
}

std::int64_t Limits::stack_bytes() const { return std::min(bytes(), max_stack_bytes); }

Meter::Look Meter::observe(const Process& process) {
  Observation seen = process.observe(limits_.bytes());
  const bool unread_input = process.has_unread_input();
  const auto now = Clock::now();
  const Duration gap = std::min(
      std::chrono::duration_cast<Duration>(now - std::exchange(last_look_, now)), max_counted_gap);
  const bool running = seen.activity == Activity::running;
  if (running) queued_ += gap;

  cpu_ = std::max(cpu_, seen.cpu);
  peak_bytes_ = std::max(peak_bytes_, seen.resident_bytes);
  unseen_ = seen.executables.empty();
  if (!unseen_) executables_ = std::move(seen.executables);

  const bool still = std::exchange(heartbeat_, seen.heartbeat) == seen.heartbeat;
  const bool stuck = seen.activity == Activity::reading && still && !unread_input;
  still_looks_ = stuck ? still_looks_ + 1 : 0;
  return {seen.activity, running ? Duration() : gap, unread_input};
}

void Meter::allow_for_startup() {
  startup_ = std::max(startup_, std::min(cpu_, startup_allowance(executables_)));
}

void Meter::note_exit(const Exit& exit) {
  cpu_ = std::max(cpu_, exit.cpu);
  if (unseen_) allow_for_startup();
  peak_bytes_ = std::max(peak_bytes_, exit.peak_resident_bytes);
}

bool Meter::is_starved() const { return still_looks_ >= looks_to_prove_idle; }

std::optional<Ending> Meter::passed_limit() const {
  if (peak_bytes_ > limits_.bytes()) {
    return Ending{Ending::Cause::memory_limit, std::to_string(limits_.megabytes) + " MB"};
  }
  if (cpu() > limits_.cpu || queued_ / max_slowdown > limits_.cpu + startup_) {
    return Ending{Ending::Cause::time_limit, seconds_text(limits_.cpu)};
  }
  return std::nullopt;
}

Ending Meter::overslept() const {
  return {Ending::Cause::time_limit, seconds_text(limits_.waiting) + " of waiting"};
}

}  // namespace gridprobe::cli
