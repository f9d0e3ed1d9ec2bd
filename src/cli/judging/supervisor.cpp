#include "cli/judging/supervisor.hpp"

#include <utility>

#include "cli/io/console.hpp"
#include "cli/judging/language.hpp"
#include "core/play/advice.hpp"
#include "core/play/dialogue.hpp"

namespace gridprobe::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Cause = Ending::Cause;

/// How long a program that has closed its output may wait before it exits.
constexpr Duration wait_after_output = 1s;

class Supervisor {
 public:
  Supervisor(const Problem& problem, std::span<const Grid> grids, Process& process,
             const Command& command, const Limits& limits)
      : dialogue_(problem, grids), process_(process), limits_(limits), meter_(command, limits) {}

  Result<Played> play(const Launcher& launcher) && {
    process_.send(dialogue_.take_replies());
    std::optional<Ending> stopped_for;
    while (!exited_ && !stopped_for && !dialogue_.referee().failed()) {
      if (launcher.interrupted()) return complaint("Interrupted.");
      relay(Meter::interval);
      if (!exited_ && meter_.is_due()) stopped_for = look();
    }
    if (dialogue_.referee().failed()) hear_last_words();

    const Exit exit = process_.finish();
    meter_.note_exit(exit);
    if (!dialogue_.referee().failed()) dialogue_.end(ending(exit, std::move(stopped_for)));
    std::string advice = advice_for(dialogue_.referee().run().ending);
    return Played{std::move(dialogue_).run(), meter_.cpu(), std::move(advice)};
  }

 private:
  /// Passes on whatever either side has to say.
  void relay(Duration timeout) {
    const Process::News news = process_.wait(timeout);
    if (!news.errors.empty()) dialogue_.remark(news.errors);
    if (!news.output.empty()) {
      dialogue_.hear(news.output);
      has_written_ = true;
      silence_ = {};
      meter_.note_output();
    }
    if (news.output_closed) dialogue_.hear_end();
    process_.send(dialogue_.take_replies());
    if (news.output_closed || !dialogue_.referee().in_play()) process_.close_input();
    mute_ = news.output_closed && dialogue_.referee().in_play();
    exited_ = news.exited;
  }

  void hear_last_words() {
    const auto deadline = Clock::now() + limits_.farewell;
    while (!exited_ && Clock::now() < deadline) {
      relay(Meter::interval);
      if (!exited_ && process_.observe(limits_.bytes()).resident_bytes > limits_.bytes()) return;
    }
  }

  /// Returns the reason to stop the program, if there is one.
  std::optional<Ending> look() {
    const Meter::Look seen = meter_.look(process_, [&](const Meter::Look& now) {
      return now.unread_input && dialogue_.referee().game().queries() == 0;
    });
    waited_ += seen.pause;
    silence_ += seen.pause;

    if (auto passed = meter_.passed_limit()) return passed;
    if (meter_.is_starved()) return Ending{Cause::idle};
    if (mute_ && silence_ > wait_after_output) return Ending{Cause::exited};
    if (waited_ <= limits_.waiting) return std::nullopt;

    // Where the wait cannot be seen, a long silence with nothing left to read is taken for one.
    const bool may_be_reading = seen.activity != Activity::sleeping && !seen.unread_input;
    if (may_be_reading && dialogue_.referee().in_play() && silence_ > limits_.waiting / 2) {
      return Ending{Cause::idle};
    }
    return meter_.overslept();
  }

  /// A limit that was passed between two looks came before whatever else ended the program.
  Ending ending(const Exit& exit, std::optional<Ending> stopped_for) const {
    if (auto passed = meter_.passed_limit()) return std::move(*passed);
    if (stopped_for) return std::move(*stopped_for);
    if (exit.failure.empty()) return {Cause::exited};
    return {Cause::crashed, exit.failure};
  }

  std::string advice_for(const Ending& end) const {
    const Cause cause = end.cause;
    if (const Text advice = advice_on(dialogue_); !advice.empty()) {
      return english(nullptr, advice);
    }
    if (cause == Cause::idle) return idle_advice(meter_.executables());
    if (cause == Cause::exited && mute_ && !exited_) return "It closed its output and ran on.";
    if (cause == Cause::time_limit && !meter_.passed_limit()) {
      return "It was asleep or blocked, not computing. --wall-limit allows it longer.";
    }
    const bool has_quit =
        cause == Cause::exited || (cause == Cause::crashed && end.detail.starts_with("exit code"));
    if (has_quit && !has_written_) {
      return "It wrote nothing to the judge. Check the command after --, and any stderr.";
    }
    return "";
  }

  Dialogue dialogue_;
  Process& process_;
  const Limits& limits_;
  Meter meter_;

  bool exited_ = false;
  bool mute_ = false;  ///< It has closed its output with an answer still to give.
  bool has_written_ = false;
  Duration waited_ = {};
  Duration silence_ = {};  ///< The part of `waited_` since its last output.
};

}  // namespace

Result<Played> supervise(const Problem& problem, std::span<const Grid> grids, Launcher& launcher,
                         const Command& command, const Limits& limits) {
  const auto process = launcher.start(command, limits.stack_bytes());
  if (!process) return std::unexpected(process.error());
  return Supervisor(problem, grids, **process, command, limits).play(launcher);
}

}  // namespace gridprobe::cli
