#include "core/formats/read_error.hpp"

#include <utility>

namespace gridprobe {

std::unexpected<ReadError> error_at(int line, int column, const Text& cause) {
  return std::unexpected(ReadError{
      Text(column > 0 ? "read.at_column" : "read.at_line", {cause, line, column}), line, column});
}

std::unexpected<ReadError> error_in_text(Text message) {
  return std::unexpected(ReadError{std::move(message)});
}

Text too_long_message() { return {"read.too_long", {max_text_megabytes}}; }

}  // namespace gridprobe
