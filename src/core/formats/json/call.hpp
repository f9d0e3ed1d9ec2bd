#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "core/formats/json/wire.hpp"
#include "core/words/text.hpp"

namespace gridprobe::wire {

/// A function of a module's `State` that the page can call by name, with JSON both ways.
template <class State>
struct Call {
  std::string_view name;
  /// `argument` is null where there is none.
  Result<std::string> (*run)(State& state, const Json* argument, Attachments attachments);
  /// Appends its TypeScript: `{takes: …; gives: …}`.
  void (*declare)(std::string& type);

  Result<std::string> invoke(State& state, std::string_view argument,
                             Attachments attachments) const {
    const Read<Json> json = parse_json(argument);
    if (!json) return std::unexpected(json.error().message);
    return run(state, json->type == Json::Type::null ? nullptr : &*json, attachments);
  }
};

template <class State>
const Call<State>* find_call(std::span<const Call<State>> calls, std::string_view name) {
  const auto found = std::ranges::find(calls, name, &Call<State>::name);
  return found == calls.end() ? nullptr : &*found;
}

/// What the caller of a function that returns `T` gets, unless it fails.
template <class T>
struct Given : std::type_identity<T> {};
template <class T>
struct Given<Result<T>> : std::type_identity<T> {};

template <class T>
Result<std::string> reply(const T& value) {
  JsonWriter json;
  write(json, value);
  return std::move(json).text();
}

template <class T>
Result<std::string> reply(const Result<T>& result) {
  if (!result) return std::unexpected(result.error());
  if constexpr (std::is_void_v<T>) {
    return "null";
  } else {
    return reply(*result);
  }
}

template <class Takes, class Returns>
void declare_call(std::string& type) {
  declare<Takes>(type.append("{takes: "));
  declare<typename Given<Returns>::type>(type.append("; gives: "));
  type += '}';
}

template <auto function, class Returns, class Self, class State = std::remove_const_t<Self>>
constexpr Call<State> bind(std::string_view name, Returns (* /*signature*/)(Self&)) {
  return {name, [](State& state, const Json*, Attachments) { return reply(function(state)); },
          declare_call<void, Returns>};
}

template <auto function, class Returns, class Self, class Parameter,
          class State = std::remove_const_t<Self>>
constexpr Call<State> bind(std::string_view name, Returns (* /*signature*/)(Self&, Parameter)) {
  using Takes = std::remove_cvref_t<Parameter>;
  const auto run = [](State& state, const Json* json, Attachments attachments) {
    Takes argument{};
    return read(json, attachments, argument) ? reply(function(state, std::move(argument)))
                                             : misshapen(json);
  };
  return {name, run, declare_call<Takes, Returns>};
}

/// `function` takes the state and at most one value of wire.hpp. It returns such a value, or a
/// `Result` of one or of nothing.
template <auto function>
constexpr auto call(std::string_view name) {
  return bind<function>(name, function);
}

}  // namespace gridprobe::wire
