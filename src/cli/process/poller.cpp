#include "cli/process/poller.hpp"

#include <chrono>

namespace gridprobe::cli {

void Poller::wait(std::span<pollfd> watched, Duration timeout) {
  using Clock = std::chrono::steady_clock;
  constexpr Duration moment(40);
  if (resting_ > 0) {
    --resting_;
  } else {
    for (const auto end = Clock::now() + moment; Clock::now() < end;) {
      if (poll(watched.data(), watched.size(), 0) != 0) return;
    }
    resting_ = rest;
  }
  poll(watched.data(), watched.size(),
       static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(timeout).count()));
}

}  // namespace gridprobe::cli
