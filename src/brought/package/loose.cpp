// Files in no published layout, whose roles follow from their names.

#include <algorithm>
#include <array>

#include "brought/package/layouts.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

constexpr auto answer_extensions = std::to_array<std::string_view>({".ans", ".a", ".out"});

/// Whether a word of the program's name is one of `names`: "gen" is in "random_gen2".
bool is_called(const Program& program, std::string_view names) {
  std::string spaced(program.name());
  for (char& c : spaced) c = is_alphanumeric(c) && !is_digit(c) ? to_lower(c) : ' ';
  const std::vector<std::string_view> own = words(spaced);
  const std::vector<std::string_view> known = words(names);
  return std::ranges::find_first_of(own, known) != own.end();
}

std::string answer_beside(const Files& files, const std::string& input) {
  for (const std::string_view extension : answer_extensions) {
    std::string path = std::string(without_extension(input)).append(extension);
    if (files.contains(path)) return path;
  }
  return {};
}

}  // namespace

std::vector<Test> loose_tests(const Files& files, bool any_name) {
  std::vector<Test> tests;
  for (const std::string& path : paths_under(files, "")) {
    const std::string_view extension = extension_of(path);
    const bool in_folder = path.starts_with("tests/");
    const bool is_plain =
        extension.empty() || extension == ".txt" || is_digits(extension.substr(1));
    if (extension != ".in" && !(is_plain && (in_folder || any_name))) continue;
    std::string name(extension == ".in" ? without_extension(path) : path);
    if (in_folder) name.erase(0, name.find('/') + 1);
    tests.push_back({std::move(name), path, answer_beside(files, path)});
  }
  std::ranges::stable_partition(tests,
                                [](const Test& test) { return test.name.contains("sample"); });
  return tests;
}

Result<Package> read_loose(const Files& files) {
  Package package{.submissions = submissions_in(files, false),
                  .tests = loose_tests(files),
                  .settings_path = "gridprobe.yaml",
                  .tests_folder = "tests/",
                  .solutions_folder = "solutions/"};
  std::vector<Program> others = programs_in(files, package.solutions_folder);
  std::optional<Program> interactor;
  for (Program& program : programs_in(files, "")) {
    if (program.path.ends_with('/') || is_testing_tool(program.path)) continue;
    if (!interactor && is_called(program, "interactor interact inter judge")) {
      interactor = std::move(program);
    } else if (is_called(program, "checker check chk")) {
      package.checker = std::move(program);
    } else if (is_called(program, "validator validate val")) {
      package.validators.push_back(std::move(program));
    } else if (is_called(program, "generator generate gen")) {
      package.generators.push_back(std::move(program));
    } else {
      others.push_back(std::move(program));
    }
  }
  if (!interactor) {
    const auto found = std::ranges::find_if(others, [&](const Program& each) {
      return !each.path.ends_with('/') && is_interactor(files.find(each.path)->second);
    });
    if (found == others.end()) return no_interactor(files, "package.no_interactor");
    interactor = std::move(*found);
    others.erase(found);
  }
  package.settings.convention = convention_of(files.find(interactor->path)->second);
  package.interactor = std::move(*interactor);
  for (Program& program : others) package.submissions.push_back({std::move(program)});
  return package;
}

}  // namespace gridprobe::brought
