#include "cli/brought/duel.hpp"

#include <array>
#include <memory>
#include <utility>

#include "cli/io/console.hpp"
#include "cli/judging/language.hpp"

namespace gridprobe::cli {
namespace {

using namespace std::chrono_literals;
using brought::Finish;
using brought::Side;
using Cause = Ending::Cause;

/// A program closes its output a moment before it exits, and its status decides what follows.
constexpr Duration patience_for_exit = 500ms;
/// Where its wait cannot be seen, an interactor that is quiet for so long has heard all there was.
constexpr Duration patience_for_objection = 500ms;

/// One running program, and how it has ended.
class Runner {
 public:
  Runner(std::unique_ptr<Process> process, const Contender& contender)
      : meter(contender.command, contender.limits), process_(std::move(process)) {}

  static Result<Runner> start(Launcher& launcher, const Contender& contender) {
    auto process = launcher.start(contender.command, contender.limits.stack_bytes());
    if (!process) return std::unexpected(process.error());
    return Runner(std::move(*process), contender);
  }

  bool is_alive() const { return process_ != nullptr; }
  Process& process() const { return *process_; }

  /// Call once its output has been passed on, since this may end it.
  void take(const Process::News& news) {
    if (!news.output.empty()) {
      meter.note_output();
      silence = {};
    }
    if (news.output_closed && !closed_at) closed_at = std::chrono::steady_clock::now();
    written += news.output.size();
    if (written > std::size_t{brought::max_output_megabytes} << 20U) {
      stop({Cause::output_flood, std::to_string(brought::max_output_megabytes) + " MB"});
    } else if (news.exited) {
      const Exit exit = reap();
      finish = exit.status ? Finish{Cause::exited, *exit.status}
                           : Finish{Cause::crashed, 0, exit.failure};
      // A limit that was passed between two looks came first.
      if (const auto passed = meter.passed_limit()) finish = {passed->cause, 0, passed->detail};
    }
  }

  void look() {
    if (!is_alive()) return;
    seen = meter.look(*process_, [&](const Meter::Look&) { return written == 0; });
    silence += seen.pause;
    if (const auto passed = meter.passed_limit()) stop(*passed);
  }

  /// Counts the last pause against it. Returns whether that is too much.
  bool dawdles() { return (waited_ += seen.pause) > meter.limits().waiting; }

  void stop(const Ending& ending) {
    if (!is_alive()) return;
    reap();
    finish = {ending.cause, 0, ending.detail};
  }

  Meter meter;
  Meter::Look seen = {Activity::running, {}, false};
  Finish finish;
  std::size_t written = 0;
  Duration silence = {};
  std::optional<std::chrono::steady_clock::time_point> closed_at;

 private:
  Exit reap() {
    Exit exit = std::exchange(process_, nullptr)->finish();
    meter.note_exit(exit);
    return exit;
  }

  std::unique_ptr<Process> process_;
  Duration waited_ = {};
};

constexpr Side opposite(Side side) { return side == Side::judge ? Side::solution : Side::judge; }

class Umpire {
 public:
  Umpire(Runner judge, Runner solution, brought::Convention convention)
      : runners_{std::move(judge), std::move(solution)}, convention_(convention) {}

  Result<Duel> play(const Launcher& launcher) && {
    while (judge().is_alive() || solution().is_alive()) {
      if (launcher.interrupted()) return complaint("Interrupted.");
      relay();
      if ((judge().is_alive() ? judge() : solution()).meter.is_due()) look();
      if (!judge().is_alive() && !has_ruled_) follow_ruling();
      if (!solution().is_alive() && solution().finish.exited_with(0)) end_input_of(Side::judge);
    }
    transcript_.end(Side::solution);
    solution().finish.last_words = transcript_.last_words(Side::solution);
    const bool may_not_flush =
        judge().finish.cause == Cause::idle && transcript_.last_speaker() != Side::solution;
    return Duel{{judge().finish, solution().finish},
                std::move(transcript_),
                solution().meter.cpu(),
                may_not_flush ? idle_advice(solution().meter.executables()) : ""};
  }

 private:
  Runner& judge() { return runners_.judge; }
  Runner& solution() { return runners_.solution; }

  void relay() {
    if (judge().is_alive() && solution().is_alive()) {
      // Of two messages that come at once, the judge's was most likely the cause of the other.
      const auto [judges, solutions] =
          judge().process().wait_with(solution().process(), Meter::interval);
      pass_on(Side::judge, judges);
      pass_on(Side::solution, solutions);
    } else {
      const Side side = judge().is_alive() ? Side::judge : Side::solution;
      pass_on(side, runners_[side].process().wait(Meter::interval));
    }
  }

