#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/formats/json/wire.hpp"
#include "core/play/verdict.hpp"

namespace gridprobe::brought {

/// What a package says of a submission. Verdicts are letters: Accepted, Wrong, Too slow, Runtime
/// error and Memory.
struct Promise {
  std::string name;       ///< The folder or the tag.
  std::string permitted;  ///< On every test.
  std::string required;   ///< One of these on some test.
  GRIDPROBE_FIELDS(name, permitted, required)

  bool is_correct() const { return permitted == "A"; }
  bool is_kept_by(std::span<const Verdict> verdicts) const;
};

/// That of a folder under Kattis's submissions/. The legacy format asks less of some.
std::optional<Promise> promise_of_folder(std::string_view folder, bool is_legacy = false);
/// That of a solution's tag in Polygon.
std::optional<Promise> promise_of_tag(std::string_view tag);

}  // namespace gridprobe::brought
