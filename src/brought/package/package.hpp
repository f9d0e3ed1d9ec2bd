#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "brought/package/files.hpp"
#include "brought/package/promise.hpp"
#include "brought/picture/reading.hpp"
#include "brought/run/convention.hpp"
#include "core/formats/json/wire.hpp"

// What the files of a brought problem are for. docs/own-problem.md describes the layouts.

namespace gridprobe::brought {

enum class Layout : std::uint8_t { loose, kattis, polygon };
inline constexpr auto layout_names =
    std::to_array<std::string_view>({"loose", "kattis", "polygon"});
constexpr Names names_of(Layout /*any*/) { return layout_names; }

/// One source file, or a folder of them.
struct Program {
  std::string path;                  ///< A folder's ends in '/'.
  std::vector<std::string> sources;  ///< The one that starts it comes first.
  bool scripted = false;             ///< Its folder has a `build` or a `run` script.
  GRIDPROBE_FIELDS(path, sources, scripted)

  /// What a generator's command line calls it.
  std::string_view name() const;
};

struct Submission {
  Program program;
  std::optional<Promise> promise = {};
  GRIDPROBE_FIELDS(program, promise)

  /// Its path, less the folder that holds them all.
  std::string label() const;
};

struct Test {
  std::string name;
  std::string input = {};    ///< Its path, or empty where `command` makes it.
  std::string answer = {};   ///< Its path, if it has one.
  std::string command = {};  ///< A generator's name and its arguments.
  std::vector<std::string> interactor_arguments = {};
  std::vector<std::string> validator_arguments = {};
  GRIDPROBE_FIELDS(name, input, answer, command, interactor_arguments, validator_arguments)
};

/// What neither Kattis nor Polygon has a place for, and what overrides them.
struct Settings {
  Convention convention = Convention::testlib;
  int milliseconds = 2000;
  int megabytes = 256;
  std::string generator = {};  ///< A name and arguments, in which {n} and {seed} are filled in.
  std::optional<int> min_n = {};
  std::optional<int> max_n = {};
  Reading reading = {};
  GRIDPROBE_FIELDS(convention, milliseconds, megabytes, generator, min_n, max_n, reading)
};

struct Package {
  Layout layout = Layout::loose;
  std::string title = {};  ///< It may be empty.
  Settings settings = {};
  Program interactor = {};
  std::optional<Program> checker = {};
  std::vector<Program> validators = {};
  std::vector<Program> generators = {};
  std::vector<Submission> submissions = {};  ///< The correct ones first.
  std::vector<Test> tests = {};              ///< The samples first.
  std::vector<std::string> ignored = {};     ///< Validators in a language that we cannot run.
  std::string settings_path = {};            ///< Where `Settings` are kept, or would be.
  std::string tests_folder = {};             ///< Where a new test goes.
  std::string solutions_folder = {};         ///< Where a new solution goes.
  GRIDPROBE_FIELDS(layout, title, settings, interactor, checker, validators, generators,
                   submissions, tests, ignored, settings_path, tests_folder, solutions_folder)

  /// By the first word of a command line: its name, with or without its extension. It may be null.
  const Program* generator_named(std::string_view word) const;
};

/// Of tests and headers it looks only at the paths.
Result<Package> read_package(const Files& files);

/// The tests among files that have no layout: NAME.in, and whatever is in a folder named tests.
/// With `any_name`, so is NAME or NAME.txt anywhere.
std::vector<Test> loose_tests(const Files& files, bool any_name = false);

/// The text for `Package::settings_path`.
std::string write_settings(const Settings& settings);

}  // namespace gridprobe::brought
