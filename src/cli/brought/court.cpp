#include "cli/brought/court.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/brought/shelf.hpp"
#include "cli/io/console.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

using brought::Convention;

constexpr std::size_t max_test_bytes = brought::max_package_megabytes << 20U;
constexpr std::size_t max_feedback_bytes = std::size_t{16} << 20U;
constexpr std::size_t signature_length = std::size_t{8} << 20U;
constexpr int judges_megabytes = 2048;

std::unexpected<Text> fault_in(const std::string& path, const Text& reason) {
  return complaint(excerpt(path, 200) + ": " + english(nullptr, reason));
}

TestData data_of(const brought::Files& files, const brought::Test& test) {
  const auto text_at = [&](const std::string& path) {
    return path.empty() ? "" : brought::clean_test(files.find(path)->second);
  };
  return {test.name, text_at(test.input), text_at(test.answer), test.interactor_arguments,
          test.validator_arguments};
}

/// A file, with any answer beside it, or "-", or a link or a saved run.
Result<TestData> lone_test(const std::string& argument) {
  const bool is_link = !file_exists(argument) && brought::looks_like_replay(argument);
  const Result<std::string> bytes = is_link ? argument : read_file(argument, max_test_bytes + 1);
  if (!bytes) return std::unexpected(bytes.error());
  if (auto fits = brought::check_extent(1, bytes->size()); !fits)
    return fault_in(argument, fits.error());
  if (brought::looks_like_replay(*bytes)) {
    Result<brought::Showing> showing = brought::read_replay(*bytes);
    if (!showing) return fault_in(is_link ? "link" : argument, showing.error());
    return TestData{showing->replay.test_name, std::move(showing->replay.test)};
  }
  TestData test{argument == "-" ? "stdin" : std::string(brought::name_of_file(argument)),
                brought::clean_test(*bytes)};
  for (const std::string_view extension : {".ans", ".a"}) {
    const std::string path = std::string(brought::without_extension(argument)).append(extension);
    if (file_exists(path))
      test.answer = brought::clean_test(read_file(path, max_test_bytes).value_or(""));
  }
  return test;
}

Contender with_arguments(const Build& program, std::span<const std::string> arguments,
                         const Limits& limits) {
  Contender contender{program.command, limits};
  contender.command.words.insert(contender.command.words.end(), arguments.begin(), arguments.end());
  return contender;
}

brought::Finish unbuilt(const Build& program) {
  return {Ending::Cause::compile_error, 0, *program.error};
}

Result<void> lay_out(const brought::Scratch& scratch, const TestData& test) {
  Result<void> written = write_file(scratch.input, test.input);
  if (written) written = write_file(scratch.answer, test.answer);
  if (written) written = write_file(scratch.output, "");
  return written;
}

}  // namespace

Result<Court> Court::open(const std::string& package, const BroughtOptions& options,
                          const PlayerOptions& limits, Launcher& launcher) {
  if (options.testlib && options.kattis) return complaint("Give one of --testlib and --kattis.");
  if (!options.testlib_header.empty()) {
    if (auto kept = Foundry::adopt_testlib(options.testlib_header); !kept)
      return std::unexpected(kept.error());
  }
  Court court(launcher);
  std::error_code ignored;
  court.origin_ =
      std::filesystem::weakly_canonical(package.empty() ? options.interactor : package, ignored);
  brought::Settings& settings = court.package_.settings;
  if (package.empty()) {
    settings.convention =
        brought::convention_of(read_file(court.origin_, signature_length).value_or(""));
  } else if (const auto read = court.read(package); !read) {
    return fault_in(package, read.error());
  }
  if (options.testlib || options.kattis)
    settings.convention = options.kattis ? Convention::kattis : Convention::testlib;
  if (!options.generator.empty()) settings.generator = options.generator;
  if (!options.checker.empty() && settings.convention == Convention::kattis) {
    return complaint("--checker goes with --testlib: a Kattis interactor leaves nothing to check.");
  }

  court.limits_.solution = Limits::of(limits, settings.milliseconds, settings.megabytes);
  const std::chrono::milliseconds time(brought::judges_milliseconds(static_cast<int>(
      std::chrono::ceil<std::chrono::milliseconds>(court.limits_.solution.cpu).count())));
  court.limits_.judge = {time, limits.wall_limit.value_or(time), judges_megabytes};
  if (auto built = court.build_programs(options); !built) return std::unexpected(built.error());
  return court;
}

