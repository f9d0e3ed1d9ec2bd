#include "brought/package/files.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// Removes a number or else one character, as something to compare.
auto take_sort_key(std::string_view& text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  std::string_view piece = text.substr(0, std::max<std::size_t>(digits, 1));
  text.remove_prefix(piece.size());
  while (piece.size() > 1 && piece.starts_with('0')) piece.remove_prefix(1);
  return std::tuple(digits > 0 ? '0' : piece.front(), piece.size(), piece);
}

}  // namespace

Result<void> check_extent(std::size_t files, std::uint64_t bytes) {
  if (files > max_files) return failure("package.too_many", {max_files});
  if (bytes > max_package_megabytes << 20U) {
    return failure("package.too_large", {max_package_megabytes});
  }
  return {};
}

Result<std::string> inside_path(std::string_view path) {
  const auto refusal = [&] { return failure("package.outside", {Text::verbatim(excerpt(path))}); };
  std::string slashed(path);
  std::ranges::replace(slashed, '\\', '/');
  if (slashed.starts_with('/') || slashed.find(':') == 1 || slashed.contains('\0'))
    return refusal();
  std::vector<std::string> parts;
  for (const std::string_view part : split(slashed, '/')) {
    if (part == "..") {
      if (parts.empty()) return refusal();
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.emplace_back(part);
    }
  }
  if (parts.empty()) return refusal();
  return join(parts, "/");
}

bool is_litter(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return (part.starts_with('.') && part != ".timelimit") || part == "__MACOSX" ||
           part == "__pycache__";
  });
}

std::string wrapper_of(const Files& files) {
  std::string wrapper;
  for (auto names = names_in(files, ""); names.size() == 1 && names.front().ends_with('/');
       names = names_in(files, wrapper)) {
    wrapper += names.front();
  }
  return wrapper;
}

Files unwrapped(Files files) {
  const std::size_t length = wrapper_of(files).size();
  Files moved;
  for (auto& [path, bytes] : files) moved.emplace(path.substr(length), std::move(bytes));
  return moved;
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view name_of_file(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view extension_of(std::string_view path) {
  const std::string_view name = name_of_file(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.size() - extension_of(path).size());
}

std::vector<std::string> paths_under(const Files& files, std::string_view folder) {
  std::vector<std::string> paths;
  for (auto at = files.lower_bound(folder); at != files.end() && at->first.starts_with(folder);
       ++at) {
    paths.push_back(at->first);
  }
  std::ranges::stable_sort(paths, in_natural_order);
  return paths;
}

std::vector<std::string> names_in(const Files& files, std::string_view folder) {
  std::vector<std::string> names;
  for (const std::string& path : paths_under(files, folder)) {
    const std::size_t last = std::min(path.find('/', folder.size()), path.size() - 1);
    std::string name = path.substr(folder.size(), last + 1 - folder.size());
    if (std::ranges::find(names, name) == names.end()) names.push_back(std::move(name));
  }
  return names;
}

bool in_natural_order(std::string_view first, std::string_view second) {
  while (!first.empty() && !second.empty()) {
    const auto ours = take_sort_key(first);
    const auto theirs = take_sort_key(second);
    if (ours != theirs) return ours < theirs;
  }
  return first.size() < second.size();
}

std::string clean_test(std::string_view bytes) {
  std::string text = decode_text(bytes);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

}  // namespace gridprobe::brought
