#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/words/text.hpp"

// All that the command needs of the system to run a program. This folder provides it for POSIX,
// with the help of kernel.hpp for what POSIX cannot do.

namespace gridprobe::cli {

using Duration = std::chrono::microseconds;

struct Command {
  std::string path;                ///< The file to execute.
  std::vector<std::string> words;  ///< As typed, the program's name first.
  std::string folder = {};         ///< Where it runs, if not where we do.
};

/// What a program is doing, taking all its threads and children together.
enum class Activity : std::uint8_t {
  running,   ///< Something has the processor, or is queueing for it.
  sleeping,  ///< It waits for time to pass, or for something that is not its input.
  unknown,   ///< It may be waiting for input, as event loops do.
  reading,   ///< It waits for input, and nothing else can wake it.
};

struct Observation {
  Activity activity = Activity::unknown;
  Duration cpu = {};
  std::int64_t resident_bytes = 0;
  /// Changes whenever one of the program's own threads runs.
  std::uint64_t heartbeat = 0;
  /// The files that its processes execute, parents before children.
  std::vector<std::string> executables = {};
};

struct Exit {
  std::string failure;             ///< The signal or exit code in words. Empty for exit code 0.
  std::optional<int> status = {};  ///< Absent after a signal.
  Duration cpu = {};
  std::int64_t peak_resident_bytes = 0;  ///< 0 where the system cannot tell.
};

/// A running program with pipes on its three streams. Destroying it leaves nothing of it running.
class Process {
 public:
  /// What has happened since the last wait. The views last until the next one.
  struct News {
    std::string_view errors;  ///< Written before `output`, if the program waits for its replies.
    std::string_view output;
    bool output_closed = false;
    bool exited = false;  ///< Set once all that it wrote has been handed over.
  };

  virtual ~Process() = default;

  /// Never blocks: what the pipe has no room for is sent during later waits.
  virtual void send(std::string_view bytes) = 0;
  /// The program reads the end of its input after all that was sent.
  virtual void close_input() = 0;
  virtual bool has_unread_input() const = 0;

  virtual News wait(Duration timeout) = 0;
  /// For this and another process of the same launcher at once. Requires that neither has exited.
  virtual std::pair<News, News> wait_with(Process& other, Duration timeout) = 0;
  /// Pages that its processes share are slow to find, so a total of up to `max_bytes` may count
  /// them more than once.
  virtual Observation observe(std::int64_t max_bytes) const = 0;

  /// Kills whatever is left of the program and its children. Call it once, last.
  virtual Exit finish() = 0;
};

/// Starts programs, from any thread. While one exists, Ctrl-C and its kin only set `interrupted`,
/// so that children are ended first; destroying it then delivers the signal. Make one at a time.
class Launcher {
 public:
  static std::unique_ptr<Launcher> create();
  virtual ~Launcher() = default;

  /// The process must not outlive the launcher, or the thread that started it.
  virtual Result<std::unique_ptr<Process>> start(const Command& command,
                                                 std::int64_t stack_bytes) = 0;

  virtual bool interrupted() const = 0;
};

/// The file that a shell would execute for `name`.
std::optional<std::string> find_executable(const std::string& name);

/// How many processors this process may use.
int usable_processors();

}  // namespace gridprobe::cli
