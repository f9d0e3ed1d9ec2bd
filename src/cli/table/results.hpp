#pragma once

#include <string>
#include <vector>

#include "cli/table/arena.hpp"

namespace gridprobe::cli {

/// A table, with what only the command knows about it.
struct Results {
  brought::Table table;
  std::vector<Arena::Played> cells;    ///< Program by program.
  std::vector<std::string> kept = {};  ///< The files that --keep wrote.

  const Arena::Played& at(std::size_t program, std::size_t test) const {
    return cells[(program * table.tests.size()) + test];
  }
};

void print_table(const Results& results);
void print_table_json(const Results& results);

}  // namespace gridprobe::cli
