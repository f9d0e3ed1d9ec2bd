#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "brought/package/promise.hpp"
#include "core/formats/json/wire.hpp"
#include "core/play/verdict.hpp"

namespace gridprobe::brought {

/// Programs against tests, of a brought problem or of one of ours.
struct Table {
  struct Entry {
    Verdict verdict = Verdict::accepted;
    int queries = 0;
    std::optional<std::string> score = {};
    GRIDPROBE_FIELDS(verdict, queries, score)
  };

  struct Row {
    std::string name;
    std::optional<Promise> promise = {};
    std::vector<Entry> entries = {};  ///< One for each test.
    GRIDPROBE_FIELDS(name, promise, entries)

    /// The index of the first test that it fails.
    std::optional<std::size_t> first_failure() const;
    Verdict verdict() const;
    /// Whether it keeps its promise. One that makes none should be accepted.
    bool is_as_expected() const;
  };

  struct Column {
    std::string name;
    std::size_t length = 0;  ///< Of the test.
    GRIDPROBE_FIELDS(name, length)
  };

  std::vector<Column> tests;
  std::vector<Row> programs;
  GRIDPROBE_FIELDS(tests, programs)
};

/// The indexes of a few tests that fail every program that any test fails. None can be left out.
std::vector<std::size_t> covering_tests(const Table& table);

/// A line for each program on each test. No spreadsheet takes a name in it for a formula.
std::string write_csv(const Table& table);

}  // namespace gridprobe::brought
