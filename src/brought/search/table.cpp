#include "brought/search/table.hpp"

#include <algorithm>
#include <span>

#include "brought/run/ruling.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// Whether the test has shown a fault of the program's.
bool catches(const Table::Row& program, std::size_t test) {
  const Verdict verdict = program.entries[test].verdict;
  return verdict != Verdict::accepted && verdict != Verdict::compile_error &&
         verdict != Verdict::browser_limit && !is_judges_fault(verdict);
}

std::ptrdiff_t count_caught(const Table& table, std::span<const std::size_t> tests) {
  return std::ranges::count_if(table.programs, [&](const Table::Row& program) {
    return std::ranges::any_of(tests, [&](std::size_t test) { return catches(program, test); });
  });
}

std::string csv_text(std::string_view text) {
  const std::string_view start = trim(text).substr(0, 1);
  const bool is_formula = start.find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  std::string field = is_formula ? "\"'" : "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

}  // namespace

std::optional<std::size_t> Table::Row::first_failure() const {
  const auto failure = std::ranges::find_if(
      entries, [](const Entry& entry) { return entry.verdict != Verdict::accepted; });
  if (failure == entries.end()) return std::nullopt;
  return static_cast<std::size_t>(failure - entries.begin());
}

Verdict Table::Row::verdict() const {
  const std::optional<std::size_t> failure = first_failure();
  return failure ? entries[*failure].verdict : Verdict::accepted;
}

bool Table::Row::is_as_expected() const {
  if (!promise) return !first_failure();
  std::vector<Verdict> verdicts(entries.size());
  std::ranges::transform(entries, verdicts.begin(), &Entry::verdict);
  return promise->is_kept_by(verdicts);
}

std::vector<std::size_t> covering_tests(const Table& table) {
  std::vector<std::size_t> shortest_first(table.tests.size());
  for (std::size_t test = 0; test < shortest_first.size(); ++test) shortest_first[test] = test;
  std::ranges::stable_sort(shortest_first, {},
                           [&](std::size_t test) { return table.tests[test].length; });

  const std::ptrdiff_t wrong = count_caught(table, shortest_first);
  std::vector<std::size_t> kept;
  while (count_caught(table, kept) < wrong) {
    kept.push_back(*std::ranges::max_element(shortest_first, {}, [&](std::size_t test) {
      std::vector<std::size_t> more = kept;
      more.push_back(test);
      return count_caught(table, more);
    }));
  }
  // Later choices may have made an early one needless.
  for (const std::size_t test : std::vector(kept)) {
    std::vector<std::size_t> fewer = kept;
    std::erase(fewer, test);
    if (count_caught(table, fewer) == wrong) kept = std::move(fewer);
  }
  std::ranges::sort(kept);
  return kept;
}

std::string write_csv(const Table& table) {
  // Without the byte order mark, Excel reads the names in a code page.
  std::string text = "\xef\xbb\xbfprogram,test,verdict,queries,score,promise\r\n";
  for (const Table::Row& program : table.programs) {
    for (std::size_t test = 0; test < program.entries.size(); ++test) {
      const auto& [verdict, queries, score] = program.entries[test];
      text += join(std::vector{csv_text(program.name), csv_text(table.tests[test].name),
                               std::string(name_of(verdict)), std::to_string(queries),
                               score.value_or(""), program.promise ? program.promise->name : ""},
                   ",");
      text += "\r\n";
    }
  }
  return text;
}

}  // namespace gridprobe::brought
