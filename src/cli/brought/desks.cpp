#include "cli/brought/desks.hpp"

#include <filesystem>
#include <iterator>
#include <utility>

namespace gridprobe::cli {

Result<Desks::Desk> Desks::take() {
  if (const std::scoped_lock lock(mutex_); !free_.empty()) {
    Desk desk = std::move(free_.back());
    free_.pop_back();
    return desk;
  }
  Result<TemporaryFolder> folder = TemporaryFolder::create();
  if (!folder) return std::unexpected(folder.error());
  brought::Scratch scratch = brought::Scratch::in(folder->path() + '/');
  std::error_code ignored;
  std::filesystem::create_directory(scratch.feedback, ignored);
  return Desk{std::move(*folder), std::move(scratch)};
}

void Desks::give_back(Desk desk) {
  namespace fs = std::filesystem;
  const brought::Scratch& scratch = desk.scratch;
  std::error_code error;
  for (const std::string& file :
       {scratch.input, scratch.answer, scratch.output, scratch.message, scratch.score}) {
    fs::remove(file, error);
  }
  // One in which a program has left anything else is removed, with all that it holds.
  const fs::directory_iterator entries(desk.folder.path(), error);
  if (std::distance(entries, {}) != 1 || !fs::is_empty(scratch.feedback, error)) return;
  const std::scoped_lock lock(mutex_);
  free_.push_back(std::move(desk));
}

}  // namespace gridprobe::cli
