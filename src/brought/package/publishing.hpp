#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "brought/package/package.hpp"

namespace gridprobe::brought {

/// A file of a package that is handed out.
struct Placement {
  std::string path;
  std::optional<std::string> from = {};  ///< The file that it is a copy of,
  std::string text = {};                 ///< or else what it holds.
  GRIDPROBE_FIELDS(path, from, text)
};

/// The problem as others should get it. Under the Kattis convention, loose files are put in that
/// format's layout, and what the format requires of any package is added. `title` and `uuid` serve
/// where the package has none.
std::vector<Placement> for_publishing(const Files& files, const Package& package,
                                      std::string_view title, std::string_view uuid);

}  // namespace gridprobe::brought