Result<void> Court::read(const std::string& package) {
  Result<brought::Files> files = read_files(package);
  if (!files) return std::unexpected(files.error());
  files_ = brought::unwrapped(std::move(*files));
  Result<brought::Package> read = brought::read_package(files_);
  if (!read) return std::unexpected(read.error());
  package_ = std::move(*read);
  if (package_.title.empty())
    package_.title = brought::without_extension(brought::name_of_file(origin_));
  warn("The programs in " + shell_word(package) + " run with your rights, in no sandbox.");
  for (const std::string& path : package_.ignored)
    warn(path + " is left out: its language is not supported.");
  return foundry_.unpack(files_, package_);
}

Result<void> Court::build_programs(const BroughtOptions& options) {
  Result<void> outcome;
  const auto make = [&](const auto& program) {
    Result<Build> made = outcome ? foundry_.judges(program) : Build{};
    if (!made) outcome = std::unexpected(made.error());
    return std::move(made).value_or(Build{});
  };
  interactor_ = options.interactor.empty() ? make(package_.interactor) : make(options.interactor);
  if (!options.checker.empty()) {
    checker_ = make(options.checker);
  } else if (package_.checker && settings().convention == Convention::testlib) {
    checker_ = make(*package_.checker);
  }
  if (!options.validator.empty()) {
    validators_.push_back({make(options.validator), false});
    return outcome;
  }
  for (const brought::Program& program : package_.validators) {
    validators_.push_back({make(program), package_.layout == brought::Layout::kattis});
  }
  return outcome;
}

Result<Entrant> Court::enter(std::span<const std::string> words) const {
  const std::string& first = words.front();
  const bool is_file = file_exists(first);
  const auto listed =
      std::ranges::find_if(package_.submissions, [&](const brought::Submission& each) {
        const std::string path = '/' + each.program.path;
        return words.size() == 1 && (is_file ? first.ends_with(path) : path.ends_with('/' + first));
      });
  const bool is_listed = listed != package_.submissions.end();
  if (is_listed && !is_file) return enter(*listed);
  Result<Build> made = build_solution(words, "", *launcher_);
  if (!made) return std::unexpected(made.error());
  return Entrant{join(words, " "), std::move(*made), is_listed ? listed->promise : std::nullopt};
}

Result<Entrant> Court::enter(const brought::Submission& submission) const {
  Result<Build> made = foundry_.submission(submission.program);
  if (!made) return std::unexpected(made.error());
  return Entrant{submission.label(), std::move(*made), submission.promise};
}

Result<std::vector<TestData>> Court::tests(const std::string& argument) {
  if (argument.empty()) return load(files_, package_.tests);
  if (is_package(argument)) return tests_in(argument);
  const auto named = std::ranges::find_if(package_.tests, [&](const brought::Test& test) {
    return test.input == argument || ('/' + test.name).ends_with('/' + argument) ||
           (!test.input.empty() &&
            origin_ + '/' + test.input == std::filesystem::absolute(argument).lexically_normal());
  });
  const bool is_another_file =
      file_exists(argument) && named != package_.tests.end() && !argument.ends_with(named->input);
  if (named != package_.tests.end() && !is_another_file) return load(files_, {&*named, 1});
  Result<TestData> test = lone_test(argument);
  if (!test) return std::unexpected(test.error());
  if (!package_.tests.empty())
    test->interactor_arguments = package_.tests.back().interactor_arguments;
  return std::vector{std::move(*test)};
}

Result<std::vector<TestData>> Court::load(const brought::Files& files,
                                          std::span<const brought::Test> tests) {
  std::vector<TestData> loaded;
  for (const brought::Test& test : tests) {
    TestData& data = loaded.emplace_back(data_of(files, test));
    if (!test.input.empty()) continue;
    if (auto prepared = prepare_generator(test.command); !prepared)
      return std::unexpected(prepared.error());
    Result<TestData> made = generate(test.command, {});
    if (!made) return std::unexpected(made.error());
    data.input = std::move(made->input);
    data.objection = std::move(made->objection);
  }
  return loaded;
}

Result<void> Court::prepare_generator(const std::string& line) {
  const std::vector<std::string> parts = brought::generator_words(line);
  if (parts.empty())
    return complaint("There is no generator. Give one: --generator 'gen.py {n} {seed}'");
  const std::string& name = parts.front();
  if (generators_.contains(name)) return {};
  const brought::Program* const packaged = package_.generator_named(name);
  Result<Build> made = packaged != nullptr && !file_exists(name) ? foundry_.judges(*packaged)
                                                                 : foundry_.judges(name);
  if (!made) return std::unexpected(made.error());
  generators_.emplace(name, std::move(*made));
  return {};
}

