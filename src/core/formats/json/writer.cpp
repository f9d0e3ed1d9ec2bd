#include "core/formats/json/writer.hpp"

#include <algorithm>
#include <utility>

#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

bool is_unsafe_raw(char32_t c) {
  const bool control = c < ' ' || (0x7f <= c && c <= 0x9f);
  return control || c == '<' || c == 0x2028 || c == 0x2029;
}

bool is_plain(char c) { return ' ' <= c && c <= '~' && c != '"' && c != '\\' && c != '<'; }

void append_quoted(std::string& json, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  json += '"';
  while (true) {
    const std::string_view plain(text.begin(), std::ranges::find_if_not(text, is_plain));
    json += plain;
    text.remove_prefix(plain.size());
    if (text.empty()) break;
    const char32_t character = take_character(text);
    if (character == '"' || character == '\\') {
      json += {'\\', static_cast<char>(character)};
    } else if (character == '\n') {
      json += "\\n";
    } else if (character == '\t') {
      json += "\\t";
    } else if (is_unsafe_raw(character)) {
      json += "\\u";
      for (const unsigned shift : {12U, 8U, 4U, 0U}) json += hex[(character >> shift) % 16];
    } else {
      append_utf8(json, character);
    }
  }
  json += '"';
}

}  // namespace

std::string json_string(std::string_view text) {
  std::string json;
  append_quoted(json, text);
  return json;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  append_quoted(raw({}).text_, text);
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!std::exchange(after_key_, false) && !levels_.empty()) {
    Level& level = levels_.back();
    if (!std::exchange(level.empty, false)) text_ += level.layout == Layout::lines ? "," : ", ";
    if (level.layout == Layout::lines) break_line();
  }
  text_ += json;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name).text_ += ": ";
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
  raw({&opener, 1});
  levels_.push_back({closer, layout});
  return *this;
}

JsonWriter& JsonWriter::end() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (level.layout == Layout::lines && !level.empty) break_line();
  text_ += level.closer;
  return *this;
}

void JsonWriter::break_line() { text_.append("\n").append(2 * levels_.size(), ' '); }

}  // namespace gridprobe
