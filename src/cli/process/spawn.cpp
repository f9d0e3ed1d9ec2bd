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
  if (kernel::private_pipe(ends) != 0) return false;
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

/// Runs in the child: system calls only. Returns only if `exec` fails.
void become(const Command& command, char* const* arguments, const Streams& streams,
            rlim_t stack_bytes) {
  setpgid(0, 0);
  dup2(streams.input.number(), STDIN_FILENO);
  dup2(streams.output.number(), STDOUT_FILENO);
  dup2(streams.errors.number(), STDERR_FILENO);
  set_soft_limit(RLIMIT_STACK, stack_bytes);
  set_soft_limit(RLIMIT_CORE, 0);
  signal(SIGPIPE, SIG_DFL);
  if (!command.folder.empty() && chdir(command.folder.c_str()) != 0) return;
  execv(command.path.c_str(), arguments);
}

/// `posix_spawn` can neither set limits nor have the child killed when we die.
std::expected<pid_t, int> spawn(const Command& command, const Streams& streams,
                                std::int64_t stack_bytes) {
  std::vector<char*> arguments;
  arguments.reserve(command.words.size() + 1);
  for (const std::string& word : command.words)
    arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  // A successful `exec` closes this pipe, and a failed one leaves its `errno` there.
  Descriptor listener;
  Descriptor reporter;
  if (!open_pipe(listener, reporter)) return std::unexpected(errno);
  const pid_t child = kernel::fork_into([&] {
    become(command, arguments.data(), streams, static_cast<rlim_t>(stack_bytes));
    const int error = errno;
    [[maybe_unused]] const ssize_t count = write(reporter.number(), &error, sizeof error);
  });
  if (child < 0) return std::unexpected(errno);
  reporter.close();

  int error = 0;
  while (read(listener.number(), &error, sizeof error) < 0 && errno == EINTR) {
  }
  if (error == 0) return child;
  waitpid(child, nullptr, 0);
  return std::unexpected(error);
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
