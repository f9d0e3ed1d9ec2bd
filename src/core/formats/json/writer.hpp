#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridprobe {

/// `text` as a JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD. Every control
/// character, `<` and the Unicode line separators are escaped, so the result is safe on a terminal
/// and inside an HTML script.
std::string json_string(std::string_view text);

/// Writes JSON from left to right.
///
///     JsonWriter json;
///     json.begin_object().field("n", 4).key("rows").begin_array().value("10").end().end();
///     json.text();  // {"n": 4, "rows": ["10"]}
class JsonWriter {
 public:
  /// Whether an object's or array's members share its line, or each get an indented one.
  enum class Layout : std::uint8_t { one_line, lines };

  JsonWriter& begin_object(Layout layout = Layout::one_line) { return begin('{', '}', layout); }
  JsonWriter& begin_array(Layout layout = Layout::one_line) { return begin('[', ']', layout); }
  /// Closes the innermost object or array.
  JsonWriter& end();

  JsonWriter& key(std::string_view name);

  JsonWriter& value(std::string_view text);
  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      return raw(number ? "true" : "false");
    } else {
      return raw(std::to_string(number));
    }
  }
  JsonWriter& null() { return raw("null"); }
  /// A value that is JSON already, such as a number with a fraction.
  JsonWriter& raw(std::string_view json);

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }

  const std::string& text() const& { return text_; }
  std::string text() && { return std::move(text_); }

 private:
  struct Level {
    char closer;
    Layout layout;
    bool empty = true;
  };

  JsonWriter& begin(char opener, char closer, Layout layout);
  void break_line();

  std::string text_;
  std::vector<Level> levels_;
  bool after_key_ = false;
};

}  // namespace gridprobe
