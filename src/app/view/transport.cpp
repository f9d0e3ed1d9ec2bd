#include "app/view/transport.hpp"

#include <algorithm>

namespace gridprobe {

void Transport::play() {
  playing_ = true;
  next_due_.reset();
}

int Transport::speed(int steps) const {
  if (chosen_speed_) return *chosen_speed_;
  constexpr int patience = 30;  // Seconds.
  for (const int speed : speeds) {
    if (speed > 1 && steps <= speed * patience) return speed;
  }
  return speeds.back();
}

int Transport::advance(double now, int speed) {
  if (!playing_ || now < next_due_.value_or(now)) return 0;
  const double due = next_due_.value_or(now);
  const int steps = 1 + static_cast<int>((now - due) * speed);
  next_due_ = due + (static_cast<double>(steps) / speed);
  return steps;
}

std::optional<double> Transport::wait(double now) const {
  if (!playing_) return std::nullopt;
  return std::max(0.0, next_due_.value_or(now) - now);
}

}  // namespace gridprobe
