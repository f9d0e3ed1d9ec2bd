#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/words/text.hpp"

namespace gridprobe {

/// The keys of a link and their decoded values.
class LinkKeys {
 public:
  static constexpr std::size_t max_keys = 200;

  /// Of two keys with one name, the last counts.
  static Result<LinkKeys> parse(std::string_view link);

  /// Absent if the link lacks the key, and empty if it gives no value.
  std::optional<std::string_view> operator[](std::string_view name) const;
  bool has(std::string_view name) const { return (*this)[name].has_value(); }
  void set(std::string_view name, std::string value);

  /// The keys that define the grid and the player, in their fixed order: what `check=` covers.
  std::string content() const;
  /// Refuses a link that is cut off, changed or of a newer version.
  Result<void> check_whole() const;

 private:
  std::map<std::string, std::string, std::less<>> values_;
};

/// `wanted` is the key of a text that says what would do.
std::unexpected<Text> bad_value(std::string_view name, std::string_view value, const char* wanted);
/// The refusal of a packed value that cannot be read.
std::unexpected<Text> damaged(std::string_view name);

}  // namespace gridprobe
