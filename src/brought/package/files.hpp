#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/words/text.hpp"

// The files of a brought problem, wherever they came from.

namespace gridprobe::brought {

/// Contents by path. A path is relative, has '/' between its parts, and has no "." or "..".
using Files = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t max_files = 10'000;
inline constexpr std::uint64_t max_package_megabytes = 256;

/// Refuses a package past either limit. Ask before reading any of it.
Result<void> check_extent(std::size_t files, std::uint64_t bytes);

/// `path` as `Files` has it. Fails if it leads out of the package.
Result<std::string> inside_path(std::string_view path);

/// Whether a path is some tool's own, as .git is, and no part of a problem.
bool is_litter(std::string_view path);

/// The folder that holds the whole package, with its '/'. Empty if the package is at the top.
std::string wrapper_of(const Files& files);
Files unwrapped(Files files);

/// All before the file's name, with its '/'.
std::string_view folder_of(std::string_view path);
std::string_view name_of_file(std::string_view path);
/// With its dot, or empty.
std::string_view extension_of(std::string_view path);
std::string_view without_extension(std::string_view path);

/// The paths in `folder`, which is empty or ends in '/', and in the folders within it.
std::vector<std::string> paths_under(const Files& files, std::string_view folder);
/// The names directly in `folder`. Those of folders end in '/'.
std::vector<std::string> names_in(const Files& files, std::string_view folder);

/// The order of people: "2" comes before "10".
bool in_natural_order(std::string_view first, std::string_view second);

/// A test as judges expect it: UTF-8, with "\n" after every line.
std::string clean_test(std::string_view bytes);

}  // namespace gridprobe::brought
