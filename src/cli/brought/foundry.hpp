#pragma once

#include <optional>
#include <span>
#include <string>

#include "brought/package/package.hpp"
#include "cli/judging/build.hpp"

namespace gridprobe::cli {

/// Makes the programs of a brought problem ready to run. What it compiles for the judge's side is
/// kept in the user's cache, since testlib takes seconds each time.
class Foundry {
 public:
  explicit Foundry(Launcher& launcher) : launcher_(&launcher) {}

  /// Keeps this testlib.h for all programs that lack one, from now on.
  static Result<void> adopt_testlib(const std::string& path);

  /// Writes a package, less its tests, to a temporary folder, where its programs then run.
  Result<void> unpack(const brought::Files& files, const brought::Package& package);

  /// A program of the judge's that the user names: an executable, a command or a source file.
  Result<Build> judges(const std::string& name) const;
  /// Both require `unpack`.
  Result<Build> judges(const brought::Program& program) const;
  Result<Build> submission(const brought::Program& program) const;

 private:
  Result<Build> packaged(const brought::Program& program, bool is_judges) const;
  Result<Build> scripted(const std::string& folder) const;
  Result<Build> cached(const Language& language, const std::string& source,
                       std::vector<std::string> extras) const;

  Launcher* launcher_;
  TemporaryFolder home_;
};

}  // namespace gridprobe::cli
