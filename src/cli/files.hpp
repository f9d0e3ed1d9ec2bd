#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/text.hpp"

// Whole files, with failures that name the file and the cause. The path "-" is stdin or stdout.

namespace gridprobe::cli {

/// The first `limit` bytes of a file, or all of a shorter one.
Result<std::string> read_file(const std::string& path, std::size_t limit);

Result<void> write_file(const std::string& path, std::string_view bytes);

/// Writes a new file in the system's folder for temporary files, and returns its path.
Result<std::string> write_temporary_file(std::string_view extension, std::string_view bytes);

bool file_exists(const std::string& path);
bool is_folder(const std::string& path);

}  // namespace gridprobe::cli
