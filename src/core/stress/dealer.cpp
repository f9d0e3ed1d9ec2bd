#include "core/stress/dealer.hpp"

#include <algorithm>
#include <utility>

namespace gridprobe {
namespace {

/// How many results may wait for a slow job before them. Each may hold a million cells.
constexpr std::size_t max_waiting = 64;

}  // namespace

Task<std::optional<Trial>> Dealer::play(const Round& round) {
  if (is_stopped_) co_return std::nullopt;
  round_ = &round;
  first_job_ = next_job_;
  is_open_ = true;
  co_await Pause(*this);
  round_ = nullptr;
  co_return std::exchange(found_, std::nullopt);
}

Task<std::optional<Trial>> Dealer::play_alone(const Case& input, bool fresh) {
  std::optional<Trial> passed;
  const Round round{.has = [](std::size_t index) { return index == 0; },
                    .make = [&](std::size_t /*index*/) { return input; },
                    .keep = [&](Trial trial) { passed = std::move(trial); },
                    .fresh = fresh};
  std::optional<Trial> failed = co_await play(round);
  co_return std::move(failed ? failed : passed);
}

std::optional<Job> Dealer::take(SearchTime now) {
  now_ = now;
  while (round_ != nullptr) {
    if ((is_alone_ && out_ > 0) || seats_.size() - out_ >= max_waiting) break;
    is_open_ = is_open_ && round_->has(next_job_ - first_job_);
    if (is_open_) return deal();
    if (out_ > 0) break;
    waiter_.resume();
  }
  return std::nullopt;
}

Job Dealer::deal() {
  for (Seat& seat : seats_) seat.had_company = true;
  seats_.push_back({.had_company = out_ > 0});
  ++out_;
  const std::size_t index = next_job_ - first_job_;
  return {next_job_++, round_->fresh, [round = round_, index] { return round->make(index); }};
}

void Dealer::give(std::size_t job, Case input, Run run) {
  --out_;
  if (is_sought(run)) is_open_ = false;
  Seat& seat = seats_[seats_.size() - (next_job_ - job)];
  seat.trial = Trial{std::move(input), std::move(run), job, seat.had_company};

  for (; !seats_.empty() && seats_.front().trial; seats_.pop_front()) {
    if (found_) continue;
    Trial& trial = *seats_.front().trial;
    if (is_sought(trial.run)) {
      found_ = std::move(trial);
    } else {
      round_->keep(std::move(trial));
    }
  }
}

bool Dealer::is_moot(std::size_t job) const {
  const auto later = static_cast<std::ptrdiff_t>(next_job_ - job);
  return found_ || std::any_of(seats_.begin(), seats_.end() - later, [this](const Seat& seat) {
           return seat.trial && is_sought(seat.trial->run);
         });
}

void Dealer::stop() {
  is_stopped_ = true;
  if (round_ != nullptr) waiter_.resume();
}

bool Dealer::is_sought(const Run& run) const {
  return round_->sought ? verdict_of(run) == *round_->sought : !is_accepted(run);
}

}  // namespace gridprobe
