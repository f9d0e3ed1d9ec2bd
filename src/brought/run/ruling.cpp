#include "brought/run/ruling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

using Cause = Ending::Cause;

constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;

/// Python raises these for a fault of the program, whatever its input.
constexpr auto errors_in_any_test =
    std::to_array<std::string_view>({"SyntaxError", "IndentationError", "TabError", "NameError",
                                     "ImportError", "ModuleNotFoundError"});

std::string_view last_line(std::string_view text) {
  text = trim(text);
  return trim(text.substr(text.rfind('\n') + 1));
}

Text quoted(std::string_view words) { return Text::verbatim(excerpt(words, 400)); }

/// `sentence`, and then what a program had to say, if anything.
Text with_words(const Text& sentence, std::string_view words) {
  return words.empty() ? sentence : Text("ruling.says", {sentence, quoted(words)});
}

/// An exception ends Python or Java with status 1, which to testlib is a wrong answer.
bool died_of_exception(const Finish& finish) {
  const std::string_view words = finish.last_words;
  const std::string_view last = last_line(words);
  const std::string_view name = last.substr(0, last.find(':'));
  const bool in_python = words.contains("Traceback (most recent call last)") ||
                         (words.contains("  File \"") && name.ends_with("Error"));
  return finish.exited_with(1) && (in_python || words.contains("Exception in thread \""));
}

/// What went wrong with a program, as a sentence about `who`.
Text mishap(const char* who, const Finish& finish) {
  if (finish.cause == Cause::exited) return {"mishap.status", {who, finish.status}};
  return Text::keyed("mishap.", name_of(finish.cause), {who, quoted(finish.detail)});
}

Ruling judges_mishap(const char* who, const Finish& finish) {
  if (finish.cause == Cause::browser_limit) return {Verdict::browser_limit, mishap(who, finish)};
  const std::string_view words = last_line(finish.last_words);
  if (died_of_exception(finish))
    return {Verdict::judge_error, {"mishap.crashed", {who, quoted(words)}}};
  const bool is_news = words.empty() || !finish.detail.contains(words);
  return {Verdict::judge_error, with_words(mishap(who, finish), is_news ? words : "")};
}

std::optional<std::string> score_in(std::string_view text) {
  const std::string start(trim(text).substr(0, 64));
  char* end = nullptr;
  const double score = std::strtod(start.c_str(), &end);
  if (end == start.c_str() || !std::isfinite(score)) return std::nullopt;
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.12g", score);
  return digits.data();
}

/// The verdict that testlib writes last, which may take several lines.
std::string_view testlib_words(std::string_view text) {
  constexpr auto titles =
      std::to_array<std::string_view>({"ok ", "wrong answer ", "wrong output format ", "FAIL ",
                                       "points ", "partially correct (", "unexpected eof "});
  for (std::string_view rest = trim(text); !rest.empty();) {
    const std::size_t start = rest.rfind('\n') + 1;
    const auto is_title = [&](std::string_view title) {
      return rest.substr(start).starts_with(title);
    };
    if (std::ranges::any_of(titles, is_title)) return trim(trim(text).substr(start));
    rest = rest.substr(0, std::max<std::size_t>(start, 1) - 1);
  }
  return last_line(text);
}

Ruling testlib_ruling(const char* who, const Finish& finish) {
  if (finish.cause != Cause::exited || died_of_exception(finish)) return judges_mishap(who, finish);
  std::string words(testlib_words(finish.last_words));
  std::ranges::replace_if(words, is_space, ' ');
  const auto ruling = [&](Verdict verdict, const char* key) {
    return Ruling{verdict, with_words({key, {who}}, words)};
  };
  const auto scored = [&](std::string_view title) {
    Ruling accepted = ruling(Verdict::accepted, "ruling.scored");
    accepted.score = score_in(words.starts_with(title) ? words.substr(title.size()) : words);
    return accepted;
  };
  // Its exit status is the score plus a base that depends on the build.
  if (words.starts_with("partially correct (")) return scored("partially correct (");
  switch (finish.status) {
    case 0:
      return ruling(Verdict::accepted, "ruling.accepted");
    case 1:
      return ruling(Verdict::wrong_answer, "ruling.rejected");
    case 2:
    case 4:
    case 8:
      return ruling(Verdict::protocol_error, "ruling.unreadable");
    case 7:
      return scored("points ");
    case kattis_accepted:
    case kattis_rejected:
      return {Verdict::judge_error, {"ruling.not_testlib", {who, finish.status}}};
    default:
      break;
  }
  // testlib ends a complaint about a file with that file's path.
  const std::string input = Scratch::in("").input;
  if (finish.status != 3 || !words.ends_with(input + ')')) return judges_mishap(who, finish);
  words = trim(words.substr(0, words.rfind('(')));
  return ruling(Verdict::invalid_test, "ruling.bad_test");
}

