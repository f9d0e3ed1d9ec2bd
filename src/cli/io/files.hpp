#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/words/text.hpp"

// Whole files, with failures that name the file and the cause. The path "-" is stdin or stdout.

namespace gridprobe::cli {

/// The first `limit` bytes of a file, or all of a shorter one.
Result<std::string> read_file(const std::string& path, std::size_t limit);

Result<void> write_file(const std::string& path, std::string_view bytes);

/// The same, with any folders that it needs.
Result<void> write_file_and_folders(const std::string& path, std::string_view bytes);

/// Our folder within the one that an XDG variable names, or else within `usual` in the user's home.
/// It ends in '/', and may not exist yet. Empty if there is no home.
std::string own_folder(const char* variable, std::string_view usual);

/// Removes the oldest files in `folder`, until it has no more than `count`.
void keep_newest(const std::string& folder, std::size_t count);

/// Writes a new file in the system's folder for temporary files, and returns its path.
Result<std::string> write_temporary_file(std::string_view extension, std::string_view bytes);

/// A new folder among the system's temporary files. It goes with this object, and all that is in
/// it.
class TemporaryFolder {
 public:
  TemporaryFolder() = default;
  static Result<TemporaryFolder> create();

  const std::string& path() const { return *path_; }

 private:
  struct Remove {
    void operator()(const std::string* path) const;
  };

  std::unique_ptr<const std::string, Remove> path_;
};

/// Refuses an output that cannot be written, or that is also an input or another output. It writes
/// nothing, and skips paths that are empty.
Result<void> check_outputs(std::span<const std::string> outputs,
                           std::span<const std::string> inputs);

/// Whether writing to `output` would destroy `input`, under whatever names.
bool overwrites(const std::string& output, const std::string& input);

bool file_exists(const std::string& path);
bool is_folder(const std::string& path);

}  // namespace gridprobe::cli
