#include "brought/package/promise.hpp"

#include <algorithm>
#include <array>

namespace gridprobe::brought {
namespace {

struct Terms {
  std::string_view name;
  std::string_view permitted;
  std::string_view required;
};

constexpr auto folder_terms = std::to_array<Terms>({
    {"accepted", "A", "A"},
    {"partially_accepted", "AWTRM", "AWTRM"},
    {"rejected", "AWTRM", "WTRM"},
    {"wrong_answer", "AW", "W"},
    {"time_limit_exceeded", "AT", "T"},
    {"run_time_error", "ARM", "RM"},
    {"brute_force", "ATRM", "TRM"},
});

constexpr auto legacy_terms = std::to_array<Terms>({
    {"time_limit_exceeded", "AWT", "T"},
    {"run_time_error", "AWTRM", "RM"},
});

constexpr auto tag_terms = std::to_array<Terms>({
    {"main", "A", "A"},
    {"accepted", "A", "A"},
    {"rejected", "AWTRM", "WTRM"},
    {"wrong-answer", "AW", "W"},
    {"presentation-error", "AW", "W"},
    {"time-limit-exceeded", "AT", "T"},
    {"time-limit-exceeded-or-accepted", "AT", "AT"},
    {"time-limit-exceeded-or-memory-limit-exceeded", "ATM", "TM"},
    {"memory-limit-exceeded", "AM", "M"},
});

std::optional<Promise> promise_among(std::span<const Terms> all, std::string_view name) {
  const auto terms = std::ranges::find(all, name, &Terms::name);
  if (terms == all.end()) return std::nullopt;
  return Promise{std::string(name), std::string(terms->permitted), std::string(terms->required)};
}

char letter_of(Verdict verdict) {
  using enum Verdict;
  if (verdict == accepted) return 'A';
  // A judge that cannot see two programs wait for each other lets the time run out.
  if (verdict == time_limit || verdict == idle) return 'T';
  if (verdict == runtime_error) return 'R';
  if (verdict == memory_limit) return 'M';
  return verdict == wrong_answer || verdict == protocol_error ? 'W' : '?';
}

}  // namespace

bool Promise::is_kept_by(std::span<const Verdict> verdicts) const {
  return std::ranges::all_of(verdicts,
                             [&](Verdict v) { return permitted.contains(letter_of(v)); }) &&
         std::ranges::any_of(verdicts, [&](Verdict v) { return required.contains(letter_of(v)); });
}

std::optional<Promise> promise_of_folder(std::string_view folder, bool is_legacy) {
  std::optional<Promise> promise = is_legacy ? promise_among(legacy_terms, folder) : std::nullopt;
  return promise ? promise : promise_among(folder_terms, folder);
}

std::optional<Promise> promise_of_tag(std::string_view tag) {
  return promise_among(tag_terms, tag);
}

}  // namespace gridprobe::brought
