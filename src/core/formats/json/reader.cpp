#include "core/formats/json/reader.hpp"

#include <algorithm>
#include <utility>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

/// Takes the events of nlohmann's SAX parser.
class TreeBuilder {
 public:
  explicit TreeBuilder(std::string_view text) : text_(text) {}

  Read<Json> result() && {
    if (!error_.message.empty()) return std::unexpected(std::move(error_));
    return std::move(open_.front().members.front());
  }

  bool null() { return add(Json::Type::null, {}); }
  bool boolean(bool value) { return add(Json::Type::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Json::Type::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) {
    return add(Json::Type::number, std::to_string(value));
  }
  bool number_float(double /*value*/, const std::string& text) {
    // Python and spreadsheets may write a whole number as "3.0".
    const std::size_t last = text.find_last_not_of('0');
    return add(Json::Type::number, text[last] == '.' ? text.substr(0, last) : text);
  }
  bool string(std::string& text) { return add(Json::Type::string, std::move(text)); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }

  bool key(std::string& name) {
    name_ = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Json::Type::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::Type::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const auto& /*exception*/) {
    const std::string_view before = text_.substr(0, bytes_read - 1);
    std::string_view line = before.substr(before.rfind('\n') + 1);
    int column = 1;
    for (; !line.empty(); ++column) take_character(line);
    const int number = static_cast<int>(std::ranges::count(before, '\n')) + 1;
    error_ = error_at(number, column, cause_at(bytes_read - 1)).error();
    return false;
  }

 private:
  Text cause_at(std::size_t index) const {
    if (index >= text_.size()) return "json.cut_off";
    return static_cast<unsigned char>(text_[index]) < ' ' ? "json.control" : "json.syntax";
  }

  bool add(Json::Type type, std::string text) {
    open_.back().members.push_back({type, std::exchange(name_, {}), std::move(text)});
    return count();
  }

  bool open(Json::Type type) {
    open_.push_back({type, std::exchange(name_, {})});
    return count();
  }

  bool close() {
    Json closed = std::move(open_.back());
    open_.pop_back();
    open_.back().members.push_back(std::move(closed));
    return true;
  }

  bool count() {
    if (++values_ > Json::max_values || open_.size() > Json::max_depth + 1) {
      error_.message = Text("json.too_large", {Json::max_values, Json::max_depth});
    }
    return error_.message.empty();
  }

  std::string_view text_;
  std::vector<Json> open_{1};  ///< A holder for the root, then the containers not yet closed.
  std::string name_;
  std::size_t values_ = 0;
  ReadError error_;
};

}  // namespace

const Json* Json::find(std::string_view key) const {
  const Json* found = nullptr;
  for (const Json& member : members) {
    if (member.name == key) found = member.type == Type::null ? nullptr : &member;
  }
  return found;
}

Read<Json> parse_json(std::string_view text) {
  TreeBuilder builder(text);
  nlohmann::json::sax_parse(text, &builder);
  return std::move(builder).result();
}

}  // namespace gridprobe
