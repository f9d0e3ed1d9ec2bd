#include "cli/brought/foundry.hpp"

#include <filesystem>
#include <functional>
#include <set>

#include "cli/brought/duel.hpp"
#include "cli/io/console.hpp"
#include "core/formats/link/packing.hpp"
#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_cached_programs = 64;
constexpr Limits tool_limits{std::chrono::minutes(5), std::chrono::minutes(5), 8192};

std::string kept_headers() {
  const std::string folder = own_folder("XDG_DATA_HOME", ".local/share");
  return folder.empty() ? "" : folder + "include/";
}

/// A name for all that the compiler would see. Absent if it cannot find it all.
std::optional<std::string> fingerprint(Launcher& launcher, const Language& language,
                                       const std::string& source,
                                       std::span<const std::string> extras) {
  Command command;
  for (const std::string_view word : words(language.build)) command.words.emplace_back(word);
  command.words.back() = "-E";
  command.words.insert(
      command.words.end(),
      {"-P", "-fmacro-prefix-map=" + std::string(brought::folder_of(source)) + '=', source});
  command.words.insert(command.words.end(), extras.begin(), extras.end());
  command.path = find_executable(command.words.front()).value_or("");
  const Result<Solo> text = run_solo(launcher, {command, tool_limits});
  if (!text || !text->finish.exited_with(0)) return std::nullopt;
  return checksum(text->output) + std::to_string(std::hash<std::string>{}(text->output));
}

/// Under another name first, so that no other run sees half of it.
void store(const std::string& program, const std::string& path) {
  std::error_code error;
  const std::string partial = path + '.' + fs::path(program).parent_path().filename().string();
  fs::create_directories(brought::folder_of(path), error);
  if (fs::copy_file(program, partial, error)) fs::rename(partial, path, error);
  keep_newest(std::string(brought::folder_of(path)), most_cached_programs);
}

}  // namespace

Result<void> Foundry::adopt_testlib(const std::string& path) {
  const Result<std::string> text = read_file(path, std::size_t{4} << 20U);
  if (!text) return std::unexpected(text.error());
  if (!text->contains("registerInteraction"))
    return complaint(shell_word(path) + " is not testlib.h.");
  if (kept_headers().empty()) return complaint("There is no home folder to keep testlib.h in.");
  return write_file_and_folders(kept_headers() + "testlib.h", *text);
}

Result<void> Foundry::unpack(const brought::Files& files, const brought::Package& package) {
  Result<TemporaryFolder> home = TemporaryFolder::create();
  if (!home) return std::unexpected(home.error());
  home_ = std::move(*home);
  std::set<std::string_view> tests;
  for (const brought::Test& test : package.tests) tests.insert({test.input, test.answer});
  for (const auto& [path, bytes] : files) {
    if (tests.contains(path)) continue;
    const std::string copy = home_.path() + '/' + path;
    const bool is_script = bytes.starts_with("#!");
    if (auto written = write_file_and_folders(
            copy, is_script && bytes.contains("\r\n") ? decode_text(bytes) : bytes);
        !written) {
      return written;
    }
    std::error_code ignored;
    if (is_script || bytes.starts_with("\177ELF")) {
      fs::permissions(copy, fs::perms::owner_exec, fs::perm_options::add, ignored);
    }
  }
  return {};
}

Result<Build> Foundry::judges(const std::string& name) const {
  if (brought::is_testing_tool(name))
    return failure("package.testing_tool", {Text::verbatim(name)});
  const bool is_here = !name.contains('/') && file_exists(name);
  const std::array words{is_here ? "./" + name : name};
  if (const Language* const language = language_of_lone_source(words))
    return cached(*language, words.front(), {});
  return build_solution(words, "", *launcher_);
}

Result<Build> Foundry::judges(const brought::Program& program) const {
  return packaged(program, true);
}

Result<Build> Foundry::submission(const brought::Program& program) const {
  return packaged(program, false);
}

Result<Build> Foundry::packaged(const brought::Program& program, bool is_judges) const {
  const std::string root = home_.path() + '/';
  const std::string folder = root + std::string(brought::folder_of(program.path));
  if (program.scripted) return scripted(folder);
  const std::string& entry = program.sources.front();
  const Language* const language = language_of_source(entry);
  if (language == nullptr || (language->build.empty() && language->launch.empty())) {
    return complaint(program.path + " is in a language that gridprobe cannot build.");
  }
  std::vector<std::string> extras;
  for (const std::string& source : std::span(program.sources).subspan(1)) {
    const bool is_unit = language->is_c_family() || language->has_classes();
    if (is_unit && language_of_source(source) == language) extras.push_back(root + source);
  }
  if (language->is_c_family()) extras.insert(extras.end(), {"-I", root, "-I", root + "files"});
  if (!is_judges) std::ranges::move(judges_options(*language, ""), std::back_inserter(extras));
  Result<Build> made = is_judges ? cached(*language, root + entry, std::move(extras))
                                 : build(*language, root + entry, extras, *launcher_);
  if (!made) return made;
  made->command.folder = folder;
  if (made->error && made->error->starts_with(root)) made->error->erase(0, root.size());
  return made;
}

Result<Build> Foundry::scripted(const std::string& folder) const {
  const auto script = [&](const char* name) {
    return Command{folder + name, {folder + name}, folder};
  };
  if (file_exists(folder + "build")) {
    const Result<Solo> built = run_solo(*launcher_, {script("build"), tool_limits});
    if (!built) return std::unexpected(built.error());
    if (!built->finish.exited_with(0))
      return Build{.error = "its build script failed. " + built->finish.last_words};
  }
  return Build{script("run")};
}

Result<Build> Foundry::cached(const Language& language, const std::string& source,
                              std::vector<std::string> extras) const {
  if (!language.is_c_family()) return build(language, source, extras, *launcher_);
  extras.emplace_back("-lm");
  if (!kept_headers().empty()) extras.insert(extras.end(), {"-idirafter", kept_headers()});
  const std::string cache = own_folder("XDG_CACHE_HOME", ".cache");
  const std::optional<std::string> name = fingerprint(*launcher_, language, source, extras);
  const std::string path = name && !cache.empty() ? cache + "programs/" + *name : "";
  if (!path.empty() && find_executable(path)) {
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
    return Build{{path, {path}}};
  }
  Result<Build> made = build(language, source, extras, *launcher_);
  if (made && made->error && !name && made->error->contains("testlib.h")) {
    return complaint(
        std::string(brought::name_of_file(source)) +
        " needs testlib.h, which is not beside it. Download it from "
        "https://github.com/MikeMirzayanov/testlib, and give it once with --testlib-header FILE. "
        "It is then kept for later runs.");
  }
  if (made && !made->error && !path.empty()) store(made->command.path, path);
  return made;
}

}  // namespace gridprobe::cli
