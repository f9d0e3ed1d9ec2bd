#pragma once

#include <cstring>
#include <string>

namespace gridprobe {

/// A copy of `text` for JavaScript, which frees it.
inline char* give_to_caller(const std::string& text) { return strdup(text.c_str()); }

}  // namespace gridprobe
