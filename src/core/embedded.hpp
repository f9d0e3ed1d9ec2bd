#pragma once

#include <span>
#include <string_view>

namespace gridprobe {

/// A file of the source tree that the build compiles in: a catalogue, a solver or a shader.
struct EmbeddedFile {
  std::string_view path;  ///< From the root of the repository.
  std::string_view contents;
};

/// Defined by a source file that the build generates.
std::span<const EmbeddedFile> embedded_files();

/// The file whose path ends `path`, so a compiler's own spelling of it will do. Null if none does.
inline const EmbeddedFile* find_embedded(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (path.ends_with(file.path)) return &file;
  }
  return nullptr;
}

}  // namespace gridprobe
