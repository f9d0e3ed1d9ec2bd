#include "cli/judging/build.hpp"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <utility>
#include <vector>

#include "cli/io/console.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{16} << 20U;
constexpr std::size_t max_log_bytes = std::size_t{64} << 10U;
constexpr std::int64_t compiler_stack_bytes = std::int64_t{64} << 20U;

Result<Command> tool_command(std::string_view tool, std::initializer_list<std::string> arguments) {
  Command command;
  for (const std::string_view word : words(tool)) command.words.emplace_back(word);
  command.words.insert(command.words.end(), arguments);
  const std::optional<std::string> path = find_executable(command.words.front());
  if (!path) {
    return complaint(
        "That source file takes " + command.words.front() +
        ", which is not on PATH. Install it, or give the command that runs your program.");
  }
  command.path = *path;
  return command;
}

/// Absent if the compiler is content, and otherwise its first error.
Result<std::optional<std::string>> run_compiler(const Command& command, Launcher& launcher) {
  const auto process = launcher.start(command, compiler_stack_bytes);
  if (!process) return std::unexpected(process.error());
  (*process)->close_input();
  std::string log;
  for (Process::News news; !news.exited;) {
    if (launcher.interrupted()) return complaint("Interrupted.");
    news = (*process)->wait(std::chrono::milliseconds(50));
    if (log.size() < max_log_bytes) log.append(news.errors).append(news.output);
  }
  const std::string failure = (*process)->finish().failure;
  if (failure.empty()) return std::nullopt;

  const std::vector<std::string_view> lines = split(trim(log), '\n');
  for (const std::string_view line : lines) print_line(printable(line), stderr);
  const auto first = std::ranges::find_if(lines, [](std::string_view line) {
    return line.contains("error") || line.contains("undefined reference");
  });
  return first == lines.end() ? failure : std::string(*first);
}

/// javac wants a public class in a file of its name, which judges do not ask of a submission.
Result<std::string> copy_for_javac(const std::string& source, const std::string& folder) {
  const Result<std::string> code = read_file(source, max_file_bytes);
  if (!code) return code;
  std::string_view text = *code;
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::string name = "Main";
  for (std::string_view line : split(text, '\n')) {
    line = trim(line);
    const std::vector<std::string_view> parts = words(line.substr(0, line.find_first_of("{<")));
    const auto keyword = std::ranges::find(parts, "class");
    if (line.starts_with("public") && !line.contains("static") && parts.end() - keyword > 1) {
      name = std::filesystem::path(keyword[1]).filename();
      break;
    }
  }
  std::string copy = folder + '/' + name + ".java";
  if (const auto written = write_file(copy, text); !written)
    return std::unexpected(written.error());
  return copy;
}

/// The class that has a `main`, by its full name.
std::optional<std::string> main_class(const std::filesystem::path& folder) {
  std::optional<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    const std::string bytes = read_file(entry.path(), max_file_bytes).value_or("");
    if (!bytes.contains("\4main") || !bytes.contains("([Ljava/lang/String;)V")) continue;
    const std::filesystem::path& file = entry.path();
    std::string name = file.lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    // The public class, which has named the source, comes before any other.
    if (!found || exists(folder / file.filename().replace_extension(".java"))) found = name;
  }
  return found;
}

Result<Build> compile(const Language& language, Result<std::string> source,
                      std::span<const std::string> extras, Launcher& launcher) {
  Result<TemporaryFolder> folder = TemporaryFolder::create();
  if (!folder) return std::unexpected(folder.error());
  const std::string output = folder->path() + (language.has_classes() ? "" : "/solution");
  if (language.has_classes()) source = copy_for_javac(*source, output);
  if (!source) return std::unexpected(source.error());

  Result<Command> compiler = tool_command(language.build, {output, *source});
  if (!compiler) return std::unexpected(compiler.error());
  compiler->words.insert(compiler->words.end(), extras.begin(), extras.end());
  const Result<std::optional<std::string>> error = run_compiler(*compiler, launcher);
  if (!error) return std::unexpected(error.error());
  if (*error) return Build{.error = *error};
  if (!language.has_classes()) return Build{{output, {output}}, {}, std::move(*folder)};

  const std::optional<std::string> name = main_class(output);
  if (!name) return Build{.error = "no class has a main(String[])"};
  const Result<Command> command = tool_command(language.launch, {output, *name});
  if (!command) return std::unexpected(command.error());
  return Build{*command, {}, std::move(*folder)};
}

}  // namespace

Result<Build> build(const Language& language, const std::string& source,
                    std::span<const std::string> extras, Launcher& launcher) {
  const std::string path = source.starts_with('-') ? "./" + source : source;
  if (!language.build.empty()) return compile(language, path, extras, launcher);
  const Result<Command> command = tool_command(language.launch, {path});
  if (!command) return std::unexpected(command.error());
  return Build{*command};
}

Result<Build> build_solution(std::span<const std::string> words, std::string_view macro,
                             Launcher& launcher) {
  if (const Language* const language = language_of_lone_source(words)) {
    return build(*language, words.front(), judges_options(*language, macro), launcher);
  }
  const Result<Command> command = resolve_command(words);
  if (!command) return std::unexpected(command.error());
  return Build{*command};
}

}  // namespace gridprobe::cli