  void pass_on(Side side, const Process::News& news) {
    Runner& listener = runners_[opposite(side)];
    if (!news.output.empty() && listener.is_alive()) {
      listener.process().send(news.output);
      listener.meter.note_output();
      listener.silence = {};
    }
    if (!news.errors.empty()) transcript_.overhear(side, news.errors);
    if (!news.output.empty()) transcript_.hear(side, news.output);
    runners_[side].take(news);
  }

  void end_input_of(Side side) {
    if (runners_[side].is_alive()) runners_[side].process().close_input();
  }

  void follow_ruling() {
    has_ruled_ = true;
    transcript_.end(Side::judge);
    judge().finish.last_words = transcript_.last_words(Side::judge);
    if (brought::approves(convention_, judge().finish)) return end_input_of(Side::solution);
    solution().stop({judge().finish.cause == Cause::idle ? Cause::idle : Cause::pending});
  }

  void look() {
    for (const Side side : {Side::judge, Side::solution}) {
      Runner& runner = runners_[side];
      runner.look();
      if (runner.is_alive() && runner.closed_at &&
          (runner.seen.activity == Activity::reading ||
           std::chrono::steady_clock::now() - *runner.closed_at > patience_for_exit)) {
        end_input_of(opposite(side));
      }
    }
    if (judge().is_alive() && solution().is_alive()) return look_at_both();
    Runner& last = judge().is_alive() ? judge() : solution();
    if (!last.is_alive()) return;
    const bool is_unseen =
        last.seen.activity == Activity::unknown && last.silence > patience_for_objection;
    const bool solution_failed = judge().is_alive() && !solution().finish.exited_with(0);
    if (solution_failed && (last.meter.is_starved() || is_unseen))
      return last.stop({Cause::pending});
    if (last.dawdles()) last.stop(last.meter.overslept());
  }

  void look_at_both() {
    if (judge().meter.is_starved() && solution().meter.is_starved())
      return judge().stop({Cause::idle});
    const auto is = [&](Side side, Activity activity) {
      return runners_[side].seen.activity == activity;
    };
    if (is(Side::judge, Activity::running) || is(Side::solution, Activity::running)) return;

    // Nobody computes. The wait is that of a side that sleeps, or else of the one whose turn it is.
    Side late = opposite(transcript_.last_speaker().value_or(Side::solution));
    if (is(opposite(late), Activity::sleeping) && !is(late, Activity::sleeping))
      late = opposite(late);
    Runner& runner = runners_[late];
    if (!runner.dawdles()) return;
    const bool may_be_reading = !is(late, Activity::sleeping) && !runner.seen.unread_input &&
                                runner.silence > runner.meter.limits().waiting / 2;
    may_be_reading ? judge().stop({Cause::idle}) : runner.stop(runner.meter.overslept());
  }

  brought::Sides<Runner> runners_;
  brought::Convention convention_;
  brought::Transcript transcript_;
  bool has_ruled_ = false;
};

}  // namespace

Result<Duel> run_duel(Launcher& launcher, const brought::Sides<Contender>& contenders,
                      brought::Convention convention) {
  Result<Runner> judge = Runner::start(launcher, contenders.judge);
  if (!judge) return std::unexpected(judge.error());
  Result<Runner> solution = Runner::start(launcher, contenders.solution);
  if (!solution) return std::unexpected(solution.error());
  return Umpire(std::move(*judge), std::move(*solution), convention).play(launcher);
}

Result<Solo> run_solo(Launcher& launcher, const Contender& contender, std::string_view input) {
  Result<Runner> runner = Runner::start(launcher, contender);
  if (!runner) return std::unexpected(runner.error());
  runner->process().send(input);
  runner->process().close_input();
  std::string output;
  brought::Transcript remarks;
  while (runner->is_alive()) {
    if (launcher.interrupted()) return complaint("Interrupted.");
    const Process::News news = runner->process().wait(Meter::interval);
    output += news.output;
    remarks.overhear(Side::judge, news.errors);
    runner->take(news);
    if (!runner->meter.is_due()) continue;
    runner->look();
    if (runner->dawdles()) runner->stop(runner->meter.overslept());
  }
  remarks.end(Side::judge);
  runner->finish.last_words = remarks.last_words(Side::judge);
  return Solo{std::move(runner->finish), std::move(output)};
}

}  // namespace gridprobe::cli
