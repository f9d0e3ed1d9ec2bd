#include "brought/package/publishing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// The format ignores a file with any other character in its name.
std::string lawful_name(std::string_view name) {
  std::string lawful(name);
  for (char& c : lawful) c = is_alphanumeric(c) || c == '.' || c == '-' ? c : '_';
  return lawful.starts_with('-') ? '_' + lawful : lawful;
}

class Publisher {
 public:
  Publisher(const Files& files, const Package& package) : files_(files), package_(package) {}

  void copy_the_rest(const std::string& folder) {
    for (const auto& [path, bytes] : files_) {
      if (!placed_.contains(path)) copy(path, folder + path);
    }
  }

  void lay_out_as_kattis(std::string_view title, std::string_view uuid) {
    place(package_.interactor, "output_validator/");
    for (const Program& each : package_.validators) place_alone(each, "input_validators/");
    for (const Program& each : package_.generators) place_alone(each, "generators/");
    for (const auto& [program, promise] : package_.submissions) {
      place_alone(program, "submissions/" + (promise ? promise->name : "accepted") + '/');
    }
    for (const Test& test : package_.tests) {
      std::string base = "data/secret/" + lawful_name(test.name);
      while (placements_.contains(base + ".in")) base += '_';
      copy(test.input, base + ".in");
      if (!test.answer.empty()) copy(test.answer, base + ".ans");
    }
    placed_.insert(package_.settings_path);
    write("generators/gridprobe.yaml", write_settings(package_.settings));
    write("problem.yaml", metadata(title, uuid));
    write("statement/problem.en.md",
          "This is an interactive problem. Its statement is not written yet.\n");
    if (package_.validators.empty()) {
      write("input_validators/any.py", "# Accepts every test.\nraise SystemExit(42)\n");
    }
    copy_the_rest("generators/other/");
  }

  void add_missing_answers() {
    for (const Placement& each : placements()) {
      if (!each.path.starts_with("data/") || !each.path.ends_with(".in")) continue;
      write(std::string(without_extension(each.path)) + ".ans", "");
    }
  }

  std::vector<Placement> placements() const {
    std::vector<Placement> all;
    all.reserve(placements_.size());
    for (const auto& [path, placement] : placements_) all.push_back(placement);
    return all;
  }

 private:
  void copy(const std::string& from, const std::string& path) {
    placements_.try_emplace(path, Placement{path, from});
    placed_.insert(from);
  }

  void write(const std::string& path, std::string text) {
    placements_.try_emplace(path, Placement{path, std::nullopt, std::move(text)});
  }

  std::vector<std::string> headers_of(const Program& program) const {
    std::vector<std::string> headers = names_in(files_, "");
    std::erase_if(headers, [&](const std::string& name) {
      const auto includes = [&](const std::string& source) {
        return files_.find(source)->second.contains(name);
      };
      return !extension_of(name).starts_with(".h") ||
             std::ranges::none_of(program.sources, includes);
    });
    return headers;
  }

  void place(const Program& program, const std::string& folder) {
    for (const std::string& path : program.sources)
      copy(path, folder + lawful_name(name_of_file(path)));
    for (const std::string& header : headers_of(program)) copy(header, folder + header);
  }

  /// Among other programs, one of several files needs a folder.
  void place_alone(const Program& program, const std::string& folder) {
    const bool is_one_file = program.sources.size() == 1 && headers_of(program).empty();
    place(program, is_one_file ? folder : folder + lawful_name(program.name()) + '/');
  }

  std::string metadata(std::string_view title, std::string_view uuid) const {
    const Settings& settings = package_.settings;
    return "problem_format_version: 2025-09\ntype: interactive\nname: " + json_string(title) +
           "\nuuid: " + std::string(uuid) +
           "\nlimits:\n  time_limit: " + std::to_string((settings.milliseconds + 999) / 1000) +
           "\n  memory: " + std::to_string(settings.megabytes) + '\n';
  }

  const Files& files_;
  const Package& package_;
  std::map<std::string, Placement> placements_;
  std::set<std::string> placed_;
};

}  // namespace

std::vector<Placement> for_publishing(const Files& files, const Package& package,
                                      std::string_view title, std::string_view uuid) {
  Publisher publisher(files, package);
  const bool is_kattis = package.settings.convention == Convention::kattis;
  if (is_kattis && package.layout == Layout::loose) {
    publisher.lay_out_as_kattis(title, uuid);
  } else {
    publisher.copy_the_rest("");
  }
  if (is_kattis) publisher.add_missing_answers();
  return publisher.placements();
}

}  // namespace gridprobe::brought
