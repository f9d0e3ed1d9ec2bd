#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cli/process/descriptor.hpp"
#include "cli/process/process.hpp"

// What Linux offers beyond POSIX. Elsewhere each of these does nothing, or finds nothing.

namespace gridprobe::cli::kernel {

/// From now on, a descendant whose parent ends becomes a child of this process.
void adopt_orphans();

/// For a new child: has it killed if its parent dies. Safe between `vfork` and `exec`.
void die_with_parent();

/// A descriptor that becomes readable when `child` exits.
Descriptor watch_exit(pid_t child);

std::optional<int> allowed_processors();

/// The clock by which processes' births are told.
std::uint64_t ticks_since_boot();

struct Child {
  pid_t id;
  pid_t group;
  std::uint64_t birth;
};

/// The children of the main thread, which is the one that adopts.
std::vector<Child> own_children();

/// Looks at `roots` and all their descendants. `input` is the judge's end of their stdin.
Observation observe(std::span<const pid_t> roots, const Descriptor& input);

}  // namespace gridprobe::cli::kernel
