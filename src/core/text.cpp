#include "core/text.hpp"

namespace gridprobe {

Text::Text(const char* key, std::initializer_list<Text> args)
    : word_(key), args_(args), is_key_(true) {}

Text::Text(Cell cell)
    : word_('(' + std::to_string(cell.row) + ", " + std::to_string(cell.col) + ')') {}

Text Text::keyed(std::string_view prefix, std::string_view name, std::initializer_list<Text> args) {
  Text text("", args);
  text.word_.append(prefix).append(name);
  return text;
}

Text Text::verbatim(std::string_view words) {
  Text text;
  text.word_ = words;
  return text;
}

std::unexpected<Text> failure(const char* key, std::initializer_list<Text> args) {
  return std::unexpected(Text(key, args));
}

}  // namespace gridprobe
