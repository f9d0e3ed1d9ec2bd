#include "brought/package/package.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "brought/package/layouts.hpp"
#include "brought/package/yaml.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// Reads the keys that a file has, and remembers the first that is wrong.
class SettingsReader {
 public:
  SettingsReader(const Yaml& yaml, std::string_view path) : yaml_(&yaml), path_(path) {}

  /// `store` returns whether the value will do.
  void read(const char* key, const Text& wanted, auto store) {
    const std::string value = yaml_->value(key);
    if (value.empty() || store(value) || !outcome_) return;
    outcome_ = failure("package.bad_setting", {Text::verbatim(path_), Text::verbatim(key),
                                               Text::verbatim(excerpt(value)), wanted});
  }

  void read_number(const char* key, Range range, auto& target) {
    read(key, {"package.want_number", {range.min, range.max}}, [&](const std::string& value) {
      const int number = parse_round_number(value).value_or(-1);
      target = number;
      return range.contains(number);
    });
  }

  void read_name(const char* key, auto& target) {
    const Names names = names_of(target);
    const std::vector<std::string> choices(names.begin(), names.end());
    read(key, Text::verbatim(join(choices, ", ")),
         [&](const std::string& value) { return choose(names, value, target); });
  }

  const Result<void>& outcome() const { return outcome_; }

 private:
  const Yaml* yaml_;
  std::string_view path_;
  Result<void> outcome_;
};

Result<void> read_settings(const Files& files, std::string_view path, Settings& settings) {
  constexpr Range sizes{0, 1'000'000'000};
  const Result<Yaml> yaml = Yaml::read(files, path);
  if (!yaml) return std::unexpected(yaml.error());
  SettingsReader reader(*yaml, path);
  reader.read_name("convention", settings.convention);
  reader.read("time_limit", "package.want_seconds", [&](const std::string& value) {
    return (settings.milliseconds = milliseconds_in(value).value_or(0)) > 0;
  });
  reader.read_number("memory_limit", {1, 1'000'000}, settings.megabytes);
  reader.read_number("min_n", sizes, settings.min_n);
  reader.read_number("max_n", sizes, settings.max_n);
  reader.read_name("query", settings.reading.shape);
  reader.read_number("counts_from", {0, 1}, settings.reading.from);
  if (const std::string line = yaml->value("generator"); !line.empty()) settings.generator = line;
  return reader.outcome();
}

}  // namespace

std::optional<int> milliseconds_in(std::string_view seconds) {
  constexpr double most = 3600;
  const std::string text(trim(seconds));
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end != '\0' || std::isnan(value) || value < 0.001 || value > most) return std::nullopt;
  return static_cast<int>(std::lround(value * 1000));
}

std::string Submission::label() const {
  const std::string& path = program.path;
  const bool is_filed = path.starts_with("submissions/") || path.starts_with("solutions/");
  return is_filed ? path.substr(path.find('/') + 1) : path;
}

const Program* Package::generator_named(std::string_view word) const {
  const auto found = std::ranges::find_if(generators, [&](const Program& each) {
    return each.name() == word || name_of_file(each.path) == name_of_file(word);
  });
  return found == generators.end() ? nullptr : &*found;
}

Result<Package> read_package(const Files& files) {
  Result<Package> package = files.contains("problem.xml")    ? read_polygon(files)
                            : files.contains("problem.yaml") ? read_kattis(files)
                                                             : read_loose(files);
  if (!package) return package;
  Settings& settings = package->settings;
  if (settings.generator.empty() && !package->generators.empty()) {
    settings.generator = std::string(package->generators.front().name()) + " {n} {seed}";
  }
  if (const auto read = read_settings(files, package->settings_path, settings); !read) {
    return std::unexpected(read.error());
  }
  std::ranges::stable_partition(package->submissions, [](const Submission& submission) {
    return submission.promise && submission.promise->is_correct();
  });
  return package;
}

std::string write_settings(const Settings& settings) {
  std::string text;
  const auto add = [&](std::string_view key, std::string_view value) {
    text.append(key).append(": ").append(value) += '\n';
  };
  add("convention", name_in(convention_names, settings.convention));
  add("time_limit", decimal(settings.milliseconds / 1000.0));
  add("memory_limit", std::to_string(settings.megabytes));
  if (!settings.generator.empty()) add("generator", json_string(settings.generator));
  if (settings.min_n) add("min_n", std::to_string(*settings.min_n));
  if (settings.max_n) add("max_n", std::to_string(*settings.max_n));
  add("query", name_in(shape_names, settings.reading.shape));
  add("counts_from", std::to_string(settings.reading.from));
  return text;
}

}  // namespace gridprobe::brought