Ruling kattis_ruling(const Bout& bout) {
  const char* const who = "who.interactor";
  const Finish& judge = bout.judge;
  const std::string_view words =
      last_line(trim(bout.feedback).empty() ? judge.last_words : bout.feedback);
  if (judge.exited_with(kattis_accepted)) {
    return {Verdict::accepted, with_words({"ruling.accepted", {who}}, words), score_in(bout.score)};
  }
  if (judge.exited_with(kattis_rejected)) {
    return {Verdict::wrong_answer, with_words({"ruling.rejected", {who}}, words)};
  }
  if (judge.exited_with(0)) return {Verdict::judge_error, "ruling.not_kattis"};
  return judges_mishap(who, judge);
}

Ruling deadlock(const Transcript& transcript) {
  const std::optional<Side> speaker = transcript.last_speaker();
  if (!speaker) return {Verdict::idle, "ruling.idle.nobody"};
  const Text words = Text::verbatim(excerpt(last_line(transcript.turns().back().said[*speaker])));
  return {Verdict::idle,
          {*speaker == Side::judge ? "ruling.idle.judge" : "ruling.idle.solution", {words}}};
}

Ruling solutions_mishap(const Finish& solution) {
  const Verdict verdict =
      solution.cause == Cause::exited ? Verdict::runtime_error : verdict_for(solution.cause);
  return {verdict, mishap("who.solution", solution)};
}

}  // namespace

bool approves(Convention convention, const Finish& interactor) {
  if (convention == Convention::kattis) return interactor.exited_with(kattis_accepted);
  return testlib_ruling("", interactor).verdict == Verdict::accepted;
}

Ruling rule_on(Convention convention, const Bout& bout, const Transcript& transcript) {
  const auto& [judge, solution, feedback, score] = bout;
  if (judge.cause == Cause::idle) return deadlock(transcript);
  if (judge.cause == Cause::pending) return solutions_mishap(solution);
  Ruling ruling = convention == Convention::kattis ? kattis_ruling(bout)
                                                   : testlib_ruling("who.interactor", judge);
  const bool solution_failed = solution.cause != Cause::pending && !solution.exited_with(0);
  if (ruling.verdict == Verdict::accepted && solution_failed) {
    ruling = solutions_mishap(solution);
    ruling.message = {"ruling.after_accepted", {ruling.message}};
  } else if (ruling.verdict == Verdict::judge_error && solution.exited_with(0)) {
    ruling.message = {"ruling.after_solution", {ruling.message}};
  }
  return ruling;
}

Ruling rule_on_checker(const Finish& checker, const Ruling& interactors) {
  Ruling ruling = testlib_ruling("who.checker", checker);
  const bool adds_nothing = ruling.verdict == Verdict::accepted && !ruling.score;
  if (adds_nothing && (interactors.score || trim(checker.last_words).empty())) return interactors;
  return ruling;
}

std::optional<Ruling> rule_on_validator(const Finish& validator, bool must_exit_with_42) {
  const char* const who = "who.validator";
  if (validator.exited_with(kattis_accepted)) return std::nullopt;
  if (validator.exited_with(0) && !must_exit_with_42) return std::nullopt;
  // Many a validator objects by a failed assertion.
  const bool objects = validator.cause == Cause::exited || validator.cause == Cause::crashed;
  const std::string_view words = last_line(validator.last_words);
  const auto is_its_error = [&](std::string_view name) { return words.starts_with(name); };
  if (!objects || std::ranges::any_of(errors_in_any_test, is_its_error))
    return judges_mishap(who, validator);
  return Ruling{Verdict::invalid_test,
                with_words({"ruling.bad_test", {who}}, words.empty() ? validator.detail : words)};
}

std::optional<Ruling> rule_on_generator(const Finish& generator) {
  if (generator.exited_with(0)) return std::nullopt;
  return judges_mishap("who.generator", generator);
}

}  // namespace gridprobe::brought
