#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/calls/names.hpp"
#include "app/playground.hpp"
#include "core/formats/json/wire.hpp"

// What the gallery shows of each problem, but for its words. None of it needs the problem's texts.

namespace gridprobe {

struct Exhibit {
  std::string_view problem;
  int rating = 0;
  GRIDPROBE_FIELDS(problem, rating)
};

std::vector<Exhibit> exhibits(const Playground& app);

struct CoverChoices {
  std::string problem;
  bool dark = false;
  int width = 0;
  GRIDPROBE_FIELDS(problem, dark, width)
};

/// A small run as SVG: the problem's `cover`, or else its usual run half way through.
Result<std::string> cover_svg(const Playground& app, const CoverChoices& choices);

/// The ids of the problems that a contest number or an address stands for.
std::vector<std::string_view> cited_ids(const Playground& app, const std::string& text);

}  // namespace gridprobe
