#include "core/words/catalog.hpp"

#include <algorithm>

#include "core/embedded.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

std::string full_key(std::string_view problem, std::string_view key) {
  std::string full;
  full.reserve(problem.size() + 1 + key.size());
  full.append(problem).append("/").append(key);
  return full;
}

std::string with_line_breaks(std::string_view escaped) {
  std::string pattern(escaped);
  for (auto at = pattern.find("\\n"); at != std::string::npos; at = pattern.find("\\n", at)) {
    pattern.replace(at, 2, "\n");
  }
  return pattern;
}

}  // namespace

Catalog Catalog::in(std::string_view language) {
  Catalog catalog = language == "en" ? Catalog() : english();
  const std::string ending = std::string("/texts/").append(language).append(".txt");
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.ends_with(ending)) catalog.add(file.contents);
  }
  return catalog;
}

void Catalog::add(std::string_view file) {
  std::string_view problem;
  for (std::string_view line : split(file, '\n')) {
    line = trim(line);
    const std::size_t equals = line.find('=');
    if (line.starts_with('[') && line.ends_with(']')) {
      problem = line.substr(1, line.size() - 2);
    } else if (!line.starts_with('#') && equals != std::string_view::npos) {
      patterns_[full_key(problem, trim(line.substr(0, equals)))] =
          with_line_breaks(trim(line.substr(equals + 1)));
    }
  }
}

const std::string* Catalog::find(std::string_view problem, std::string_view key) const {
  std::string wanted = full_key(problem, key);
  auto found = patterns_.find(wanted);
  if (found == patterns_.end()) found = patterns_.find(wanted.erase(0, problem.size()));
  return found == patterns_.end() ? nullptr : &found->second;
}

std::string Translator::operator()(const Text& text) const {
  const std::string* const pattern =
      text.is_key() ? catalog_->find(problem_, text.word()) : nullptr;
  if (pattern == nullptr) return text.word();

  std::string said;
  std::string_view rest = *pattern;
  while (true) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) return said.append(rest);
    said.append(rest.substr(0, open)).append(fill(rest.substr(open, close + 1 - open), text));
    rest.remove_prefix(close + 1);
  }
}

std::string Translator::fill(std::string_view placeholder, const Text& text) const {
  const auto parts = split(placeholder.substr(1, placeholder.size() - 2), '|');
  const auto index = parse_integer<std::size_t>(parts[0]);
  if (!index || *index >= text.args().size()) return std::string(placeholder);
  const Text& argument = text.args()[*index];
  if (parts.size() == 3) return std::string(argument.word() == "1" ? parts[1] : parts[2]);
  return (*this)(argument);
}

bool Translator::knows(const Text& text) const {
  return (!text.is_key() || catalog_->find(problem_, text.word()) != nullptr) &&
         std::ranges::all_of(text.args(), [this](const Text& argument) { return knows(argument); });
}

}  // namespace gridprobe
