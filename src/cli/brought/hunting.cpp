#include "cli/brought/hunting.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "cli/io/console.hpp"
#include "cli/judging/parallel.hpp"
#include "core/formats/link/packing.hpp"

namespace gridprobe::cli {
namespace {

using brought::Luck;

constexpr Duration usual_time = std::chrono::seconds(10);
constexpr Duration least_shrinking_time = std::chrono::seconds(20);
constexpr std::size_t most_kept_failures = 32;

class Hunter {
 public:
  Hunter(const Court& court, const Entrant& entrant, const StressOptions& options)
      : court_(court),
        entrant_(entrant),
        options_(options),
        plan_{.generator = court.settings().generator,
              .seed = static_cast<int>(options.seed % 1000),
              .min_n = options.min_n ? options.min_n : court.settings().min_n,
              .max_n = options.max_n ? options.max_n : court.settings().max_n} {}

  Result<Hunted> run() && {
    if (plan_.min_n && plan_.max_n && plan_.min_n > plan_.max_n)
      return complaint("--min-n is above --max-n.");
    if (const auto tried = try_old_failures(); !tried) return std::unexpected(tried.error());
    brought::Hunt hunt(plan_);
    while (!hunt.round().draws.empty()) {
      if (const auto played = play_round(hunt); !played) return std::unexpected(played.error());
    }
    brought::Bag bag = hunt.bag();
    bag.tested += old_tests_;
    if (bag.refusal) {
      Result<Specimen> refused = play(*bag.refusal, {});
      if (!refused) return std::unexpected(refused.error());
      best_ = std::move(*refused);
    }
    if (!best_) return complaint("Interrupted.");
    if (bag.failure && !brought::is_judges_fault(best_->judgement.ruling.verdict)) remember(*best_);
    return Hunted{std::move(bag), std::move(*best_), plan_.failure.has_value(),
                  court_.interrupted(), elapsed()};
  }

 private:
  /// Absent where the time was up before it began.
  using Outcome = std::optional<brought::Attempt>;

  Duration elapsed() const {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
  }

  std::string history() const {
    const std::string folder = own_folder("XDG_STATE_HOME", ".local/state");
    return folder.empty()
               ? ""
               : folder + "failures/" + checksum(court_.origin() + '\n' + plan_.generator) + '/';
  }

  /// A search is none the worse if this fails.
  void remember(const Specimen& failure) const {
    if (history().empty()) return;
    const std::string path = history() + brought::name_of_failure(failure.draw) + ".in";
    if (write_file_and_folders(path, failure.test.input))
      keep_newest(history(), most_kept_failures);
  }

  Result<void> try_old_failures() {
    if (options_.afresh || history().empty()) return {};
    for (TestData& test : tests_in(history()).value_or(std::vector<TestData>())) {
      const std::optional<brought::Draw> draw = brought::failure_named(test.name);
      if (!draw || draw->n < plan_.min_n.value_or(0) || draw->n > plan_.max_n.value_or(draw->n))
        continue;
      if (auto vetted = court_.vet(test); !vetted) return vetted;
      Result<Judgement> judgement = court_.judge(entrant_, test);
      if (!judgement) return std::unexpected(judgement.error());
      // The problem may have changed since.
      if (brought::is_judges_fault(judgement->ruling.verdict)) continue;
      ++old_tests_;
      if (judgement->is_accepted()) continue;
      plan_.failure = draw;
      plan_.length = test.input.size();
      best_ = {*draw, std::move(test), std::move(*judgement)};
      break;
    }
    return {};
  }

  Result<Specimen> play(brought::Draw draw, std::optional<std::size_t> shorter_than) const {
    Result<TestData> test = court_.generate(plan_.generator, draw);
    if (!test) return std::unexpected(test.error());
    if (shorter_than && test->input.size() >= *shorter_than)
      return Specimen{draw, std::move(*test), {}};
    if (auto vetted = court_.vet(*test); !vetted) return std::unexpected(vetted.error());
    Result<Judgement> judgement = court_.judge(entrant_, *test);
    if (!judgement) return std::unexpected(judgement.error());
    return Specimen{draw, std::move(*test), std::move(*judgement)};
  }

