// Linked into every user's program. It makes output buffer as it does with glibc and libstdc++ on a
// pipe, so that a missing flush hangs here too, and it tells the host why a program is stopping.

#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <utility>

#include <gridprobe/host.h>

namespace {

constexpr int stdio_buffer_size = 4096 + 8;  // musl keeps eight bytes for ungetc.
constexpr int stream_buffer_size = 8191;
constexpr unsigned blocks_per_checkpoint = 1 << 14;

class PipeOutput : public std::streambuf {
 public:
  PipeOutput() { setp(buffer_, buffer_ + stream_buffer_size); }

 private:
  int sync() override {
    if (pptr() > buffer_) write(STDOUT_FILENO, buffer_, pptr() - buffer_);
    setp(buffer_, buffer_ + stream_buffer_size);
    return 0;
  }

  int overflow(int character) override {
    sync();
    return character == EOF ? 0 : sputc(traits_type::to_char_type(character));
  }

  char buffer_[stream_buffer_size];
};

class PipeInput : public std::streambuf {
  int underflow() override {
    const ssize_t count = read(STDIN_FILENO, buffer_, stream_buffer_size);
    if (count <= 0) return EOF;
    setg(buffer_, buffer_, buffer_ + count);
    return traits_type::to_int_type(buffer_[0]);
  }

  char buffer_[stream_buffer_size];
};

PipeOutput* unsynced_output = nullptr;

// musl would flush the first line by itself, which hides a missing flush.
[[gnu::constructor(101)]] void buffer_stdout_fully() {
  static char buffer[stdio_buffer_size];
  std::setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

[[gnu::destructor(101)]] void flush_unsynced_output() {
  if (unsynced_output != nullptr) unsynced_output->pubsync();
}

}  // namespace

extern "C" {

// std::ios_base::sync_with_stdio. libc++ ignores it; libstdc++ gives the streams their own buffers.
bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool synced) {
  const bool was_synced = unsynced_output == nullptr;
  if (was_synced && !synced) {
    unsynced_output = new PipeOutput;
    std::cout.rdbuf(unsynced_output);
    std::cin.rdbuf(new PipeInput);
  }
  return was_synced;
}

// Every basic block calls this, in a program that is compiled with checkpoints.
void __sanitizer_cov_trace_pc() {
  static unsigned blocks = 0;
  if (++blocks % blocks_per_checkpoint == 0) gridprobe_host::checkpoint();
}

extern char __heap_end;

// The C library's would always grow the memory, which may have room left from an earlier run.
void* __wrap_sbrk(intptr_t increment) {
  constexpr std::int64_t page = 65536;
  static char* end = &__heap_end;
  const std::int64_t wanted = std::int64_t{increment} + reinterpret_cast<std::uintptr_t>(end);
  const std::int64_t lacking = ((wanted + page - 1) / page) - __builtin_wasm_memory_size(0);
  if (increment < 0 || (lacking > 0 && __builtin_wasm_memory_grow(0, lacking) == SIZE_MAX)) {
    gridprobe_host::out_of_memory();
  }
  return std::exchange(end, end + increment);
}

FILE* __real_freopen(const char* path, const char* mode, FILE* stream);

// Linked in debug mode, where a contestant's template would turn to files on their own disk.
FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {
  const bool is_standard = stream == stdin || stream == stdout || stream == stderr;
  return is_standard ? stream : __real_freopen(path, mode, stream);
}

// The C library would let a program with no `main` link. This is kept only in such a program.
int missing_main(int count, char** arguments) __asm__("main");
[[gnu::weak]] int __main_argc_argv(int count, char** arguments) {
  return missing_main(count, arguments);
}

void __assert_fail(const char* condition, const char*, int line, const char*) {
  char message[256];
  std::snprintf(message, sizeof message, "%d:assert(%s)", line, condition);
  gridprobe_host::aborted(message);
}

// libc++abi's last words: a failed `new`, or a call of a pure virtual function.
void __wrap___abort_message(const char* message, ...) { gridprobe_host::aborted(message); }

}  // extern "C"
