#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "core/words/text.hpp"

namespace gridprobe::cli {

/// `work(0)`, `work(1)`, … on `jobs` threads, as far as the first result for which `is_last` holds.
/// That prefix is the same for any number of threads. Fails as the first of it does.
template <class T>
Result<std::vector<T>> in_parallel(std::size_t count, int jobs, auto work, auto is_last) {
  std::vector<std::optional<Result<T>>> results(count);
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t index = 0; (index = next++) < count;) {
      const Result<T>& result = results[index].emplace(work(index));
      if (!result || is_last(*result)) next = count;
    }
  };
  std::vector<std::thread> helpers;
  while (helpers.size() + 1 < std::min(static_cast<std::size_t>(jobs), count))
    helpers.emplace_back(take_turns);
  take_turns();
  for (std::thread& helper : helpers) helper.join();

  std::vector<T> prefix;
  for (std::optional<Result<T>>& result : results) {
    if (!*result) return std::unexpected(result->error());
    if (is_last(prefix.emplace_back(std::move(**result)))) break;
  }
  return prefix;
}

}  // namespace gridprobe::cli
