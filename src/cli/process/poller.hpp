#pragma once

#include <poll.h>

#include <span>

#include "cli/process/process.hpp"

namespace gridprobe::cli {

/// `poll` for a conversation. A quick program answers sooner than a sleeping judge can be woken, so
/// this first looks for a moment without sleeping, for as long as that pays.
class Poller {
 public:
  void wait(std::span<pollfd> watched, Duration timeout);

 private:
  /// After a look in vain, as when both sides share a processor, this many waits just sleep.
  static constexpr int rest = 32;
  int resting_ = rest;
};

}  // namespace gridprobe::cli
