#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "brought/package/package.hpp"

// The readers of each layout, and what they share.

namespace gridprobe::brought {

Result<Package> read_kattis(const Files& files);
Result<Package> read_polygon(const Files& files);
Result<Package> read_loose(const Files& files);

/// The program that is the file or the folder at `path`, if that holds any.
std::optional<Program> program_at(const Files& files, const std::string& path);
/// Each file and each folder directly in `folder` that is a program.
std::vector<Program> programs_in(const Files& files, const std::string& folder);
/// Those in submissions/, and in its folders.
std::vector<Submission> submissions_in(const Files& files, bool is_legacy);

/// The refusal of a package that has no interactor. `missing` says where it was sought.
std::unexpected<Text> no_interactor(const Files& files, const char* missing);

/// "2" or "0.5", if it is a time limit at all.
std::optional<int> milliseconds_in(std::string_view seconds);

}  // namespace gridprobe::brought