Result<TestData> Court::generate(const std::string& line, brought::Draw draw) const {
  const std::vector<std::string> parts = brought::generator_words(line, draw);
  const Result<Solo> made =
      run(generators_.at(brought::generator_words(line).front()), std::span(parts).subspan(1));
  if (!made) return std::unexpected(made.error());
  TestData test{.name = join(parts, " "),
                .input = brought::clean_test(made->output),
                .objection = brought::rule_on_generator(made->finish)};
  if (!package_.tests.empty())
    test.interactor_arguments = package_.tests.back().interactor_arguments;
  return test;
}

Result<Solo> Court::run(const Build& program, std::span<const std::string> arguments,
                        std::string_view input) const {
  if (program.error) return Solo{unbuilt(program), {}};
  return run_solo(*launcher_, with_arguments(program, arguments, limits_.judge), input);
}

Result<void> Court::vet(TestData& test) const {
  for (const auto& [program, must_exit_with_42] : validators_) {
    if (test.objection) break;
    const Result<Solo> ran = run(program, test.validator_arguments, test.input);
    if (!ran) return std::unexpected(ran.error());
    test.objection = brought::rule_on_validator(ran->finish, must_exit_with_42);
  }
  return {};
}

Result<Judgement> Court::judge(const Entrant& entrant, const TestData& test) const {
  const Convention convention = settings().convention;
  if (interactor_.error) return Judgement{rule_on(convention, {unbuilt(interactor_), {}}, {})};
  if (test.objection) return Judgement{*test.objection};
  if (entrant.build.error) return Judgement{rule_on(convention, {{}, unbuilt(entrant.build)}, {})};

  Result<Desks::Desk> desk = desks_->take();
  if (!desk) return std::unexpected(desk.error());
  const brought::Scratch& scratch = desk->scratch;
  if (const auto laid = lay_out(scratch, test); !laid) return std::unexpected(laid.error());
  std::vector<std::string> arguments = scratch.arguments(convention);
  arguments.insert(arguments.end(), test.interactor_arguments.begin(),
                   test.interactor_arguments.end());
  Result<Duel> duel = run_duel(*launcher_,
                               {with_arguments(interactor_, arguments, limits_.judge),
                                {entrant.build.command, limits_.solution}},
                               convention);
  if (!duel) return std::unexpected(duel.error());
  if (convention == Convention::kattis) {
    duel->bout.feedback = read_file(scratch.message, max_feedback_bytes).value_or("");
    duel->bout.score = read_file(scratch.score, max_feedback_bytes).value_or("");
  }

  brought::Ruling ruling = rule_on(convention, duel->bout, duel->transcript);
  if (checker_ && ruling.verdict == Verdict::accepted) {
    const Result<Solo> checked = run(*checker_, scratch.arguments(convention));
    if (!checked) return std::unexpected(checked.error());
    ruling = brought::rule_on_checker(checked->finish, ruling);
  }
  desks_->give_back(std::move(*desk));
  return Judgement{std::move(ruling), std::move(duel->transcript), duel->cpu,
                   std::move(duel->advice)};
}

brought::Showing Court::showing(const Entrant& entrant, const TestData& test,
                                const Judgement& judgement) const {
  const auto& [ruling, transcript, cpu, advice] = judgement;
  return {.replay = {.title = package_.title,
                     .test_name = test.name,
                     .test = test.input,
                     .player = std::string(brought::name_of_file(entrant.name)),
                     .transcript = write_transcript(transcript, brought::Remarks::all),
                     .queries = transcript.queries(),
                     .verdict = ruling.verdict,
                     .message = english(nullptr, ruling.message),
                     .score = ruling.score},
          .reading = settings().reading,
          .step = judgement.is_accepted() ? 0 : transcript.queries()};
}

Result<std::vector<TestData>> tests_in(const std::string& folder) {
  const Result<brought::Files> files = read_files(folder);
  if (!files) return fault_in(folder, files.error());
  std::vector<TestData> tests;
  for (const brought::Test& test : brought::loose_tests(*files, true))
    tests.push_back(data_of(*files, test));
  if (tests.empty())
    return complaint(shell_word(folder) + " holds no tests. Name them NAME.in or NAME.txt.");
  return tests;
}

}  // namespace gridprobe::cli
