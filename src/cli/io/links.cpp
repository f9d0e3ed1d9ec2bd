#include "cli/io/links.hpp"

#include <cstdlib>

#include "cli/io/console.hpp"
#include "core/formats/link/link.hpp"

namespace gridprobe::cli {
namespace {

/// Where `build_wasm.sh --serve` serves the playground.
constexpr std::string_view local_playground = "http://localhost:8023/";

}  // namespace

std::string link_to(const Scene& scene, std::string_view base) {
  const std::string fragment = write_fragment(scene);
  return holds_scene(fragment) ? link_with(fragment, base) : "";
}

std::string link_with(std::string_view fragment, std::string_view base) {
  const char* const configured = std::getenv("GRIDPROBE_URL");
  if (base.empty() && configured != nullptr) base = configured;
  if (base.empty()) base = local_playground;
  // An address copied from the playground comes with a fragment of its own.
  return printable(base.substr(0, base.find('#'))).append("#").append(fragment);
}

bool is_short(std::string_view link) { return !link.empty() && link.size() <= long_link; }

void warn_if_long(std::string_view link) {
  if (is_short(link)) return;
  warn("This link has " + std::to_string(link.size()) +
       " characters, and chat apps cut those over " + std::to_string(long_link) +
       ". To share a file instead, use gridprobe run with --save.");
}

}  // namespace gridprobe::cli
