#include "brought/package/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// What minizip reads in place of a file.
struct Cursor {
  std::string_view bytes;
  std::uint64_t at = 0;

  static Cursor& of(void* self) { return *static_cast<Cursor*>(self); }

  zlib_filefunc64_def functions() {
    // NOLINTBEGIN(google-runtime-int): the types are minizip's.
    return {.zopen64_file = [](void* self, const void*, int) { return self; },
            .zread_file = [](void* self, void*, void* buffer, uLong size) -> uLong {
              auto& [all, place] = of(self);
              const auto count = all.copy(static_cast<char*>(buffer), size, place);
              place += count;
              return count;
            },
            .ztell64_file = [](void* self, void*) -> ZPOS64_T { return of(self).at; },
            .zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
              auto& [all, place] = of(self);
              if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += place;
              if (origin == ZLIB_FILEFUNC_SEEK_END) offset += all.size();
              if (offset > all.size()) return -1;
              place = offset;
              return 0;
            },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
    // NOLINTEND(google-runtime-int)
  }
};

struct ZipEntry {
  std::string path;
  unz64_file_pos place;
  std::size_t size;
  bool is_link;
};

Result<std::vector<ZipEntry>> list_entries(unzFile zip) {
  constexpr uLong kind_bits = 0170000;
  constexpr uLong symbolic_link = 0120000;
  std::vector<ZipEntry> entries;
  std::size_t count = 0;
  std::uint64_t bytes = 0;
  for (int status = unzGoToFirstFile(zip); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(zip)) {
    unz_file_info64 info{};
    std::array<char, 1024> buffer{};
    if (status != UNZ_OK ||
        unzGetCurrentFileInfo64(zip, &info, buffer.data(), buffer.size(), nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        info.size_filename >= buffer.size()) {
      return failure("zip.damaged");
    }
    const std::string_view name(buffer.data(), info.size_filename);
    if (name.ends_with('/') || name.ends_with('\\')) continue;
    Result<std::string> path = inside_path(name);
    if (!path) return std::unexpected(path.error());
    bytes += std::min<std::uint64_t>(info.uncompressed_size, UINT32_MAX);
    if (const auto fits = check_extent(++count, bytes); !fits) return std::unexpected(fits.error());
    if (info.flag % 2 != 0) return failure("zip.locked");
    if (is_litter(*path)) continue;
    entries.push_back({std::move(*path),
                       {},
                       static_cast<std::size_t>(info.uncompressed_size),
                       ((info.external_fa >> 16U) & kind_bits) == symbolic_link});
    unzGetFilePos64(zip, &entries.back().place);
  }
  return entries;
}

Result<std::string> unpack_entry(unzFile zip, const ZipEntry& entry) {
  std::string bytes(entry.size, '\0');
  const bool whole =
      unzGoToFilePos64(zip, &entry.place) == UNZ_OK && unzOpenCurrentFile(zip) == UNZ_OK &&
      std::cmp_equal(unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size())),
                     bytes.size()) &&
      unzCloseCurrentFile(zip) == UNZ_OK;
  if (!whole) return failure("zip.damaged_file", {Text::verbatim(excerpt(entry.path, 80))});
  return bytes;
}

/// `links` holds the target of each. One may lead to a folder, or to another link.
Result<Files> with_links_followed(Files files, Files links) {
  std::uint64_t bytes = 0;
  for (const auto& [path, contents] : files) bytes += contents.size();
  for (std::size_t left = 0; left != links.size();) {
    left = links.size();
    for (auto link = links.begin(); link != links.end();) {
      const auto& [path, written] = *link;
      const Result<std::string> target =
          inside_path(written.starts_with('/') ? written : std::string(folder_of(path)) + written);
      if (!target) return std::unexpected(target.error());
      const auto inner_link = links.lower_bound(*target + '/');
      const bool waits = inner_link != links.end() && inner_link->first.starts_with(*target + '/');
      std::vector<std::string> originals =
          files.contains(*target) ? std::vector{*target} : paths_under(files, *target + '/');
      if (waits) originals.clear();
      for (const std::string& original : originals) {
        bytes += files[original].size();
        const auto fits = check_extent(files.size() + 1, bytes);
        if (!fits) return std::unexpected(fits.error());
        files.emplace(path + original.substr(target->size()), files[original]);
      }
      link = originals.empty() ? std::next(link) : links.erase(link);
    }
  }
  if (links.empty()) return files;
  return failure("package.broken_link", {Text::verbatim(excerpt(links.begin()->first, 80))});
}

}  // namespace

bool looks_like_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

Result<Files> read_zip(std::string_view bytes) {
  Cursor cursor{bytes};
  zlib_filefunc64_def functions = cursor.functions();
  const std::unique_ptr<std::remove_pointer_t<unzFile>, int (*)(unzFile)> zip(
      unzOpen2_64("", &functions), unzClose);
  if (!zip) return failure("zip.damaged");
  const Result<std::vector<ZipEntry>> entries = list_entries(zip.get());
  if (!entries) return std::unexpected(entries.error());

  Files files;
  Files links;
  for (const ZipEntry& entry : *entries) {
    Result<std::string> contents = unpack_entry(zip.get(), entry);
    if (!contents) return std::unexpected(contents.error());
    (entry.is_link ? links : files)[entry.path] = std::move(*contents);
  }
  return with_links_followed(std::move(files), std::move(links));
}

}  // namespace gridprobe::brought
