#include "cli/io/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <map>

#include "cli/io/console.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

std::unexpected<Text> cannot(std::string_view verb, const std::string& path, int error) {
  return complaint("Cannot " + std::string(verb) + " " + shell_word(excerpt(path, 200)) + ": " +
                   std::strerror(error) + ".");
}

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1) + "."; }

bool is_same_node(const struct stat& first, const struct stat& second) {
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/// Whether two paths would make the same new file.
bool is_same_new_file(const std::string& first, const std::string& second) {
  struct stat first_folder = {};
  struct stat second_folder = {};
  return !file_exists(first) &&
         first.substr(first.rfind('/') + 1) == second.substr(second.rfind('/') + 1) &&
         stat(folder_of(first).c_str(), &first_folder) == 0 &&
         stat(folder_of(second).c_str(), &second_folder) == 0 &&
         is_same_node(first_folder, second_folder);
}

/// The `errno` that opening `path` to write would give, or 0.
int write_obstacle(const std::string& path) {
  if (is_folder(path)) return EISDIR;
  if (access(path.c_str(), W_OK) == 0) return 0;
  return errno == ENOENT && access(folder_of(path).c_str(), W_OK | X_OK) == 0 ? 0 : errno;
}

std::string temporary_pattern() {
  const char* const folder = std::getenv("TMPDIR");
  // A program that runs in another folder must find it too.
  std::error_code ignored;
  return std::filesystem::absolute(folder != nullptr && *folder != '\0' ? folder : "/tmp",
                                   ignored) /
         "gridprobe-XXXXXX";
}

}  // namespace

Result<std::string> read_file(const std::string& path, std::size_t limit) {
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) return cannot("read", path, errno);
  std::string bytes;
  std::array<char, 65536> buffer;
  while (bytes.size() < limit && std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t wanted = std::min(buffer.size(), limit - bytes.size());
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, wanted, file));
  }
  const int error = std::ferror(file) != 0 ? errno : 0;
  if (file != stdin) std::fclose(file);
  if (error != 0) return cannot("read", path, error);
  return bytes;
}

Result<void> write_file(const std::string& path, std::string_view bytes) {
  if (path == "-") {
    print(bytes);
    return {};
  }
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return cannot("write", path, errno);
  print(bytes, file);
  const bool failed = std::ferror(file) != 0;
  if (std::fclose(file) != 0 || failed) return cannot("write", path, errno);
  return {};
}

Result<void> write_file_and_folders(const std::string& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::create_directories(folder_of(path), error);
  return error ? cannot("write", path, error.value()) : write_file(path, bytes);
}

std::string own_folder(const char* variable, std::string_view usual) {
  const char* const chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen == '/') return std::string(chosen) + "/gridprobe/";
  const char* const home = std::getenv("HOME");
  return home != nullptr && *home == '/'
             ? std::string(home).append("/").append(usual) + "/gridprobe/"
             : "";
}

void keep_newest(const std::string& folder, std::size_t count) {
  std::error_code ignored;
  std::multimap<std::filesystem::file_time_type, std::filesystem::path> files;
  for (const auto& file : std::filesystem::directory_iterator(folder, ignored)) {
    files.emplace(file.last_write_time(ignored), file.path());
  }
  for (; files.size() > count; files.erase(files.begin())) {
    std::filesystem::remove(files.begin()->second, ignored);
  }
}

Result<std::string> write_temporary_file(std::string_view extension, std::string_view bytes) {
  std::string path = temporary_pattern().append(extension);
  const int file = mkstemps(path.data(), static_cast<int>(extension.size()));
  if (file < 0) return cannot("write", path, errno);
  close(file);
  if (auto written = write_file(path, bytes); !written) return std::unexpected(written.error());
  return path;
}

Result<TemporaryFolder> TemporaryFolder::create() {
  std::string path = temporary_pattern();
  if (mkdtemp(path.data()) == nullptr) return cannot("write", path, errno);
  TemporaryFolder folder;
  folder.path_.reset(new std::string(std::move(path)));
  return folder;
}

void TemporaryFolder::Remove::operator()(const std::string* path) const {
  std::error_code ignored;
  std::filesystem::remove_all(*path, ignored);
  delete path;
}

Result<void> check_outputs(std::span<const std::string> outputs,
                           std::span<const std::string> inputs) {
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    const std::string& path = outputs[index];
    if (path.empty() || path == "-") continue;
    if (const int error = write_obstacle(path); error != 0) return cannot("write", path, error);
    const std::string refusal = "Cannot write " + shell_word(excerpt(path, 200)) + ": ";
    for (const std::string& input : inputs) {
      if (overwrites(path, input)) return complaint(refusal + "it is an input of this command.");
    }
    for (const std::string& other : outputs.first(index)) {
      if (other != "-" && (overwrites(path, other) || is_same_new_file(path, other))) {
        return complaint(refusal + "two options name it.");
      }
    }
  }
  return {};
}

bool overwrites(const std::string& output, const std::string& input) {
  struct stat target = {};
  struct stat source = {};
  const int missing = input == "-" ? fstat(STDIN_FILENO, &source) : stat(input.c_str(), &source);
  return missing == 0 && stat(output.c_str(), &target) == 0 && S_ISREG(target.st_mode) &&
         is_same_node(target, source);
}

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool is_folder(const std::string& path) {
  struct stat file = {};
  return stat(path.c_str(), &file) == 0 && S_ISDIR(file.st_mode);
}

}  // namespace gridprobe::cli
