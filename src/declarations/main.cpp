// Prints the TypeScript for every call that the page can make. The page is checked against it.

#include <cstdio>
#include <string>

#include "app/calls/commands.hpp"
#include "brought/calls.hpp"

namespace gridprobe {
namespace {

void declare(std::string& text, const auto& calls) {
  for (const auto& call : calls) {
    call.declare(text.append("  ").append(json_string(call.name)).append(": "));
    text += ";\n";
  }
}

std::string declarations() {
  std::string text = "export interface Commands {\n";
  for (const Calls group : command_groups()) declare(text, group);
  text += "}\n\nexport interface Readouts {\n";
  declare(text, readouts());
  text += "}\n\nexport interface StudioCalls {\n";
  declare(text, brought::studio_calls());
  return text + "}\n";
}

}  // namespace
}  // namespace gridprobe

int main() { return std::fputs(gridprobe::declarations().c_str(), stdout) == EOF ? 1 : 0; }
