#include "app/calls/commands.hpp"

#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

const Call* call_named(std::string_view name) {
  for (const Calls group : command_groups()) {
    if (const Call* found = wire::find_call(group, name)) return found;
  }
  return wire::find_call(readouts(), name);
}

}  // namespace

Result<std::string> invoke(Playground& app, std::string_view name, std::string_view argument,
                           wire::Attachments attachments) {
  const Call* const found = call_named(name);
  if (found == nullptr) return failure("error.choice", {Text::verbatim(excerpt(name))});
  return found->invoke(app, argument, attachments);
}

}  // namespace gridprobe
