#include "brought/search/hunt.hpp"

#include <algorithm>

#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// A quick pass finds most of what a thorough one would, and leaves it less to do.
constexpr std::array shrinking_passes{8, Hunt::seeds_a_size - 8};

/// Every small size, and then half as much again each time.
std::vector<int> ladder(int least, int most) {
  std::vector<int> sizes;
  for (std::int64_t n = least; n < most; n += n < std::max(least + 4LL, 10LL) ? 1 : (n + 1) / 2) {
    sizes.push_back(static_cast<int>(n));
  }
  sizes.push_back(most);
  return sizes;
}

/// All sizes in a short range, and some of a long one, with both its ends.
std::vector<int> spread(int least, int most) {
  constexpr std::int64_t steps = 12;
  std::set<int> sizes;
  for (std::int64_t step = 0; step <= steps; ++step) {
    sizes.insert(static_cast<int>(least + ((std::int64_t{most} - least) * step / steps)));
  }
  return {sizes.begin(), sizes.end()};
}

void fill_in(std::string& word, std::string_view placeholder, int number) {
  for (auto at = word.find(placeholder); at != std::string::npos; at = word.find(placeholder, at)) {
    word.replace(at, placeholder.size(), std::to_string(number));
  }
}

}  // namespace

std::vector<std::string> generator_words(std::string_view line, Draw draw) {
  std::vector<std::string> found;
  char quote = '\0';
  bool in_word = false;
  for (const char c : line) {
    const bool parts = quote == '\0' && is_space(c);
    if (!std::exchange(in_word, !parts) && !parts) found.emplace_back();
    if (quote == '\0' && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = '\0';
    } else if (!parts) {
      found.back() += c;
    }
  }
  for (std::string& word : found) {
    fill_in(word, "{n}", draw.n);
    fill_in(word, "{seed}", draw.seed);
  }
  return found;
}

std::string name_of_failure(Draw draw) {
  return "found-n" + std::to_string(draw.n) + "-seed" + std::to_string(draw.seed);
}

std::optional<Draw> failure_named(std::string_view name) {
  const std::vector<std::string_view> parts = split(name.substr(name.rfind('/') + 1), '-');
  if (parts.size() != 3 || parts[0] != "found" || !parts[1].starts_with('n') ||
      !parts[2].starts_with("seed")) {
    return std::nullopt;
  }
  const std::optional<int> n = parse_integer(parts[1].substr(1));
  const std::optional<int> seed = parse_integer(parts[2].substr(4));
  return n && seed ? std::optional(Draw{*n, *seed}) : std::nullopt;
}

Hunt::Hunt(const HuntOptions& options)
    : has_max_n_(options.max_n.has_value()),
      has_seed_(options.generator.contains("{seed}")),
      next_seed_(((options.seed % 1000 + 999) % 1000 * 1'000'000) + 1) {
  const int least = options.min_n.value_or(std::min(options.max_n.value_or(1), 1));
  const int most = std::max(options.max_n.value_or(usual_max_n), least);
  sizes_ = options.generator.contains("{n}") ? ladder(least, most) : std::vector{0};
  bag_.failure = options.failure;
  length_ = options.length;
  bag_.failure ? begin_shrinking() : sweep();
}

void Hunt::deal(std::span<const int> sizes, auto seeds_for) {
  for (const int n : sizes) {
    for (int count = seeds_for(n); count > 0; --count) round_.draws.push_back({n, next_seed_++});
  }
}

void Hunt::sweep() {
  // The first sweep reaches the largest size soon. Later ones dwell on the cheap sizes.
  const bool is_first = ++sweeps_ == 1;
  deal(sizes_, [&](int n) { return is_first ? 3 : std::clamp(200 / std::max(n, 1), 2, 16); });
}

void Hunt::review_refusals(std::span<const Attempt> attempts) {
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (attempts[i].luck != Luck::refused) valid_sizes_.insert(round_.draws[i].n);
  }
  for (std::size_t i = 0; i < attempts.size() && !bag_.refusal; ++i) {
    if (attempts[i].luck != Luck::refused) continue;
    const int n = round_.draws[i].n;
    if (valid_sizes_.empty() || valid_sizes_.contains(n) ||
        (has_max_n_ && n > *valid_sizes_.begin())) {
      bag_.refusal = round_.draws[i];
    } else if (std::erase(sizes_, n) > 0) {
      bag_.skipped_sizes.push_back(n);
    }
  }
}

void Hunt::begin_shrinking() {
  round_.shrinking = true;
  bag_.found_n = bag_.failure->n;
  floor_ = sizes_.front();
  shrink();
}

void Hunt::shrink() {
  const int n = bag_.failure->n;
  for (; pass_ < std::ssize(shrinking_passes); ++pass_, floor_ = sizes_.front()) {
    if (floor_ >= n) continue;
    deal(spread(floor_, n - 1), [&](int) { return has_seed_ ? shrinking_passes[pass_] : 2; });
    return;
  }
  if (pass_++ > std::ssize(shrinking_passes)) {
    bag_.shrunk_fully = true;
    return;
  }
  deal(std::array{n}, [](int) { return seeds_a_size; });
  round_.shorter_than = length_;
}

void Hunt::give(std::span<const Attempt> attempts) {
  attempts = attempts.first(std::min(attempts.size(), round_.draws.size()));
  const bool failed = !attempts.empty() && attempts.back().luck == Luck::failed;
  if (!round_.shrinking) {
    review_refusals(attempts);
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      if (attempts[i].luck == Luck::refused) continue;
      ++bag_.tested;
      bag_.largest_n = std::max(bag_.largest_n, round_.draws[i].n);
    }
  }
  const Round played = std::exchange(round_, {.shrinking = round_.shrinking || failed});
  if (failed) {
    bag_.failure = played.draws[attempts.size() - 1];
    bag_.refusal.reset();
    length_ = attempts.back().length;
  }
  if (played.draws.empty() || bag_.refusal || (!failed && attempts.size() < played.draws.size()))
    return;
  if (!round_.shrinking) return sweep();
  if (!played.shrinking) return begin_shrinking();

  if (!played.shorter_than) {
    for (const Draw& draw : played.draws) floor_ = draw.n < bag_.failure->n ? draw.n + 1 : floor_;
  } else if (attempts.size() < played.draws.size()) {
    round_.draws.assign(played.draws.begin() + std::ssize(attempts), played.draws.end());
    round_.shorter_than = length_;
    return;
  }
  shrink();
}

}  // namespace gridprobe::brought
