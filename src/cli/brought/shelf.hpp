#pragma once

#include <string>

#include "brought/package/files.hpp"

namespace gridprobe::cli {

/// Whether `path` is a folder or a zip.
bool is_package(const std::string& path);

/// The files in it. A package past the limits is refused before it is read.
Result<brought::Files> read_files(const std::string& path);

}  // namespace gridprobe::cli
