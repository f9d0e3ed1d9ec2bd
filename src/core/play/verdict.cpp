#include "core/play/verdict.hpp"

#include <array>
#include <utility>

namespace gridprobe {
namespace {

constexpr auto verdict_names = std::to_array<std::string_view>(
    {"accepted", "wrong-answer", "invalid-query", "query-limit", "protocol-error", "idle",
     "time-limit", "memory-limit", "runtime-error", "compile-error", "browser-limit", "judge-error",
     "invalid-test"});
static_assert(verdict_names.size() == std::to_underlying(Verdict::invalid_test) + 1);

constexpr auto cause_names = std::to_array<std::string_view>(
    {"pending", "exited", "bad-verb", "bad-number", "huge-number", "long-word", "output-flood",
     "idle", "time-limit", "memory-limit", "crashed", "compile-error", "browser-limit"});
static_assert(cause_names.size() == std::to_underlying(Ending::Cause::browser_limit) + 1);

}  // namespace

std::string_view name_of(Verdict verdict) { return verdict_names[std::to_underlying(verdict)]; }

Names names_of(Verdict /*any*/) { return verdict_names; }

Text title_of(Verdict verdict) { return Text::keyed("verdict.", name_of(verdict)); }

Text contest_title_of(Verdict verdict) { return Text::keyed("contest.", name_of(verdict)); }

std::string_view name_of(Ending::Cause cause) { return name_in(cause_names, cause); }

Names names_of(Ending::Cause /*any*/) { return cause_names; }

std::optional<Ending::Cause> cause_named(std::string_view name) {
  Ending::Cause cause{};
  return choose(cause_names, name, cause) ? std::optional(cause) : std::nullopt;
}

bool is_bad_word(Ending::Cause cause) {
  using enum Ending::Cause;
  return cause == bad_verb || cause == bad_number || cause == huge_number || cause == long_word;
}

Verdict verdict_for(Ending::Cause cause) {
  using enum Ending::Cause;
  switch (cause) {
    case huge_number:
      return Verdict::invalid_query;
    case idle:
      return Verdict::idle;
    case time_limit:
      return Verdict::time_limit;
    case memory_limit:
      return Verdict::memory_limit;
    case crashed:
      return Verdict::runtime_error;
    case compile_error:
      return Verdict::compile_error;
    case browser_limit:
      return Verdict::browser_limit;
    default:
      return Verdict::protocol_error;
  }
}

}  // namespace gridprobe
