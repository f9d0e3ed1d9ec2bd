#pragma once

#include <string_view>

#include "brought/package/files.hpp"

namespace gridprobe::brought {

bool looks_like_zip(std::string_view bytes);

/// The files of a zip, less litter, with a copy of its target for each symbolic link. One that
/// passes a limit, or has a path that leads out of it, is refused before anything is unpacked.
Result<Files> read_zip(std::string_view bytes);

}  // namespace gridprobe::brought
