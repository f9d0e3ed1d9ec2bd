#include "cli/io/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <utility>

#include "core/words/catalog.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int stream) { return isatty(stream) != 0 && environment("TERM") != "dumb"; }

}  // namespace

std::string english(const Problem* problem, const Text& text) {
  // Read on first use: `solve` starts thousands of times in a stress test, and needs no text.
  static const Catalog catalog = Catalog::english();
  return Translator(catalog, problem != nullptr ? problem->id : "")(text);
}

std::unexpected<Text> complaint(std::string_view words) {
  return std::unexpected(Text::verbatim(words));
}

std::string printable(std::string_view text) { return excerpt(text, std::string_view::npos); }

void print(std::string_view text, std::FILE* stream) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stream);
}

void print_line(std::string_view text, std::FILE* stream) {
  print(std::string(text) + "\n", stream);
}

void warn(std::string_view message) {
  std::fflush(stdout);
  print_line("gridprobe: " + printable(message), stderr);
}

std::string styled(Style style, std::string_view text) {
  static const bool in_colour = is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
  if (!in_colour) return std::string(text);
  constexpr std::array codes = {"1;32", "1;31", "1;33", "1", "2"};
  return std::string("\033[") + codes[std::to_underlying(style)] + "m" + std::string(text) +
         "\033[0m";
}

std::string seconds_text(std::chrono::microseconds time) {
  return decimal(std::chrono::duration<double>(time).count()) + " s";
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, text.size()), ' ');
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-+./:=,@%").contains(static_cast<char>(c));
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

StatusLine::StatusLine() : enabled_(is_terminal(STDERR_FILENO)) {}

void StatusLine::show(std::string_view text) {
  if (!enabled_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_shown_ < std::chrono::milliseconds(100)) return;
  last_shown_ = now;
  visible_ = true;
  print("\r" + std::string(text) + "\033[K", stderr);
}

void StatusLine::clear() {
  if (std::exchange(visible_, false)) print("\r\033[K", stderr);
}

}  // namespace gridprobe::cli
