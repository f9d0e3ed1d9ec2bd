#include "core/formats/link/keys.hpp"

#include <array>
#include <utility>

#include "core/formats/link/link.hpp"
#include "core/formats/link/packing.hpp"
#include "core/formats/link/text.hpp"
#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe {
namespace {

constexpr auto content_keys = std::to_array<std::string_view>(
    {"p", "n", "family", "seed", "k", "edits", "grid", "rows", "solver", "moves", "code", "m",
     "games", "budget", "directives", "trace", "run"});

}  // namespace

Result<LinkKeys> LinkKeys::parse(std::string_view link) {
  const Result<std::string> fragment = find_fragment(link);
  if (!fragment) return std::unexpected(fragment.error());

  LinkKeys keys;
  for (std::string_view rest = *fragment; !rest.empty();) {
    std::string_view pair = take_until(rest, '&');
    std::string_view name = trim(take_until(pair, '='));
    while (name.starts_with("amp;")) name.remove_prefix(4);
    const std::string value = valid_utf8(percent_decode(pair, ' '));
    const std::string_view kept = name == "caption" ? value : trim(value);
    keys.set(name, std::string(rest.empty() ? without_tail(name, kept) : kept));
    if (keys.values_.size() > max_keys) return failure("link.too_many_keys", {max_keys});
  }
  return keys;
}

std::optional<std::string_view> LinkKeys::operator[](std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

void LinkKeys::set(std::string_view name, std::string value) {
  values_[std::string(name)] = std::move(value);
}

Result<void> LinkKeys::check_whole() const {
  constexpr int version = 1;
  if (const auto stated = (*this)["v"]) {
    if (stated->empty()) return failure("link.cut_off");
    if (!is_digits(*stated) || parse_integer(*stated) == 0) return damaged("v");
    if (parse_integer(*stated) != version) {
      return failure("link.newer", {Text::verbatim(excerpt(*stated)), version});
    }
    if (!has("p")) return failure("link.cut_off");
  }
  if ((*this)["grid"] == omitted_grid) return failure("link.omitted");
  const auto check = (*this)["check"];
  if (check && *check != checksum(content())) return failure("link.fails_check");
  return {};
}

std::string LinkKeys::content() const {
  std::string text;
  for (const std::string_view name : content_keys) {
    if (const auto value = (*this)[name]) {
      text.append(text.empty() ? "" : "&").append(name).append("=").append(*value);
    }
  }
  return text;
}

std::unexpected<Text> bad_value(std::string_view name, std::string_view value, const char* wanted) {
  return failure("link.bad_value", {Text::verbatim(name), Text::verbatim(excerpt(value)), wanted});
}

std::unexpected<Text> damaged(std::string_view name) {
  return failure("link.damaged", {Text::verbatim(name)});
}

}  // namespace gridprobe
