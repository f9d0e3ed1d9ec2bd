#include "cli/judging/language.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view c_flush =
    "In C++, end each line with std::endl, or call fflush(stdout) after printf. Leave \\n out of "
    "scanf formats: it waits for more input.";

// Signatures are tried in this order; nearly every compiled program holds those of C.
constexpr auto languages = std::to_array<Language>({
    {"python pypy uv", ".py .py3", "", "", "python3", 500ms,
     "In Python, use print(..., flush=True) or sys.stdout.flush().", "sys.stdin.read()"},
    {"java kotlin scala", ".java", "", "javac -encoding UTF-8 -d", "java -Xss64m -cp", 5s,
     "In Java or Kotlin, call System.out.flush(), or flush() on your PrintWriter, after each "
     "line.",
     "readAllBytes()"},
    {"node nodejs deno bun", ".js .mjs", "", "", "node", 500ms,
     "In JavaScript, write each line at once with console.log.", "readFileSync(0)"},
    {"ruby", ".rb", "", "", "ruby", 500ms, "In Ruby, set STDOUT.sync = true.", "STDIN.read"},
    {"perl", ".pl", "", "", "perl", 500ms, "In Perl, set $| = 1.", "@lines = <STDIN>"},
    {"dotnet mono mono-sgen", ".cs", "", "", "", 5s,
     "In C#, call Console.Out.Flush(), or Flush() on your StreamWriter, after each line.",
     "ReadToEnd()"},
    {"go", ".go", "Go build", "go build -o", "", 5s,
     "In Go, call Flush() on your bufio.Writer after each line.", "io.ReadAll"},
    {"cargo", ".rs", "/rustc/", "rustc -O --edition 2021 --crate-name solution -o", "", 5s,
     "In Rust, call flush() on stdout, or on your BufWriter, after each line.",
     "read_to_string, which most input macros call"},
    // The signature is in the names of both libstdc++ and libc++.
    {"", ".cpp .cc .cxx .c++", "c++.", "g++ -std=gnu++2b -O2 -o", "", 0s, c_flush,
     "fread into a large buffer", "g++ -std=gnu++2b -g -o"},
    {"", ".c", "printf", "gcc -O2 -o", "", 0s,
     "In C or C++, call fflush(stdout) after each printf, or end each line with std::endl. Leave "
     "\\n out of scanf formats: it waits for more input.",
     "fread into a large buffer", "gcc -g -o"},
    {"sh bash dash zsh", ".sh", "", "", "bash", 0s,
     "Flush after each line. In a pipeline, every stage must pass lines on at once (stdbuf -oL).",
     "$(cat)"},
});

/// Enough of a compiled program to hold its signature.
constexpr std::size_t signature_bytes = std::size_t{8} << 20U;

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

const Language* language_with(std::string_view Language::* list, std::string_view item) {
  for (const Language& language : languages) {
    const auto items = words(language.*list);
    if (std::ranges::find(items, item) != items.end()) return &language;
  }
  return nullptr;
}

const Language* language_of_interpreter(std::string_view path) {
  const std::string_view name = file_name(path);
  return language_with(&Language::programs, name.substr(0, name.find_first_of("0123456789")));
}

const Language* language_of_binary(const std::string& path) {
  const Result<std::string> bytes = read_file(path, signature_bytes);
  for (const Language& language : languages) {
    if (bytes && !language.signature.empty() && bytes->contains(language.signature)) {
      return &language;
    }
  }
  return nullptr;
}

const Language& language_of_program(std::span<const std::string> executables) {
  // An interpreter says more than the `tee` or `cat` that may stand beside it.
  const Language& shell = languages.back();
  for (const std::string& path : std::views::reverse(executables)) {
    const Language* const language = language_of_interpreter(path);
    if (language != nullptr && language != &shell) return *language;
  }
  const Language* found = &shell;
  for (const std::string& path : executables) {
    if (language_of_interpreter(path) != nullptr) continue;
    if (const Language* const language = language_of_binary(path))
      found = std::min(found, language);
  }
  return *found;
}

