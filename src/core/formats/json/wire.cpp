#include "core/formats/json/wire.hpp"

#include <utility>

namespace gridprobe::wire {

std::vector<std::string_view> unpack(const char* bytes, const std::uint32_t* lengths,
                                     std::size_t count) {
  std::vector<std::string_view> words;
  for (const std::uint32_t length : std::span(lengths, count)) {
    words.emplace_back(bytes, length);
    bytes += length;
  }
  return words;
}

std::string take_field_name(std::string_view& names) {
  std::string name;
  bool capital = false;
  for (const char c : trim(take_until(names, ','))) {
    const bool capitalised = std::exchange(capital, c == '_');
    if (c != '_') name += capitalised ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return name;
}

std::unexpected<Text> misshapen(const Json* argument) {
  return failure("error.choice", {Text::verbatim(argument ? excerpt(argument->text) : "null")});
}

std::string union_of(Names names) {
  std::string type;
  for (const std::string_view name : names) type.append("|").append(json_string(name));
  return type;
}

}  // namespace gridprobe::wire
