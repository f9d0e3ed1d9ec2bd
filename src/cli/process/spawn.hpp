#pragma once

#include <sys/types.h>

#include <cstdint>

#include "cli/process/descriptor.hpp"
#include "cli/process/process.hpp"

namespace gridprobe::cli {

struct Streams {
  Descriptor input;
  Descriptor output;
  Descriptor errors;
};

struct Spawned {
  pid_t id;
  Streams streams;  ///< Our ends of its pipes.
};

/// Starts `command` in a process group of its own.
Result<Spawned> spawn_with_pipes(const Command& command, std::int64_t stack_bytes);

}  // namespace gridprobe::cli
