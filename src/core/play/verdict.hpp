#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/scene_names.hpp"
#include "core/words/text.hpp"

namespace gridprobe {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  invalid_query,
  query_limit,
  protocol_error,
  idle,
  time_limit,
  memory_limit,
  runtime_error,
  compile_error,
  browser_limit,
  // Only a brought problem has these, and neither is the solution's fault.
  judge_error,
  invalid_test,
};

/// The name in JSON and in the page API, such as "wrong-answer".
std::string_view name_of(Verdict verdict);
Names names_of(Verdict any);

/// Our heading for the verdict.
Text title_of(Verdict verdict);

/// What the problem's own contest would call it. Empty where the contest has no such verdict.
Text contest_title_of(Verdict verdict);

/// Why a player stopped, where the rules of the problem did not stop it.
struct Ending {
  enum class Cause : std::uint8_t {
    pending,        ///< It has not: a game by hand, or a log that breaks off.
    exited,         ///< It finished by itself, with or without an answer.
    bad_verb,       ///< `detail` is the word that starts neither a query nor an answer.
    bad_number,     ///< `detail` is the word that stands for a number.
    huge_number,    ///< `detail` is the number.
    long_word,      ///< `detail` is its start.
    output_flood,   ///< `detail` is the limit, such as "64 MB".
    idle,           ///< Both sides wait. `detail` is the message that it has begun, if any.
    time_limit,     ///< `detail` is the limit, such as "1 s".
    memory_limit,   ///< `detail` is the limit, such as "256 MB".
    crashed,        ///< `detail` is the signal, exit code, trap or exception.
    compile_error,  ///< `detail` is the compiler's first error.
    browser_limit,  ///< `detail` is what the browser could not give.
  };

  Cause cause = Cause::pending;
  std::string detail = {};

  bool operator==(const Ending&) const = default;
};

/// The name in links and saved runs, such as "bad-verb", and back.
std::string_view name_of(Ending::Cause cause);
Names names_of(Ending::Cause any);
std::optional<Ending::Cause> cause_named(std::string_view name);

/// Whether the judge stopped the player at a word that it could not read.
bool is_bad_word(Ending::Cause cause);

/// The verdict on a player that stops for this cause before its last answer.
Verdict verdict_for(Ending::Cause cause);

}  // namespace gridprobe