/// Whether the file is a script, or in the executable format of Linux or macOS.
bool starts_as_program(const std::string& path) {
  const std::string start = read_file(path, 4).value_or("");
  return start.starts_with("#!") || start == "\177ELF" || start == "\xcf\xfa\xed\xfe";
}

/// Why `name` is not a command.
std::string diagnose(const std::string& name) {
  const std::string shown = shell_word(name);
  if (is_folder(name)) return shown + " is a folder, not a program.";
  if (!file_exists(name)) {
    if (const auto parts = words(name);
        parts.size() > 1 && find_executable(std::string(parts[0]))) {
      return "There is no command " + shown + ". Leave the quotes out, so that each word is apart.";
    }
    const bool is_path = name.contains('/') || language_of_source(name) != nullptr;
    return (is_path ? "There is no file " : "There is no command ") + shown + ".";
  }
  if (language_of_source(name) != nullptr) {
    return shown +
           " is source code, which can stand alone after -- if it is in C, C++, Go, Java, "
           "JavaScript, Perl, Python, Ruby, Rust or bash. Otherwise, give the command that runs "
           "it.";
  }
  if (find_executable("./" + name)) {
    return "There is no command " + shown + ". For the file here, write " + shell_word("./" + name);
  }
  return shown + " is not executable. If it is a program, allow it: chmod +x " + shown;
}

}  // namespace

const Language* language_of_source(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) return nullptr;
  return language_with(&Language::extensions, path.substr(dot));
}

const Language* language_of_lone_source(std::span<const std::string> words) {
  const std::string& path = words.front();
  const Language* const language = language_of_source(path);
  if (words.size() > 1 || language == nullptr || !file_exists(path) || is_folder(path))
    return nullptr;
  // On Windows drives every file counts as executable.
  if (find_executable(path) && starts_as_program(path)) return nullptr;
  return language->build.empty() && language->launch.empty() ? nullptr : language;
}

Result<Command> resolve_command(std::span<const std::string> words) {
  const std::optional<std::string> path = find_executable(words.front());
  const bool is_source = path && language_of_source(*path) != nullptr && !starts_as_program(*path);
  if (!path || is_source) return complaint(diagnose(words.front()));
  return Command{*path, {words.begin(), words.end()}};
}

std::vector<std::string> judges_options(const Language& language, std::string_view macro) {
  if (!language.is_c_family()) return {};
  std::vector<std::string> options{"-lm", "-DONLINE_JUDGE"};
  if (!macro.empty()) options.push_back("-D" + std::string(macro));
  return options;
}

std::string debug_command(std::string_view macro, std::span<const std::string> words,
                          const std::string& replies) {
  const std::string input = " < " + shell_word(replies);
  const auto in_gdb = [&](const std::string& program) {
    return "gdb -ex " + shell_word("run" + input) + " " + program;
  };
  std::vector<std::string> shown;
  for (const std::string& word : words) shown.push_back(shell_word(word));
  const std::string command = join(shown, " ");

  if (const Language* const source = language_of_lone_source(words)) {
    if (source->is_c_family()) {
      return std::string(source->debug_build) + " solution " + command + " " +
             join(judges_options(*source, macro), " ") + " && " + in_gdb("./solution");
    }
    if (source->launch.empty()) return "compile it, and run it in any debugger with" + input;
    return std::string(gridprobe::words(source->launch).front()) + " " + command + input +
           ", in any debugger";
  }
  const bool is_compiled = words.size() == 1 && language_of_source(words.front()) == nullptr;
  return is_compiled ? in_gdb(command) : command + input + ", in any debugger";
}

std::string idle_advice(std::span<const std::string> executables) {
  // From outside the two faults look alike: nothing is written, and the program is in `read`.
  const Language& language = language_of_program(executables);
  return "Either it reads to the end of its input (as with " + std::string(language.reads_all) +
         "), which stays open until the last answer, or it has not flushed. Read one line at a "
         "time. " +
         std::string(language.flush);
}

Duration startup_allowance(std::span<const std::string> executables) {
  Duration allowance = {};
  for (const std::string& path : executables) {
    if (const Language* const language = language_of_interpreter(path)) {
      allowance = std::max(allowance, language->startup);
    }
  }
  return allowance;
}

}  // namespace gridprobe::cli
