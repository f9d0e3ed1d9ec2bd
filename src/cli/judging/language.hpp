#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/process/process.hpp"

// What the command knows of programming languages.

namespace gridprobe::cli {

struct Language {
  std::string_view programs;    ///< Its interpreters and launchers, without version numbers.
  std::string_view extensions;  ///< Those of its source files.
  std::string_view signature;   ///< Bytes that its compiled programs hold.
  std::string_view build;       ///< The compiler's words, before its output and the source.
  std::string_view launch;      ///< The words before a source file, or before Java's classes.
  Duration startup;
  std::string_view flush;
  std::string_view reads_all;         ///< The usual way to read to the end of the input.
  std::string_view debug_build = {};  ///< As `build`, for gdb. Only C and C++ have one.

  bool is_c_family() const { return !debug_build.empty(); }
  bool has_classes() const { return !build.empty() && !launch.empty(); }
};

/// Null for a file of any other kind.
const Language* language_of_source(std::string_view path);

/// Null unless these words are one source file that is no program by itself.
const Language* language_of_lone_source(std::span<const std::string> words);

/// The command for these words, or why it cannot be run and what to type instead.
Result<Command> resolve_command(std::span<const std::string> words);

/// What the problem's judge would add to a compiler's command, after the source. `macro` is as
/// in `Budget`.
std::vector<std::string> judges_options(const Language& language, std::string_view macro);

/// What to type, to have the program that these words name read the file `replies`.
std::string debug_command(std::string_view macro, std::span<const std::string> words,
                          const std::string& replies);

/// How to read and flush in the language of a program, told from its executables (the innermost
/// last).
std::string idle_advice(std::span<const std::string> executables);

/// The most CPU time that these executables may spend, uncounted, before the program first reads.
Duration startup_allowance(std::span<const std::string> executables);

}  // namespace gridprobe::cli
