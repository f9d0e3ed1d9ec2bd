#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "core/fields.hpp"
#include "core/formats/json/reader.hpp"
#include "core/formats/json/writer.hpp"
#include "core/scene_names.hpp"
#include "core/words/strings.hpp"

// The values that pass between the page and a wasm module. A type is declared once, in C++: from
// that follow its reader, its writer and its TypeScript. An enumeration needs a `names_of`.
//
//     struct Wheel {                                      {pixels: number; at: {x: …; y: …}}
//       int pixels = 0;
//       Pixel at;
//       GRIDPROBE_FIELDS(pixels, at)
//     };

namespace gridprobe::wire {

/// A `Uint8Array`. It travels beside the JSON, which holds its place among the attachments.
struct Bytes {
  std::string_view view;
};
using Attachments = std::span<const std::string_view>;

/// The words of a call arrive as their lengths, and their bytes end to end.
std::vector<std::string_view> unpack(const char* bytes, const std::uint32_t* lengths,
                                     std::size_t count);

template <class T>
concept Record = requires { T::field_names; };
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept List = std::same_as<T, std::vector<typename T::value_type>>;

/// Removes the first of a struct's `field_names`, and spells it as JSON does.
std::string take_field_name(std::string_view& names);

/// Calls `visit(name, member)` for each field, in order.
template <class T>
void visit_fields(T& record, auto visit) {
  std::string_view names = T::field_names;
  std::apply([&](auto&... members) { (visit(take_field_name(names), members), ...); },
             record.fields());
}

/// False if `json`, which is null where absent, is no `T`. A number may come as a control's text.
template <class T>
bool read(const Json* json, Attachments attachments, T& value) {
  if constexpr (Optional<T>) {
    return json == nullptr || read(json, attachments, value.emplace());
  } else if (json == nullptr) {
    return false;
  } else if constexpr (Record<T>) {
    bool whole = json->type == Json::Type::object;
    visit_fields(value, [&](const std::string& name, auto& member) {
      whole = whole && read(json->find(name), attachments, member);
    });
    return whole;
  } else if constexpr (List<T>) {
    for (const Json& item : json->members) {
      if (!read(&item, attachments, value.emplace_back())) return false;
    }
    return json->type == Json::Type::array;
  } else if constexpr (std::same_as<T, Bytes>) {
    const auto index = parse_integer<std::size_t>(json->text).value_or(attachments.size());
    if (index < attachments.size()) value = {attachments[index]};
    return index < attachments.size();
  } else if constexpr (std::is_enum_v<T>) {
    return choose(names_of(value), json->text, value);
  } else if constexpr (std::same_as<T, bool>) {
    value = json->text == "true";
    return json->type == Json::Type::boolean;
  } else if constexpr (std::integral<T>) {
    const std::optional<T> number = parse_integer<T>(json->text);
    value = number.value_or(0);
    return number.has_value();
  } else {
    value = json->text;
    return json->type == Json::Type::string;
  }
}

template <class T>
void write(JsonWriter& json, const T& value) {
  if constexpr (Optional<T>) {
    value ? write(json, *value) : void(json.null());
  } else if constexpr (Record<T>) {
    json.begin_object();
    visit_fields(
        value, [&](const std::string& name, const auto& member) { write(json.key(name), member); });
    json.end();
  } else if constexpr (List<T>) {
    json.begin_array();
    for (const auto& item : value) write(json, item);
    json.end();
  } else if constexpr (std::is_enum_v<T>) {
    json.value(name_in(names_of(value), value));
  } else {
    json.value(value);
  }
}

/// The refusal of an argument of the wrong shape.
std::unexpected<Text> misshapen(const Json* argument);

/// `"a" | "b"`.
std::string union_of(Names names);

/// Appends the TypeScript for a `T`.
template <class T>
void declare(std::string& type) {
  if constexpr (std::is_void_v<T>) {
    type += "undefined";
  } else if constexpr (Optional<T>) {
    declare<typename T::value_type>(type);
    type += " | null";
  } else if constexpr (Record<T>) {
    const T record{};
    type += '{';
    visit_fields(record, [&]<class Member>(const std::string& name, const Member& /*member*/) {
      declare<Member>(type.append(name).append(": "));
      type += ';';
    });
    type += '}';
  } else if constexpr (List<T>) {
    declare<typename T::value_type>(type.append("readonly ("));
    type += ")[]";
  } else if constexpr (std::same_as<T, Bytes>) {
    type += "Uint8Array";
  } else if constexpr (std::is_enum_v<T>) {
    type += union_of(names_of(T{}));
  } else if constexpr (std::integral<T>) {
    type += std::same_as<T, bool> ? "boolean" : "number";
  } else {
    type += "string";
  }
}

}  // namespace gridprobe::wire
