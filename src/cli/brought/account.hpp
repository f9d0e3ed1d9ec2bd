#pragma once

#include <string>

#include "cli/brought/court.hpp"
#include "cli/io/report.hpp"

namespace gridprobe::cli {

/// A run on a brought problem, for people and for scripts.
class Account {
 public:
  Account(const Court& court, const Entrant& entrant, const TestData& test,
          const Judgement& judgement)
      : court_(court), entrant_(entrant), test_(test), judgement_(judgement) {}

  int exit_status() const;
  std::string message() const;
  /// Empty if no link can hold the run.
  std::string link(std::string_view base) const;
  RunFiles files() const;

  /// The verdict and its reason, the turns that led to it, and its figures.
  void print(const ReportOptions& options) const;
  /// Adds its fields to an open object, all but `message` and `link`.
  void write(JsonWriter& json, const ReportOptions& options) const;

 private:
  void print_turns(bool verbose) const;

  const Court& court_;
  const Entrant& entrant_;
  const TestData& test_;
  const Judgement& judgement_;
};

}  // namespace gridprobe::cli
