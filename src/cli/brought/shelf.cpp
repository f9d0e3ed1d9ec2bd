#include "cli/brought/shelf.hpp"

#include <filesystem>
#include <vector>

#include "brought/package/zip.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"

namespace gridprobe::cli {
namespace {

namespace fs = std::filesystem;

Result<std::vector<std::string>> list_folder(const std::string& folder) {
  std::vector<std::string> paths;
  std::uint64_t bytes = 0;
  std::size_t seen = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, fs::directory_options::follow_directory_symlink,
                                           error);
       !error && at != fs::recursive_directory_iterator(); at.increment(error)) {
    std::error_code ignored;
    const std::string path = at->path().lexically_relative(folder);
    if (brought::is_litter(path)) {
      at.disable_recursion_pending();
    } else if (at->is_regular_file(ignored)) {
      paths.push_back(path);
      bytes += at->file_size(ignored);
    } else if (at->is_symlink(ignored) && !at->exists(ignored)) {
      return failure("package.broken_link", {Text::verbatim(path)});
    }
    // Links to folders can make any number of empty ones.
    const auto fits = brought::check_extent(std::max(paths.size(), ++seen / 4), bytes);
    if (!fits) return std::unexpected(fits.error());
  }
  if (error) return complaint("Cannot read it: " + error.message() + ".");
  return paths;
}

Result<brought::Files> read_folder(const std::string& folder) {
  const Result<std::vector<std::string>> paths = list_folder(folder);
  if (!paths) return std::unexpected(paths.error());
  brought::Files files;
  for (const std::string& path : *paths) {
    Result<std::string> bytes = read_file(fs::path(folder) / path, std::string::npos);
    if (!bytes) return std::unexpected(bytes.error());
    files.emplace(path, std::move(*bytes));
  }
  return files;
}

}  // namespace

bool is_package(const std::string& path) {
  std::error_code ignored;
  return is_folder(path) ||
         (fs::is_regular_file(path, ignored) &&
          (path.ends_with(".zip") || brought::looks_like_zip(read_file(path, 4).value_or(""))));
}

Result<brought::Files> read_files(const std::string& path) {
  if (is_folder(path)) return read_folder(path);
  std::error_code error;
  const std::uint64_t size = fs::file_size(path, error);
  if (const auto fits = brought::check_extent(0, error ? 0 : size); !fits)
    return std::unexpected(fits.error());
  const Result<std::string> bytes = read_file(path, std::string::npos);
  if (!bytes) return std::unexpected(bytes.error());
  return brought::read_zip(*bytes);
}

}  // namespace gridprobe::cli
