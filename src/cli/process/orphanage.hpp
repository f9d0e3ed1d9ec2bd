#pragma once

#include <sys/types.h>

#include <cstdint>
#include <mutex>
#include <set>
#include <vector>

namespace gridprobe::cli {

/// Takes in the processes that programs leave behind, even those that left their process group, and
/// ends them. An orphan does not say which program it came from, so it is spared for as long as a
/// program that began before its birth still runs. Safe to use from any thread.
class Orphanage {
 public:
  using Ticket = std::multiset<std::uint64_t>::const_iterator;

  Orphanage();

  /// Call before starting a program.
  Ticket enter();

  /// Call when the program has been waited for. Ends every orphan that no program can claim.
  void leave(Ticket ticket);

  /// The orphans that are surely from the program whose first process is `leader`.
  std::vector<pid_t> orphans_of(pid_t leader) const;

 private:
  mutable std::mutex mutex_;
  std::multiset<std::uint64_t> beginnings_;
  /// Children that a shell started before it became this process, as for `<(...)`.
  std::set<pid_t> inherited_;
};

}  // namespace gridprobe::cli
