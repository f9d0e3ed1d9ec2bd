// A package that Polygon has exported, which its problem.xml describes.

#include <tinyxml2.h>

#include <algorithm>

#include "brought/package/layouts.hpp"
#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

using Xml = const tinyxml2::XMLElement*;

/// The elements at a path such as "assets/solutions/solution", below the first of each name.
std::vector<Xml> elements_at(Xml parent, std::string_view path) {
  std::string name;
  while (parent != nullptr && !path.empty()) {
    name = take_until(path, '/');
    parent = parent->FirstChildElement(name.c_str());
  }
  std::vector<Xml> found;
  for (; parent != nullptr; parent = parent->NextSiblingElement(name.c_str()))
    found.push_back(parent);
  return found;
}

std::string text_at(Xml parent, std::string_view path) {
  const std::vector<Xml> found = elements_at(parent, path);
  return found.empty() || found.front()->GetText() == nullptr ? "" : found.front()->GetText();
}

std::string attribute_of(Xml element, const char* name) {
  const char* const value = element->Attribute(name);
  return value != nullptr ? value : "";
}

/// "tests/%02d", for one number.
std::string numbered_path(std::string pattern, std::size_t number) {
  const std::size_t start = pattern.find('%');
  const std::size_t end = pattern.find('d', start);
  if (end == std::string::npos) return pattern;
  std::string digits = std::to_string(number);
  const auto width = parse_integer<unsigned char>(pattern.substr(start + 1, end - start - 1));
  while (digits.size() < width.value_or(0)) digits.insert(0, "0");
  return pattern.replace(start, end + 1 - start, digits);
}

/// The command line of a test, with {n} for its first number and {seed} for its last.
std::string generalised(std::string_view command) {
  std::vector<std::string> parts;
  std::vector<std::size_t> numbers;
  for (const std::string_view word : words(command)) {
    if (is_digits(word.substr(word.find('=') + 1))) numbers.push_back(parts.size());
    parts.emplace_back(word);
  }
  const auto replace = [&](std::size_t index, const char* placeholder) {
    parts[index].replace(parts[index].find('=') + 1, std::string::npos, placeholder);
  };
  if (!numbers.empty()) replace(numbers.front(), "{n}");
  if (numbers.size() > 1 && numbers.back() + 1 == parts.size()) {
    replace(numbers.back(), "{seed}");
  } else {
    parts.emplace_back("{seed}");
  }
  return join(parts, " ");
}

class PolygonReader {
 public:
  PolygonReader(const Files& files, Xml problem) : files_(files), problem_(problem) {}

  Result<Package> read() && {
    const std::vector<Xml> interactors = elements_at(problem_, "assets/interactor");
    if (interactors.empty()) return failure("package.polygon.batch");
    for (const Xml name : elements_at(problem_, "names/name")) {
      if (package_.title.empty() || attribute_of(name, "language") == "english") {
        package_.title = attribute_of(name, "value");
      }
    }
    package_.interactor = program_of(interactors.front());
    for (const Xml each : elements_at(problem_, "assets/checker"))
      package_.checker = program_of(each);
    for (const Xml each : elements_at(problem_, "assets/validators/validator")) {
      package_.validators.push_back(program_of(each));
    }
    add_solutions();
    add_generators();
    for (const Xml testset : elements_at(problem_, "judging/testset")) {
      if (attribute_of(testset, "name") == "tests") add_tests(testset);
    }
    add_unlisted_tests();
    if (!missing_.empty())
      return failure("package.missing", {Text::verbatim(excerpt(missing_, 80))});
    return std::move(package_);
  }

 private:
  static std::string source_of(Xml element) {
    const std::vector<Xml> sources = elements_at(element, "source");
    const std::string path = sources.empty() ? "" : attribute_of(sources.front(), "path");
    return path.empty() ? element->Name() : path;
  }

  Program program_of(Xml element) {
    const std::string path = source_of(element);
    if (!files_.contains(path)) missing_ = path;
    return {path, {path}};
  }

  void add_solutions() {
    std::vector<Program> present = programs_in(files_, package_.solutions_folder);
    for (const Xml solution : elements_at(problem_, "assets/solutions/solution")) {
      const std::string path = source_of(solution);
      const std::string tag = attribute_of(solution, "tag");
      std::erase_if(present, [&](const Program& each) { return each.path == path; });
      if (tag == "do-not-run" || !files_.contains(path)) continue;
      package_.submissions.push_back({program_of(solution), promise_of_tag(tag)});
    }
    for (Program& unlisted : present) package_.submissions.push_back({std::move(unlisted)});
  }

  void add_generators() {
    for (const Xml executable : elements_at(problem_, "files/executables/executable")) {
      const std::string path = source_of(executable);
      const auto is_it = [&](const Program& program) { return program.path == path; };
      const bool has_role = is_it(package_.interactor) ||
                            (package_.checker && is_it(*package_.checker)) ||
                            std::ranges::any_of(package_.validators, is_it);
      if (!has_role && files_.contains(path)) package_.generators.push_back({path, {path}});
    }
  }

  void add_tests(Xml testset) {
    Settings& settings = package_.settings;
    const auto bytes = parse_integer<std::uint64_t>(text_at(testset, "memory-limit")).value_or(0);
    const int milliseconds = parse_integer(text_at(testset, "time-limit")).value_or(0);
    if (milliseconds > 0) settings.milliseconds = milliseconds;
    if (bytes > 0)
      settings.megabytes = static_cast<int>(std::clamp<std::uint64_t>(bytes >> 20U, 1, 1'000'000));

    std::vector<Test> others;
    std::size_t number = 0;
    for (const Xml listed : elements_at(testset, "tests/test")) {
      const std::string input = numbered_path(text_at(testset, "input-path-pattern"), ++number);
      const std::string answer = numbered_path(text_at(testset, "answer-path-pattern"), number);
      Test test{.name = std::string(name_of_file(input)),
                .input = files_.contains(input) ? input : "",
                .answer = files_.contains(answer) ? answer : "",
                .command = attribute_of(listed, "cmd")};
      if (test.input.empty() &&
          (test.command.empty() || listed->Attribute("from-file") != nullptr)) {
        missing_ = input;
      }
      if (settings.generator.empty() && !test.command.empty()) {
        settings.generator = generalised(test.command);
      }
      (listed->BoolAttribute("sample") ? package_.tests : others).push_back(std::move(test));
    }
    package_.tests.insert(package_.tests.end(), others.begin(), others.end());
  }

  /// Those that were added in the page.
  void add_unlisted_tests() {
    for (const std::string& path : paths_under(files_, package_.tests_folder)) {
      const auto& tests = package_.tests;
      if (!path.ends_with(".in") || std::ranges::find(tests, path, &Test::input) != tests.end())
        continue;
      package_.tests.push_back({std::string(without_extension(name_of_file(path))), path});
    }
  }

  const Files& files_;
  Xml problem_;
  Package package_{.layout = Layout::polygon,
                   .settings_path = "gridprobe.yaml",
                   .tests_folder = "tests/",
                   .solutions_folder = "solutions/"};
  std::string missing_;  ///< A file that problem.xml names, and the package lacks.
};

}  // namespace

Result<Package> read_polygon(const Files& files) {
  tinyxml2::XMLDocument document;
  const std::string text = decode_text(files.find("problem.xml")->second);
  if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS) {
    return failure("package.bad_xml", {std::max(document.ErrorLineNum(), 1)});
  }
  return PolygonReader(files, document.RootElement()).read();
}

}  // namespace gridprobe::brought
