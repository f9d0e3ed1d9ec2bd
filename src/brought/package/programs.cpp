#include <algorithm>

#include "brought/package/layouts.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

bool is_source(std::string_view path) {
  static const std::vector<std::string_view> extensions =
      words(".c .cc .cpp .cxx .c++ .py .py3 .java .kt .rs .go .js .rb .pl .sh .cs .hs .pas");
  return std::ranges::any_of(extensions,
                             [&](auto each) { return spells(extension_of(path), each); });
}

bool starts_program(const Files& files, const std::string& source) {
  const std::string_view name = without_extension(name_of_file(source));
  const std::string& text = files.find(source)->second;
  return spells(name, "main") || name == "__main__" || text.contains(" main(") ||
         text.contains(" main (") || text.contains("__main__");
}

}  // namespace

std::string_view Program::name() const {
  const std::string_view whole = path;
  return whole.ends_with('/') ? name_of_file(whole.substr(0, whole.size() - 1))
                              : without_extension(name_of_file(whole));
}

std::optional<Program> program_at(const Files& files, const std::string& path) {
  if (!path.ends_with('/')) {
    return is_source(path) && files.contains(path) ? std::optional(Program{path, {path}})
                                                   : std::nullopt;
  }
  Program program{path, paths_under(files, path),
                  files.contains(path + "build") || files.contains(path + "run")};
  std::erase_if(program.sources, [](const std::string& each) { return !is_source(each); });
  std::ranges::stable_partition(
      program.sources, [&](const std::string& each) { return starts_program(files, each); });
  if (program.sources.empty() && !program.scripted) return std::nullopt;
  return program;
}

std::vector<Program> programs_in(const Files& files, const std::string& folder) {
  std::vector<Program> programs;
  for (const std::string& name : names_in(files, folder)) {
    if (auto program = program_at(files, folder + name)) programs.push_back(std::move(*program));
  }
  return programs;
}

std::vector<Submission> submissions_in(const Files& files, bool is_legacy) {
  const std::string top = "submissions/";
  std::vector<Submission> submissions;
  for (const std::string& name : names_in(files, top)) {
    if (name.ends_with('/')) {
      const auto promise = promise_of_folder(name.substr(0, name.size() - 1), is_legacy);
      for (Program& program : programs_in(files, top + name)) {
        submissions.push_back({std::move(program), promise});
      }
    } else if (auto program = program_at(files, top + name)) {
      submissions.push_back({std::move(*program)});
    }
  }
  return submissions;
}

std::unexpected<Text> no_interactor(const Files& files, const char* missing) {
  for (const auto& [path, bytes] : files) {
    if (is_testing_tool(path))
      return failure("package.testing_tool", {Text::verbatim(excerpt(path))});
  }
  return failure(missing);
}

}  // namespace gridprobe::brought
