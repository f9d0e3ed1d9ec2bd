#include "cli/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cli/console.hpp"
#include "core/strings.hpp"

namespace gridprobe::cli {
namespace {

std::unexpected<Text> cannot(std::string_view verb, const std::string& path, int error) {
  return complaint("Cannot " + std::string(verb) + " " + shell_word(excerpt(path, 200)) + ": " +
                   std::strerror(error) + ".");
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

Result<std::string> write_temporary_file(std::string_view extension, std::string_view bytes) {
  const char* const folder = std::getenv("TMPDIR");
  std::string path = folder != nullptr && *folder != '\0' ? folder : "/tmp";
  path.append("/gridprobe-XXXXXX").append(extension);
  const int file = mkstemps(path.data(), static_cast<int>(extension.size()));
  if (file < 0) return cannot("write", path, errno);
  close(file);
  if (auto written = write_file(path, bytes); !written) return std::unexpected(written.error());
  return path;
}

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool is_folder(const std::string& path) {
  struct stat file = {};
  return stat(path.c_str(), &file) == 0 && S_ISDIR(file.st_mode);
}

}  // namespace gridprobe::cli
