#pragma once

#include <cstdint>
#include <memory>

#include "cli/process/orphanage.hpp"
#include "cli/process/process.hpp"

namespace gridprobe::cli {

/// Starts `command`, and hands what it leaves behind to `orphanage`. Requires SIGPIPE to be
/// ignored.
Result<std::unique_ptr<Process>> start_child(const Command& command, std::int64_t stack_bytes,
                                             Orphanage& orphanage);

}  // namespace gridprobe::cli
