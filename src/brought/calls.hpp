#pragma once

#include <optional>
#include <span>

#include "brought/package/package.hpp"
#include "brought/picture/viewer.hpp"
#include "brought/search/hunt.hpp"
#include "core/formats/json/call.hpp"
#include "core/words/catalog.hpp"

// What the page can ask about brought problems. It runs the programs and keeps the files itself.

namespace gridprobe::brought {

/// What would be costly to hand over again for each call.
struct Studio {
  Catalog catalog = Catalog::english();
  Files unzipped;
  std::optional<Viewer> viewer;
  std::optional<Hunt> hunt;

  std::string say(const Text& text) const { return Translator(catalog)(text); }
};

std::span<const wire::Call<Studio>> studio_calls();

}  // namespace gridprobe::brought
