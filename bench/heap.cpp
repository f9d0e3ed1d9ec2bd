#include "heap.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace gridprobe {
namespace {

/// `new` and `delete` can reach nothing but a global.
struct {
  bool is_watched = false;
  std::ptrdiff_t bytes = 0;
  std::ptrdiff_t peak = 0;
} heap;

void count_block(void* block, int sign) {
  if (!heap.is_watched || block == nullptr) return;
  heap.bytes += sign * static_cast<std::ptrdiff_t>(malloc_usable_size(block));
  heap.peak = std::max(heap.peak, heap.bytes);
}

}  // namespace

std::size_t peak_heap_bytes(const std::function<void()>& work) {
  heap = {.is_watched = true};
  work();
  heap.is_watched = false;
  return static_cast<std::size_t>(heap.peak);
}

}  // namespace gridprobe

// Not inline, or GCC would see `free` meet a pointer from `new`.
[[gnu::noinline]] void* operator new(std::size_t size) {
  void* const block = std::malloc(size);
  if (block == nullptr) std::abort();
  gridprobe::count_block(block, 1);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  gridprobe::count_block(block, -1);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
