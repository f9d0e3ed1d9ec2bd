#ifndef __linux__

#include "cli/process/kernel.hpp"

namespace gridprobe::cli::kernel {

void adopt_orphans() {}
void die_with_parent() {}
Descriptor watch_exit(pid_t /*child*/) { return {}; }
std::optional<int> allowed_processors() { return std::nullopt; }
std::uint64_t ticks_since_boot() { return 0; }
std::vector<Child> own_children() { return {}; }
Observation observe(std::span<const pid_t> /*roots*/, const Descriptor& /*input*/) { return {}; }

}  // namespace gridprobe::cli::kernel

#endif
