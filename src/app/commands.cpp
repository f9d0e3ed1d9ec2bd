#include "app/commands.hpp"

#include "core/strings.hpp"

namespace gridprobe {

Status execute(Playground& app, std::string_view name, Arguments args) {
  for (const auto group : {pointer_commands(), view_commands(), grid_commands(), import_commands(),
                           player_commands(), hand_commands(), figure_commands()}) {
    for (const Command& command : group) {
      if (command.name == name) return command.run(app, args);
    }
  }
  return failure("error.choice", {Text::verbatim(excerpt(name))});
}

}  // namespace gridprobe
