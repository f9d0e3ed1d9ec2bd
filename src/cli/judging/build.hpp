#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/io/files.hpp"
#include "cli/judging/language.hpp"
#include "cli/process/process.hpp"

namespace gridprobe::cli {

/// A program that is ready to be run any number of times, unless it did not compile.
struct Build {
  Command command = {};
  std::optional<std::string> error = {};  ///< The compiler's first.
  TemporaryFolder folder = {};            ///< Holds what the compiler made.
};

/// Makes a program of a source file, with the machine's own tools. `extras` follow it on a
/// compiler's command line. What a compiler says of a file that it refuses goes to stderr. Fails if
/// a tool is missing, or if the launcher is interrupted.
Result<Build> build(const Language& language, const std::string& source,
                    std::span<const std::string> extras, Launcher& launcher);

/// A command, or one source file as a judge with that macro would compile it.
Result<Build> build_solution(std::span<const std::string> words, std::string_view macro,
                             Launcher& launcher);

}  // namespace gridprobe::cli
