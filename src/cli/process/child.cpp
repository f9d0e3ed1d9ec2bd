#include "cli/process/child.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "cli/process/descriptor.hpp"
#include "cli/process/kernel.hpp"
#include "cli/process/poller.hpp"
#include "cli/process/spawn.hpp"

namespace gridprobe::cli {
namespace {

/// The largest pipe that a program can ask Linux for, and so the most it can leave unread at exit.
constexpr std::size_t max_pipe_bytes = std::size_t{1} << 20U;

#ifdef __APPLE__
constexpr std::int64_t maxrss_unit = 1;
#else
constexpr std::int64_t maxrss_unit = 1024;
#endif

std::string describe_failure(int status) {
  if (WIFSIGNALED(status)) {
    const int number = WTERMSIG(status);
    return std::string(strsignal(number)) + " (signal " + std::to_string(number) + ").";
  }
  return WEXITSTATUS(status) == 0 ? "" : "exit code " + std::to_string(WEXITSTATUS(status)) + ".";
}

Duration to_duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

/// Appends what a pipe holds, and closes it at its end. Returns whether it may hold more.
bool read_some(Descriptor& pipe, std::string& bytes) {
  if (!pipe.is_open()) return false;
  std::array<char, 65536> buffer;
  const ssize_t count = read(pipe.number(), buffer.data(), buffer.size());
  if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  if (count == 0) pipe.close();
  return count > 0;
}

/// Stops at a pipe's worth, since children of the program may still be writing.
void read_rest(Descriptor& pipe, std::string& bytes) {
  while (bytes.size() <= max_pipe_bytes && read_some(pipe, bytes)) {
  }
}

class Child final : public Process {
 public:
  Child(pid_t id, Streams streams, Orphanage& orphanage, Orphanage::Ticket ticket)
      : id_(id),
        streams_(std::move(streams)),
        exit_watch_(kernel::watch_exit(id)),
        orphanage_(orphanage),
        ticket_(ticket) {
    for (const Descriptor* const pipe : {&streams_.input, &streams_.output, &streams_.errors}) {
      fcntl(pipe->number(), F_SETFL, O_NONBLOCK);
    }
  }

  ~Child() override {
    if (!finished_) finish();
  }

  void send(std::string_view bytes) override {
    if (!streams_.input.is_open()) return;
    unsent_ += bytes;
    write_some();
  }

  void close_input() override {
    closing_input_ = true;
    write_some();
  }

  bool has_unread_input() const override {
    int count = 0;
    return !unsent_.empty() || (ioctl(streams_.input.number(), FIONREAD, &count) == 0 && count > 0);
  }

  News wait(Duration timeout) override {
    std::array<pollfd, watches> watched{};
    watch(watched, timeout);
    poller_.wait(watched, timeout);
    return collect(watched);
  }

  std::pair<News, News> wait_with(Process& process, Duration timeout) override {
    auto& other = static_cast<Child&>(process);
    std::array<pollfd, 2 * watches> watched{};
    const Watched ours = std::span(watched).first<watches>();
    const Watched theirs = std::span(watched).last<watches>();
    watch(ours, timeout);
    other.watch(theirs, timeout);
    poller_.wait(watched, timeout);
    return {collect(ours), other.collect(theirs)};
  }

  Observation observe(std::int64_t max_bytes) const override {
    std::vector<pid_t> roots = orphanage_.orphans_of(id_);
    roots.insert(roots.begin(), id_);
    return kernel::observe(roots, streams_.input, max_bytes);
  }

  Exit finish() override {
    // The leader has not been waited for, so its number cannot have gone to another process.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    int status = 0;
    rusage usage = {};
    while (wait4(id_, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    finished_ = true;
    orphanage_.leave(ticket_);

    // A child starts out with its parent's peak, so only a higher one is its own.
    rusage own_usage = {};
    getrusage(RUSAGE_SELF, &own_usage);
    const bool peak_is_known = usage.ru_maxrss > own_usage.ru_maxrss + (own_usage.ru_maxrss / 8);
    return {describe_failure(status),
            WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt,
            to_duration(usage.ru_utime) + to_duration(usage.ru_stime),
            peak_is_known ? usage.ru_maxrss * maxrss_unit : 0};
  }

 private:
  static constexpr std::size_t watches = 4;
  using Watched = std::span<pollfd, watches>;

  void watch(Watched watched, Duration& timeout) const {
    // With no descriptor to wake us, the exit that follows the end of output is polled for.
    if (!exit_watch_.is_open() && !streams_.output.is_open()) timeout = Duration(1);
    // `poll` looks in this order, so it cannot see a query and miss the remark written before it.
    watched[0] = {streams_.output.number(), POLLIN, 0};
    watched[1] = {streams_.errors.number(), POLLIN, 0};
    watched[2] = {exit_watch_.number(), POLLIN, 0};
    watched[3] = {unsent_.empty() ? -1 : streams_.input.number(), POLLOUT, 0};
  }

  News collect(Watched watched) {
    output_.clear();
    errors_.clear();
    const bool exited = exit_watch_.is_open() ? watched[2].revents != 0 : has_exited();
    if (exited) {
      read_rest(streams_.errors, errors_);
      read_rest(streams_.output, output_);
    } else {
      if (watched[1].revents != 0) read_some(streams_.errors, errors_);
      if (watched[0].revents != 0) read_some(streams_.output, output_);
      if (watched[3].revents != 0) write_some();
    }
    return {errors_, output_, !streams_.output.is_open(), exited};
  }

  void write_some() {
    if (!unsent_.empty()) {
      const std::string_view rest = std::string_view(unsent_).substr(sent_);
      const ssize_t count = write(streams_.input.number(), rest.data(), rest.size());
      const bool is_refused = count < 0 && errno == EPIPE;
      if (count > 0) sent_ += static_cast<std::size_t>(count);
      if (is_refused) closing_input_ = true;
      if (is_refused || sent_ == unsent_.size()) {
        unsent_.clear();
        sent_ = 0;
      }
    }
    if (closing_input_ && unsent_.empty()) streams_.input.close();
  }

  bool has_exited() const {
    siginfo_t info = {};
    waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
  }

  pid_t id_;
  Streams streams_;
  Descriptor exit_watch_;
  Poller poller_;
  Orphanage& orphanage_;
  Orphanage::Ticket ticket_;
  std::string unsent_;    ///< Bounded, as the caller limits what it sends.
  std::size_t sent_ = 0;  ///< Of those bytes.
  std::string output_;
  std::string errors_;
  bool closing_input_ = false;
  bool finished_ = false;
};

}  // namespace

Result<std::unique_ptr<Process>> start_child(const Command& command, std::int64_t stack_bytes,
                                             Orphanage& orphanage) {
  const auto ticket = orphanage.enter();
  Result<Spawned> child = spawn_with_pipes(command, stack_bytes);
  if (child)
    return std::make_unique<Child>(child->id, std::move(child->streams), orphanage, ticket);
  orphanage.leave(ticket);
  return std::unexpected(child.error());
}

}  // namespace gridprobe::cli
