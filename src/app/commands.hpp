#pragma once

#include <span>
#include <string_view>

#include "app/arguments.hpp"
#include "app/playground.hpp"
#include "core/text.hpp"

// Everything a visitor can do is a named command with text arguments. Controls, shortcuts, the page
// API and tests all go through `execute`. A command that fails says why and changes nothing.

namespace gridprobe {

using Status = Result<void>;

struct Command {
  std::string_view name;
  Status (*run)(Playground& app, Arguments args);
};

Status execute(Playground& app, std::string_view name, Arguments args = {});

std::span<const Command> grid_commands();
std::span<const Command> import_commands();
std::span<const Command> player_commands();
std::span<const Command> hand_commands();
std::span<const Command> view_commands();
std::span<const Command> figure_commands();
std::span<const Command> pointer_commands();

}  // namespace gridprobe
