#include "cli/process/spawn.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "cli/process/kernel.hpp"

namespace gridprobe::cli {
namespace {

bool open_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  // If our own streams are closed, a pipe gets their numbers, and the child's dup2 would lose it.
  for (Descriptor* const end : {&reader, &writer}) {
    if (end->number() <= STDERR_FILENO) {
      *end = Descriptor(fcntl(end->number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    }
  }
  return reader.is_open() && writer.is_open();
}

void set_soft_limit(int resource, rlim_t value) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// Runs in the child, on its parent's memory: system calls only. Returns only if `exec` fails.
void become(const char* path, char* const* arguments, const Streams& streams, rlim_t stack_bytes) {
  setpgid(0, 0);
  kernel::die_with_parent();
  dup2(streams.input.number(), STDIN_FILENO);
  dup2(streams.output.number(), STDOUT_FILENO);
  dup2(streams.errors.number(), STDERR_FILENO);
  set_soft_limit(RLIMIT_STACK, stack_bytes);
  set_soft_limit(RLIMIT_CORE, 0);
  signal(SIGPIPE, SIG_DFL);
  execv(path, arguments);
}

/// `posix_spawn` cannot set limits, and `fork` would copy the page tables for every tiny grid.
std::expected<pid_t, int> spawn(const Command& command, const Streams& streams,
                                std::int64_t stack_bytes) {
  std::vector<char*> arguments;
  arguments.reserve(command.words.size() + 1);
  for (const std::string& word : command.words)
    arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  volatile int exec_error = 0;
  const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (child == 0) {
    become(command.path.c_str(), arguments.data(), streams, static_cast<rlim_t>(stack_bytes));
    exec_error = errno;
    _exit(127);
  }
  if (child < 0) return std::unexpected(errno);
  if (exec_error == 0) return child;
  waitpid(child, nullptr, 0);
  return std::unexpected(int{exec_error});
}

std::unexpected<Text> cannot_start(const Command& command, int error) {
  std::string reason = std::strerror(error);
  // The file itself was found, so it is what the file asks for that is missing.
  if (error == ENOENT)
    reason = "the interpreter on its #! line is missing, or that line ends in CR";
  if (error == ENOEXEC) reason = "it is not a program for this system, and has no #! line";
  return std::unexpected(Text::verbatim("Cannot run " + command.path + ": " + reason + "."));
}

}  // namespace

Result<Spawned> spawn_with_pipes(const Command& command, std::int64_t stack_bytes) {
  Streams ours;
  Streams theirs;
  if (!open_pipe(theirs.input, ours.input) || !open_pipe(ours.output, theirs.output) ||
      !open_pipe(ours.errors, theirs.errors)) {
    return cannot_start(command, errno);
  }
  const std::expected<pid_t, int> child = spawn(command, theirs, stack_bytes);
  if (!child) return cannot_start(command, child.error());
  return Spawned{*child, std::move(ours)};
}

}  // namespace gridprobe::cli