  static Luck luck_of(const Specimen& specimen, bool shrinking) {
    const Verdict verdict = specimen.judgement.ruling.verdict;
    // An interactor that fails on a smaller test is no reason to give up the solution's failure.
    if (specimen.test.objection || verdict == Verdict::invalid_test ||
        (shrinking && verdict == Verdict::judge_error)) {
      return Luck::refused;
    }
    return verdict == Verdict::accepted ? Luck::passed : Luck::failed;
  }

  /// Whether draw number `index` of the round may begin.
  bool may_play(const brought::Hunt& hunt, std::size_t index) const {
    const brought::Bag& bag = hunt.bag();
    if (court_.interrupted()) return false;
    if (hunt.round().shrinking) {
      const Verdict verdict = best_->judgement.ruling.verdict;
      return verdict != Verdict::judge_error && verdict != Verdict::compile_error &&
             elapsed() <
                 found_at_ + std::max(options_.time.value_or(usual_time), least_shrinking_time);
    }
    const std::size_t tested = static_cast<std::size_t>(bag.tested) + index;
    if (tested == 0) return true;
    if (options_.cases && tested >= *options_.cases) return false;
    if (options_.time) return elapsed() < *options_.time;
    return options_.cases || !hunt.has_swept() || elapsed() < usual_time;
  }

  Result<void> play_round(brought::Hunt& hunt) {
    const brought::Round& round = hunt.round();
    std::map<std::size_t, Specimen> failures;
    std::optional<Specimen> costliest;
    const auto attempt = [&](std::size_t index) -> Result<Outcome> {
      if (!may_play(hunt, index)) return std::nullopt;
      Result<Specimen> specimen = play(round.draws[index], round.shorter_than);
      if (!specimen)
        return court_.interrupted() ? Result<Outcome>() : std::unexpected(specimen.error());
      const brought::Attempt result{luck_of(*specimen, round.shrinking),
                                    specimen->test.input.size()};
      const std::scoped_lock lock(mutex_);
      status_.show(round.shrinking
                       ? "Shrinking a failure, now at n = " + std::to_string(best_->draw.n)
                       : "Tested " + std::to_string(hunt.bag().tested + index) +
                             ", now at n = " + std::to_string(specimen->draw.n));
      if (result.luck == Luck::failed) {
        failures.emplace(index, std::move(*specimen));
      } else if (result.luck == Luck::passed && is_costlier(*specimen, costliest)) {
        costliest = std::move(*specimen);
      }
      return result;
    };
    const Result<std::vector<Outcome>> outcomes = in_parallel<Outcome>(
        round.draws.size(), options_.jobs.value_or(usable_processors()), attempt,
        [](const Outcome& each) { return !each || each->luck == Luck::failed; });
    if (!outcomes) return std::unexpected(outcomes.error());

    std::vector<brought::Attempt> attempts;
    for (const Outcome& each : *outcomes) {
      if (each) attempts.push_back(*each);
    }
    if (const auto failure = failures.find(attempts.size() - 1); failure != failures.end()) {
      if (!round.shrinking) found_at_ = elapsed();
      best_ = std::move(failure->second);
    } else if (!round.shrinking && costliest && is_costlier(*costliest, best_)) {
      best_ = std::move(costliest);
    }
    hunt.give(attempts);
    return {};
  }

  /// Of two with as many queries, the earlier draw.
  static bool is_costlier(const Specimen& specimen, const std::optional<Specimen>& other) {
    const auto cost = [](const Specimen& each) {
      return std::pair(each.judgement.transcript.queries(), -each.draw.seed);
    };
    return !other || cost(specimen) > cost(*other);
  }

  const Court& court_;
  const Entrant& entrant_;
  const StressOptions& options_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  brought::HuntOptions plan_;
  std::optional<Specimen> best_;
  int old_tests_ = 0;
  Duration found_at_ = {};
  std::mutex mutex_;  ///< Guards the status, and a round's findings.
  StatusLine status_;
};

}  // namespace

Result<Hunted> hunt(Court& court, const Entrant& entrant, const StressOptions& options) {
  if (options.climb) return complaint("--climb is for the built-in problems.");
  if (auto prepared = court.prepare_generator(court.settings().generator); !prepared) {
    return std::unexpected(prepared.error());
  }
  return Hunter(court, entrant, options).run();
}

}  // namespace gridprobe::cli
