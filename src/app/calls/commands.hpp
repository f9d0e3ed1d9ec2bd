#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "app/calls/names.hpp"
#include "app/playground.hpp"
#include "core/formats/json/call.hpp"
#include "core/words/text.hpp"

// Everything a visitor can do is a named command, and all that the page shows of it is a named
// readout. Controls, shortcuts, the page API and tests all go through `invoke`. A command that
// fails says why and changes nothing.

namespace gridprobe {

using Call = wire::Call<Playground>;
using wire::call;
using Calls = std::span<const Call>;

Calls grid_commands();
Calls import_commands();
Calls player_commands();
Calls program_commands();
Calls hand_commands();
Calls view_commands();
Calls figure_commands();
Calls pointer_commands();

inline std::array<Calls, 8> command_groups() {
  return {pointer_commands(), view_commands(),    grid_commands(), import_commands(),
          player_commands(),  program_commands(), hand_commands(), figure_commands()};
}

/// These leave the state as it was, though they may visit another step on the way.
Calls readouts();

/// Runs a command or a readout on an argument in JSON, and gives its result in JSON.
Result<std::string> invoke(Playground& app, std::string_view name,
                           std::string_view argument = "null", wire::Attachments attachments = {});

}  // namespace gridprobe
