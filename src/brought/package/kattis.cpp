// The Kattis problem package format, in its legacy version and its later ones.

#include <algorithm>

#include "brought/package/layouts.hpp"
#include "brought/package/yaml.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

std::vector<std::string> words_at(const Yaml& yaml, std::string_view key) {
  std::vector<std::string> found;
  for (const std::string& value : yaml.values(key)) {
    for (const std::string_view word : words(value)) found.emplace_back(word);
  }
  return found;
}

bool has_word(const Yaml& yaml, std::string_view key, std::string_view word) {
  const std::vector<std::string> all = words_at(yaml, key);
  return std::ranges::find(all, word) != all.end();
}

/// Gives `test` the arguments that the file at `path` sets, in place of those that it has.
Result<void> take_arguments(const Files& files, const std::string& path, Test& test) {
  const Result<Yaml> yaml = Yaml::read(files, path);
  if (!yaml) return std::unexpected(yaml.error());
  const auto take = [&](const std::string& role, std::vector<std::string>& arguments) {
    if (auto given = words_at(*yaml, role + "_flags"); !given.empty()) arguments = std::move(given);
    if (auto given = yaml->values(role + "_args"); !given.empty()) arguments = std::move(given);
  };
  take("output_validator", test.interactor_arguments);
  take("input_validator", test.validator_arguments);
  return {};
}

Result<Test> kattis_test(const Files& files, const std::string& input) {
  const std::string base(without_extension(input));
  Test test{base.substr(std::string_view("data/").size()), input};
  if (files.contains(base + ".ans")) test.answer = base + ".ans";
  std::vector<std::string> configurations;
  for (auto slash = input.find('/'); slash != std::string::npos;
       slash = input.find('/', slash + 1)) {
    configurations.push_back(input.substr(0, slash) + "/testdata.yaml");
    configurations.push_back(input.substr(0, slash) + "/test_group.yaml");
  }
  configurations.push_back(base + ".yaml");
  for (const std::string& path : configurations) {
    if (auto taken = take_arguments(files, path, test); !taken)
      return std::unexpected(taken.error());
  }
  return test;
}

Result<std::vector<Test>> kattis_tests(const Files& files, const Yaml& metadata) {
  const std::vector<std::string> flags = words_at(metadata, "validator_flags");
  std::vector<Test> tests;
  for (const std::string_view group : {"data/sample/", "data/secret/"}) {
    for (const std::string& path : paths_under(files, group)) {
      if (!path.ends_with(".in")) continue;
      Result<Test> test = kattis_test(files, path);
      if (!test) return std::unexpected(test.error());
      test->interactor_arguments.insert(test->interactor_arguments.begin(), flags.begin(),
                                        flags.end());
      tests.push_back(std::move(*test));
    }
  }
  return tests;
}

/// The folder is the program, or holds it in a folder of its own.
std::optional<Program> output_validator(const Files& files) {
  for (const std::string folder : {"output_validator/", "output_validators/"}) {
    const std::vector<std::string> names = names_in(files, folder);
    const bool is_nested = !names.empty() && std::ranges::all_of(names, [](const auto& name) {
      return name.ends_with('/');
    });
    if (auto found = program_at(files, is_nested ? folder + names.front() : folder)) return found;
  }
  return std::nullopt;
}

void add_validators(const Files& files, Package& package) {
  for (const std::string folder : {"input_validators/", "input_format_validators/"}) {
    for (Program& program : programs_in(files, folder)) {
      package.validators.push_back(std::move(program));
    }
    for (const std::string& path : paths_under(files, folder)) {
      if (path.ends_with(".ctd") || path.ends_with(".viva")) package.ignored.push_back(path);
    }
  }
}

void read_limits(const Files& files, const Yaml& metadata, Settings& settings) {
  constexpr int usual_megabytes = 2048;
  const auto file = files.find(".timelimit");
  const std::string seconds =
      file != files.end() ? file->second : metadata.value("limits.time_limit");
  settings.milliseconds = milliseconds_in(seconds).value_or(settings.milliseconds);
  settings.megabytes =
      std::max(parse_integer(metadata.value("limits.memory")).value_or(usual_megabytes), 1);
}

}  // namespace

Result<Package> read_kattis(const Files& files) {
  const Result<Yaml> metadata = Yaml::read(files, "problem.yaml");
  if (!metadata) return std::unexpected(metadata.error());
  const auto is = [&](std::string_view kind) {
    return has_word(*metadata, "type", kind) || has_word(*metadata, "validation", kind);
  };
  if (!is("interactive")) return failure("package.kattis.batch");
  if (is("multi-pass")) return failure("package.multi_pass");
  std::optional<Program> interactor = output_validator(files);
  if (!interactor) return no_interactor(files, "package.kattis.no_interactor");
  Result<std::vector<Test>> tests = kattis_tests(files, *metadata);
  if (!tests) return std::unexpected(tests.error());

  const std::string version = metadata->value("problem_format_version");
  const std::string english = metadata->value("name.en");
  Package package{
      .layout = Layout::kattis,
      .title = english.empty() ? metadata->value("name") : english,
      .settings = {.convention = Convention::kattis},
      .interactor = std::move(*interactor),
      .generators = programs_in(files, "generators/"),
      .submissions = submissions_in(files, version.empty() || version.starts_with("legacy")),
      .tests = std::move(*tests),
      .settings_path = "generators/gridprobe.yaml",
      .tests_folder = "data/secret/",
      .solutions_folder = "submissions/drafts/"};
  add_validators(files, package);
  read_limits(files, *metadata, package.settings);
  return package;
}

}  // namespace gridprobe::brought
