#pragma once

#include <mutex>
#include <vector>

#include "brought/run/convention.hpp"
#include "cli/io/files.hpp"

namespace gridprobe::cli {

/// The folders in which a judge's programs find their files. On a disk, making one takes longer
/// than clearing one, so runs take turns with them. It is safe from any thread.
class Desks {
 public:
  struct Desk {
    TemporaryFolder folder;
    brought::Scratch scratch;
  };

  /// It holds nothing but the empty feedback folder.
  Result<Desk> take();
  void give_back(Desk desk);

 private:
  std::mutex mutex_;
  std::vector<Desk> free_;
};

}  // namespace gridprobe::cli
