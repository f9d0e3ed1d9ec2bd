#pragma once

#include <concepts>
#include <expected>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board/geometry.hpp"

namespace gridprobe {

/// Something to tell the user, not yet in any language: a catalogue key and its arguments.
/// A `Translator` turns it into words. A key given as `const char*` is a literal, and is not
/// copied.
///
///     Text("hits_wall", {move, cell})      hits_wall = Move {0} enters the blocked cell {1}.
class Text {
 public:
  Text() = default;
  // NOLINTBEGIN(*-explicit-*): keys, numbers and cells are meant to read as plain arguments.
  [[gnu::noinline]] Text(const char* key, std::initializer_list<Text> args = {});
  [[gnu::noinline]] Text(Cell cell);
  [[gnu::noinline]] Text(std::integral auto number) : rest_(std::to_string(number)) {}
  // NOLINTEND(*-explicit-*)

  // Texts are made in a thousand places. Inlined, these would be a twentieth of the page's code.
  [[gnu::noinline]] Text(const Text& other);
  [[gnu::noinline]] Text(Text&& other) noexcept;
  [[gnu::noinline]] Text& operator=(const Text& other);
  [[gnu::noinline]] Text& operator=(Text&& other) noexcept;
  [[gnu::noinline]] ~Text();

  /// A key put together at run time, such as ("family.", name).
  static Text keyed(const char* prefix, std::string_view name,
                    std::initializer_list<Text> args = {});

  /// Words shown as they are in every language. Pass a user's through `excerpt` first.
  static Text verbatim(std::string_view words);

  bool empty() const { return rest_.empty() && (!is_key() || *prefix_ == '\0'); }
  bool is_key() const { return prefix_ != nullptr; }
  [[gnu::noinline]] std::string word() const;  ///< The key, or the verbatim words.
  std::span<const Text> args() const { return args_; }

  bool operator==(const Text& other) const;

 private:
  const char* prefix_ = nullptr;  ///< Of a key, and most often all of it.
  std::string rest_;
  std::vector<Text> args_;
};

/// A value, or the reason to show the user for its absence.
template <class T>
using Result = std::expected<T, Text>;

std::unexpected<Text> failure(const char* key, std::initializer_list<Text> args = {});

}  // namespace gridprobe
