#include "cli/table/results.hpp"

#include <algorithm>
#include <array>

#include "cli/io/console.hpp"
#include "cli/io/links.hpp"
#include "cli/io/report.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

using brought::Table;

/// In the order of `Verdict`.
constexpr auto short_verdicts = std::to_array<std::string_view>(
    {"OK", "WA", "BAD", "QL", "PE", "IDLE", "TL", "ML", "RE", "CE", "LIMIT", "JUDGE", "TEST"});
static_assert(short_verdicts.size() == std::to_underlying(Verdict::invalid_test) + 1);

constexpr std::size_t programs_across = 10;

std::string column_name(std::size_t program) { return '#' + std::to_string(program + 1); }

std::string cell_text(const Table::Entry& entry) {
  return std::string(name_in(short_verdicts, entry.verdict)) + ' ' + std::to_string(entry.queries) +
         (entry.score ? " (" + *entry.score + ')' : "");
}

/// A row for each test, and a column for each of the programs from `first` on.
void print_cells(const Results& results, std::size_t first) {
  const auto& [tests, programs] = results.table;
  std::size_t margin = 0;
  for (const Table::Column& test : tests) margin = std::max(margin, printable(test.name).size());
  std::vector<std::string> lines{padded("", margin)};
  for (const Table::Column& test : tests) lines.push_back(padded(printable(test.name), margin));

  for (std::size_t program = first; program < std::min(first + programs_across, programs.size());
       ++program) {
    const std::vector<Table::Entry>& entries = programs[program].entries;
    std::size_t width = 0;
    for (const Table::Entry& entry : entries) width = std::max(width, cell_text(entry).size());
    lines.front() += "  " + styled(Style::strong, padded(column_name(program), width));
    for (std::size_t test = 0; test < tests.size(); ++test) {
      const std::string text = padded(cell_text(entries[test]), width);
      lines[test + 1] +=
          "  " + (entries[test].verdict == Verdict::accepted ? text : styled(Style::bad, text));
    }
  }
  for (const std::string& line : lines) print_line(line.substr(0, line.find_last_not_of(' ') + 1));
  print_line("");
}

void print_program(const Results& results, std::size_t program) {
  const Table::Row& row = results.table.programs[program];
  const std::optional<std::size_t> failure = row.first_failure();
  std::string line = english(nullptr, title_of(row.verdict()));
  if (failure) line += " on " + printable(results.table.tests[*failure].name);
  if (row.promise)
    line += (row.is_as_expected() ? ", as promised by " : ", but it promises ") + row.promise->name;
  print_line(styled(Style::strong, padded(column_name(program), 4)) + printable(row.name) + ": " +
             styled(row.is_as_expected() ? Style::good : Style::bad, line + '.'));
  if (!failure || row.is_as_expected()) return;
  const Arena::Played& cell = results.at(program, *failure);
  print_line("    " + cell.message);
  if (is_short(cell.link)) print_line("    " + cell.link);
}

}  // namespace

void print_table(const Results& results) {
  const std::size_t programs = results.table.programs.size();
  for (std::size_t first = 0; first < programs; first += programs_across)
    print_cells(results, first);
  for (std::size_t program = 0; program < programs; ++program) print_program(results, program);
  print_line(
      "\nEach cell has a verdict and the queries used. With --json, it has a link to its replay.");
  if (!results.kept.empty()) print_line("Kept: " + printable(join(results.kept, " ")));
}

void print_table_json(const Results& results) {
  const auto& [tests, programs] = results.table;
  JsonWriter json;
  json.begin_object().key("programs").begin_array();
  for (std::size_t program = 0; program < programs.size(); ++program) {
    const Table::Row& row = programs[program];
    json.begin_object().field("name", row.name).field("verdict", name_of(row.verdict()));
    if (row.promise) json.field("promise", row.promise->name);
    json.field("as_expected", row.is_as_expected()).key("tests").begin_array();
    for (std::size_t test = 0; test < tests.size(); ++test) {
      const auto& [entry, message, link] = results.at(program, test);
      json.begin_object().field("name", tests[test].name).field("verdict", name_of(entry.verdict));
      json.field("queries", entry.queries).field("message", message);
      if (entry.score) json.key("score").raw(*entry.score);
      if (!link.empty()) json.field("link", link);
      json.end();
    }
    json.end().end();
  }
  wire::write(json.end().key("kept"), results.kept);
  print_line(json.end().text());
}

}  // namespace gridprobe::cli
