#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "core/scene_names.hpp"
#include "core/strings.hpp"
#include "core/text.hpp"

namespace gridprobe {

/// What follows the name of a command or a readout. A missing argument is empty.
class Arguments {
 public:
  Arguments() = default;
  explicit Arguments(std::span<const std::string_view> words) : words_(words) {}

  std::size_t size() const { return words_.size(); }
  std::string_view operator[](std::size_t i) const { return i < size() ? words_[i] : ""; }

  /// For a number that the page makes up itself.
  int number_or(std::size_t i, int fallback) const {
    return parse_integer((*this)[i]).value_or(fallback);
  }

  /// For a number that someone typed, as the value of `name`.
  template <class Integer = int>
  Result<Integer> number(std::size_t i, std::string_view name) const {
    if (const auto value = parse_integer<Integer>(trim((*this)[i]))) return *value;
    return failure("error.number", {Text::verbatim(name), Text::verbatim(excerpt((*this)[i]))});
  }

  /// The enumerator whose name is argument `i`, given the names in their order.
  template <class Enum>
  Result<Enum> choice(std::size_t i, Names names) const {
    if (Enum value{}; choose(names, (*this)[i], value)) return value;
    return failure("error.choice", {Text::verbatim(excerpt((*this)[i]))});
  }

 private:
  std::span<const std::string_view> words_;
};

}  // namespace gridprobe
