#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "brought/search/table.hpp"
#include "cli/arguments/options.hpp"
#include "cli/brought/court.hpp"

namespace gridprobe::cli {

/// What a table needs of a problem, built in or brought. Programs are numbered as they enter.
class Arena {
 public:
  struct Played {
    brought::Table::Entry entry;
    std::string message;
    std::string link;  ///< Empty if no link can hold the run.
  };

  virtual ~Arena() = default;

  /// Those that play where the user names none.
  virtual std::vector<std::string> own_programs() const = 0;
  virtual Result<brought::Table::Row> enter(const std::string& program) = 0;

  /// Those in a folder, or else the problem's own, which may be none. They are vetted.
  virtual Result<std::vector<TestData>> tests(const std::string& folder) = 0;
  /// The least test that the program fails, or else the one that costs it the most queries.
  virtual Result<TestData> search(std::size_t program) = 0;

  /// Safe from any thread.
  virtual Result<Played> play(std::size_t program, const TestData& test) const = 0;
};

/// A file as it is, and anything else as the words of a command.
std::vector<std::string> words_of_program(const std::string& program);

/// The command `table`.
Result<int> tabulate(Arena& arena, const TableOptions& options);

}  // namespace gridprobe::cli
