#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "brought/package/package.hpp"
#include "brought/run/replay.hpp"
#include "brought/run/ruling.hpp"
#include "brought/search/hunt.hpp"
#include "cli/arguments/options.hpp"
#include "cli/brought/desks.hpp"
#include "cli/brought/duel.hpp"
#include "cli/brought/foundry.hpp"

namespace gridprobe::cli {

/// A test's texts, where `brought::Test` has their paths.
struct TestData {
  std::string name;
  std::string input;
  std::string answer = {};
  std::vector<std::string> interactor_arguments = {};
  std::vector<std::string> validator_arguments = {};
  /// Why no solution can be judged on it, once `Court::vet` or the generator has found that.
  std::optional<brought::Ruling> objection = {};
};

struct Entrant {
  std::string name;
  Build build;
  std::optional<brought::Promise> promise = {};
};

struct Judgement {
  brought::Ruling ruling;
  brought::Transcript transcript = {};
  std::optional<Duration> cpu = {};
  std::string advice = {};

  bool is_accepted() const { return ruling.verdict == Verdict::accepted; }
};

/// A brought problem, with its programs ready to run. What is const is safe from any thread.
class Court {
 public:
  /// `package` is a folder or a zip, or empty if the options name an interactor.
  static Result<Court> open(const std::string& package, const BroughtOptions& options,
                            const PlayerOptions& limits, Launcher& launcher);

  const brought::Package& package() const { return package_; }
  const brought::Settings& settings() const { return package_.settings; }
  /// The absolute path of the package or the interactor.
  const std::string& origin() const { return origin_; }
  bool interrupted() const { return launcher_->interrupted(); }

  /// A command, a source file, or the path of one of the package's submissions.
  Result<Entrant> enter(std::span<const std::string> words) const;
  Result<Entrant> enter(const brought::Submission& submission) const;

  /// The package's, if `argument` is empty. Otherwise it is a file, "-", a folder, a link, or the
  /// name of one of the package's. They are not yet vetted.
  Result<std::vector<TestData>> tests(const std::string& argument);

  /// Builds the generator that a command line names.
  Result<void> prepare_generator(const std::string& line);
  /// Requires that.
  Result<TestData> generate(const std::string& line, brought::Draw draw) const;

  /// Runs the validators, and notes any objection in `test`.
  Result<void> vet(TestData& test) const;
  Result<Judgement> judge(const Entrant& entrant, const TestData& test) const;

  /// A failure opens at its last step.
  brought::Showing showing(const Entrant& entrant, const TestData& test,
                           const Judgement& judgement) const;

 private:
  struct Validator {
    Build build;
    bool must_exit_with_42;
  };

  explicit Court(Launcher& launcher) : launcher_(&launcher), foundry_(launcher) {}

  Result<void> read(const std::string& package);
  Result<void> build_programs(const BroughtOptions& options);
  Result<std::vector<TestData>> load(const brought::Files& files,
                                     std::span<const brought::Test> tests);
  Result<Solo> run(const Build& program, std::span<const std::string> arguments,
                   std::string_view input = {}) const;

  Launcher* launcher_;
  Foundry foundry_;
  std::unique_ptr<Desks> desks_ = std::make_unique<Desks>();
  std::string origin_;
  brought::Files files_;
  brought::Package package_;
  brought::Sides<Limits> limits_ = {};
  Build interactor_;
  std::optional<Build> checker_;
  std::vector<Validator> validators_;
  std::map<std::string, Build> generators_;
};

/// The tests in a folder or a zip, for any problem.
Result<std::vector<TestData>> tests_in(const std::string& folder);

}  // namespace gridprobe::cli
