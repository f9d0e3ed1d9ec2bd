#pragma once

#include <cstddef>
#include <functional>

namespace gridprobe {

/// The most bytes that `work` holds from `new` at any one time.
std::size_t peak_heap_bytes(const std::function<void()>& work);

}  // namespace gridprobe
