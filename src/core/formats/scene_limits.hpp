#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/problem.hpp"
#include "core/scene.hpp"
#include "core/words/text.hpp"

// How much a link or a saved run may hold, so that a small one cannot ask for much memory.

namespace gridprobe {

/// Writers cut a longer caption, list of highlights or detail of an ending; readers refuse one.
inline constexpr std::size_t max_caption_bytes = 2000;
inline constexpr std::size_t max_highlights = 2000;
inline constexpr std::size_t max_detail_bytes = 4096;

/// In all the answers of a run. No judge reads so many.
inline constexpr std::size_t max_answer_bytes = std::size_t{1} << 20U;

/// Writers leave out a longer source; readers refuse one.
inline constexpr std::size_t max_source_bytes = std::size_t{256} << 10U;

/// The source that a link or a saved run of `recording` carries, if any.
const Source* published_source(const Recording& recording);

/// Admits the games of one run, one at a time, within the limits of the problem.
class GameCounter {
 public:
  explicit GameCounter(const Problem& problem) : problem_(&problem) {}

  /// The size of one more game, if it is legal and the run has room for it.
  Result<Size> admit(std::int64_t n, std::int64_t m);
  Result<Size> admit(std::int64_t n) { return admit(n, n); }

 private:
  const Problem* problem_;
  int games_ = 0;
  std::int64_t total_n_ = 0;
};

/// What a game by hand may have for a budget: from what it has asked, to the problem's limit.
Range budgets_for(const Problem& problem, const Run& run);

/// The most queries that a game can record: the limit, and the one that passes it.
std::size_t max_recorded_queries(const Problem& problem, Size size);

/// The most words that a game's answer can record, which may be more than a judge reads.
std::size_t max_recorded_words(const Problem& problem, Size size);

/// How many operands a query that starts as `query` does has in all.
int operand_count(const Problem& problem, Size size, const Query& query);

/// Whether `tag` has the form of a language's code, such as "ko".
bool is_language(std::string_view tag);

/// Why the parts of a scene that was just read do not fit together or pass a limit, if they do.
std::optional<Text> misfit(const Scene& scene);

}  // namespace gridprobe
