#include <algorithm>
#include <filesystem>
#include <mutex>

#include "cli/brought/account.hpp"
#include "cli/io/console.hpp"
#include "cli/judging/parallel.hpp"
#include "cli/table/results.hpp"

namespace gridprobe::cli {
namespace {

using brought::Table;

/// One of the problem's own that this machine cannot build is left out, with a warning.
Result<std::vector<Table::Row>> enter_programs(Arena& arena, const TableOptions& options) {
  std::vector<Table::Row> rows;
  for (const std::string& program :
       options.programs.empty() ? arena.own_programs() : options.programs) {
    Result<Table::Row> row = arena.enter(program);
    if (!row && !options.programs.empty()) return std::unexpected(row.error());
    row ? rows.push_back(std::move(*row))
        : warn(program + " is left out. " + english(nullptr, row.error()));
  }
  if (rows.empty()) return complaint("Name the programs to judge.");
  return rows;
}

/// A program that fails on a test found for another needs no search of its own.
Result<std::vector<TestData>> search_for_tests(Arena& arena, std::size_t programs) {
  std::vector<TestData> tests;
  for (std::size_t program = 0; program < programs; ++program) {
    bool is_caught = false;
    for (const TestData& test : tests) {
      const Result<Arena::Played> played = arena.play(program, test);
      if (!played) return std::unexpected(played.error());
      is_caught = is_caught || played->entry.verdict != Verdict::accepted;
    }
    if (is_caught) continue;
    Result<TestData> found = arena.search(program);
    if (!found) return std::unexpected(found.error());
    if (std::ranges::find(tests, found->input, &TestData::input) != tests.end()) continue;
    found->name = std::to_string(tests.size() + 1) + '-' + found->name;
    tests.push_back(std::move(*found));
  }
  return tests;
}

/// Never over another file.
Result<std::string> keep_test(const TestData& test, const std::string& folder) {
  std::string name = test.name;
  std::ranges::replace(name, '/', '-');
  std::string base = std::filesystem::path(folder) /
                     (name.ends_with(".txt") ? brought::without_extension(name) : name);
  while (read_file(base + ".in", std::string::npos).value_or(test.input) != test.input) base += '_';
  Result<void> written = write_file_and_folders(base + ".in", test.input);
  if (written && !test.answer.empty()) written = write_file(base + ".ans", test.answer);
  if (!written) return std::unexpected(written.error());
  return base + ".in";
}

Result<Results> play_all(const Arena& arena, std::vector<Table::Row> programs,
                         std::span<const TestData> tests, int jobs) {
  const std::size_t count = programs.size() * tests.size();
  std::mutex mutex;
  StatusLine status;
  const auto play = [&](std::size_t cell) {
    {
      const std::scoped_lock lock(mutex);
      status.show("Run " + std::to_string(cell + 1) + " of " + std::to_string(count));
    }
    return arena.play(cell / tests.size(), tests[cell % tests.size()]);
  };
  auto cells =
      in_parallel<Arena::Played>(count, jobs, play, [](const Arena::Played&) { return false; });
  if (!cells) return std::unexpected(cells.error());
  Results results{{{}, std::move(programs)}, std::move(*cells)};
  for (const TestData& test : tests) results.table.tests.push_back({test.name, test.input.size()});
  for (std::size_t cell = 0; cell < count; ++cell) {
    results.table.programs[cell / tests.size()].entries.push_back(results.cells[cell].entry);
  }
  return results;
}

int exit_status_of(const Results& results) {
  const auto is_void = [](const Arena::Played& cell) {
    return brought::is_judges_fault(cell.entry.verdict);
  };
  if (std::ranges::any_of(results.cells, is_void)) return exit_bad_input;
  return std::ranges::all_of(results.table.programs, &Table::Row::is_as_expected)
             ? exit_done
             : exit_solution_failed;
}

}  // namespace

std::vector<std::string> words_of_program(const std::string& program) {
  std::vector<std::string> parts = brought::generator_words(program);
  if (!file_exists(program) && !parts.empty()) return parts;
  return {program.contains('/') || !find_executable("./" + program) ? program : "./" + program};
}

Result<int> tabulate(Arena& arena, const TableOptions& options) {
  if (auto checked = check_outputs(std::array{options.csv}, options.programs); !checked)
    return std::unexpected(checked.error());
  if (file_exists(options.keep) && !is_folder(options.keep))
    return complaint("--keep takes a folder, and " + shell_word(options.keep) + " is a file.");
  Result<std::vector<TestData>> tests = arena.tests(options.tests);
  if (!tests) return std::unexpected(tests.error());
  Result<std::vector<Table::Row>> programs = enter_programs(arena, options);
  if (!programs) return std::unexpected(programs.error());
  if (tests->empty()) tests = search_for_tests(arena, programs->size());
  if (!tests) return std::unexpected(tests.error());
  Result<Results> results = play_all(arena, std::move(*programs), *tests,
                                     options.search.jobs.value_or(usable_processors()));
  if (!results) return std::unexpected(results.error());

  if (!options.keep.empty()) {
    for (const std::size_t test : covering_tests(results->table)) {
      Result<std::string> path = keep_test((*tests)[test], options.keep);
      if (!path) return std::unexpected(path.error());
      results->kept.push_back(std::move(*path));
    }
    if (results->kept.empty()) warn("No test fails a program, so there is none to keep.");
  }
  if (!options.csv.empty()) {
    if (auto written = write_file(options.csv, write_csv(results->table)); !written)
      return std::unexpected(written.error());
  }
  if (options.csv != "-")
    options.search.report.json ? print_table_json(*results) : print_table(*results);
  return exit_status_of(*results);
}

}  // namespace gridprobe::cli
