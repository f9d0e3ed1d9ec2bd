#pragma once

#include <string_view>
#include <tuple>

/// Lists the members of a struct that travel, for formats/json/wire.hpp. In JSON their names
/// are in camel case.
#define GRIDPROBE_FIELDS(...)                                   \
  static constexpr std::string_view field_names = #__VA_ARGS__; \
  auto fields() { return std::tie(__VA_ARGS__); }               \
  auto fields() const { return std::tie(__VA_ARGS__); }
