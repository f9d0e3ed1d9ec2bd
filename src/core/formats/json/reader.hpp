#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/read_error.hpp"

namespace gridprobe {

/// A parsed JSON value. Far smaller in code than the library's own tree, which the page would
/// otherwise have to download.
struct Json {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  static constexpr std::size_t max_depth = 16;
  static constexpr std::size_t max_values = 400'000;

  Type type = Type::null;
  std::string name = {};  ///< Its key, in an object.
  std::string text = {};  ///< A string's contents, or a number or truth value as written.
  std::vector<Json> members = {};

  /// The last member called `key`, unless there is none or it is null.
  const Json* find(std::string_view key) const;
};

/// Requires valid UTF-8. A failure names the line and the column.
Read<Json> parse_json(std::string_view text);

}  // namespace gridprobe
