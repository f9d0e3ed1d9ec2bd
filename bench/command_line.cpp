// The whole command as a user runs it, each time beside what one would do without it.
// It needs the gridprobe executable in the same folder as this one.

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "cli/contestants.hpp"
#include "cli/process/descriptor.hpp"

namespace gridprobe::cli {
namespace {

std::string build_folder() { return std::filesystem::read_symlink("/proc/self/exe").parent_path(); }

std::string gridprobe() { return build_folder() + "/gridprobe"; }

std::string contestant(const std::string& problem) {
  const auto this_file = std::filesystem::path(build_folder()) / __FILE__;
  return compile_contestant(this_file.parent_path().parent_path(), build_folder(), problem);
}

pid_t spawn(std::vector<std::string> words, const std::array<int, 2>& input_and_output) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input_and_output[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, input_and_output[1], STDOUT_FILENO);
  pid_t child = -1;
  posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return child;
}

void await(benchmark::State& state, pid_t child) {
  int status = -1;
  if (child > 0) waitpid(child, &status, 0);
  if (status != 0) state.SkipWithError("a command failed; is gridprobe built?");
}

void time_command(benchmark::State& state, const std::vector<std::string>& words, int items) {
  const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
  for (auto _ : state) await(state, spawn(words, {nowhere.number(), nowhere.number()}));
  state.SetItemsProcessed(state.iterations() * items);
}

/// The contestant's count on Palindromic Paths at n = 49, whatever the grid.
constexpr int round_trips = 2400;

void run_with_program(benchmark::State& state) {
  const std::string problem = "palindromic-paths";
  time_command(state,
               {gridprobe(), "run", problem, "#p=" + problem + "&n=49", "--", contestant(problem)},
               round_trips);
}

void run_baseline_pipe_echo(benchmark::State& state) {
  for (auto _ : state) {
    std::array<int, 2> there{};
    std::array<int, 2> back{};
    bool works = pipe2(there.data(), O_CLOEXEC) == 0 && pipe2(back.data(), O_CLOEXEC) == 0;
    const pid_t echo = spawn({"cat"}, {there[0], back[1]});
    std::array<char, 14> line{"? 11 1 11 13\n"};
    for (int trip = 0; works && trip < round_trips; ++trip) {
      works = write(there[1], line.data(), line.size()) > 0 &&
              read(back[0], line.data(), line.size()) > 0;
    }
    for (const int end : {there[0], there[1], back[0], back[1]}) close(end);
    await(state, works ? echo : -1);
  }
  state.SetItemsProcessed(state.iterations() * round_trips);
}

/// Fewer than Down or Right has of size 4, so both sides play grids of about that size.
constexpr int grids = 300;

void stress_with_program(benchmark::State& state) {
  time_command(state,
               {gridprobe(), "stress", "down-or-right", "--jobs", "2", "--cases",
                std::to_string(grids), "--", contestant("down-or-right")},
               grids);
}

void stress_baseline_shell_loop(benchmark::State& state) {
  constexpr const char* loop = R"(set -e; folder=$(mktemp -d); cd "$folder"; mkfifo pipe
    for seed in $(seq "$3"); do
      "$1" gen down-or-right --n 4 --seed "$seed" >grid
      "$2" <pipe | "$1" interactor down-or-right --testlib grid output >pipe 2>message
    done
    rm -r "$folder")";
  time_command(
      state,
      {"sh", "-c", loop, "sh", gridprobe(), contestant("down-or-right"), std::to_string(grids)},
      grids);
}

BENCHMARK(run_with_program)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(run_baseline_pipe_echo)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(stress_with_program)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(stress_baseline_shell_loop)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridprobe::cli
