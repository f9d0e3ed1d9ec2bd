// From pointers and keys on the board to taps, strokes, pans and pinches.
// Positions are whole CSS pixels from the viewport's top-left corner.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "app/board.hpp"
#include "app/commands.hpp"
#include "app/names.hpp"

namespace gridprobe {
namespace {

using Intent = Touches::Intent;

/// How far a pointer may wander in a tap.
constexpr float slop = 6;

Point point_at(Arguments args, std::size_t i) {
  constexpr Range screen{-100'000, 100'000};
  return {static_cast<float>(screen.clamp(args.number_or(i, 0))),
          static_cast<float>(screen.clamp(args.number_or(i + 1, 0)))};
}

float distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

std::optional<Cell> cell_under(const Playground& app, Point point) {
  const Cell cell = app.camera.cell_at(point);
  return app.stage.size().contains(cell) ? std::optional(cell) : std::nullopt;
}

auto find_contact(Playground& app, Arguments args) {
  return std::ranges::find(app.touches.contacts, args.number_or(0, 0), &Touches::Contact::id);
}

void pan(Playground& app, Point by) {
  app.camera.pan(by);
  app.following = app.following && app.camera.fits();
}

void pinch(Playground& app, Point still, Point from, Point to) {
  const float before = std::max(distance(still, from), 1.F);
  app.camera.zoom(std::max(distance(still, to), 1.F) / before, (still + from) * 0.5F);
  pan(app, (to - from) * 0.5F);
}

/// Arguments: the pointer's id, x, y, and "pan" for a button that only ever moves the board.
Status press(Playground& app, Arguments args) {
  auto& contacts = app.touches.contacts;
  if (const auto stale = find_contact(app, args); stale != contacts.end()) contacts.erase(stale);
  if (contacts.size() == 2) return {};
  contacts.push_back({args.number_or(0, 0), point_at(args, 1)});
  app.touches.intent = contacts.size() == 2 || args[3] == "pan" ? Intent::pan : Intent::tap;
  app.stroke.reset();
  app.steering = false;
  return {};
}

/// Arguments: id, x, y.
Status move_pointer(Playground& app, Arguments args) {
  auto& [contacts, intent] = app.touches;
  const Point to = point_at(args, 1);
  app.pointed = cell_under(app, to);
  app.steering = false;
  const auto contact = find_contact(app, args);
  if (contact == contacts.end()) return {};

  const Point from = contact->at;
  if (intent == Intent::tap) {
    if (distance(from, to) < slop) return {};
    const std::optional<Cell> start = cell_under(app, from);
    intent = start && drags_draw(app) ? Intent::stroke : Intent::pan;
    if (intent == Intent::stroke) begin_stroke(app, *start);
  }
  contact->at = to;
  if (intent == Intent::stroke) {
    extend_stroke(app, app.stage.size().nearest(app.camera.cell_at(to)));
  } else if (contacts.size() == 2) {
    pinch(app, contacts[contact == contacts.begin() ? 1 : 0].at, from, to);
  } else {
    pan(app, to - from);
  }
  app.pointed = cell_under(app, to);  // The board may have moved under it.
  return {};
}

/// Arguments: id, and "cancel" when the browser took the pointer away.
Status release(Playground& app, Arguments args) {
  const auto contact = find_contact(app, args);
  if (contact == app.touches.contacts.end()) return {};
  const std::optional<Cell> cell = cell_under(app, contact->at);
  app.touches.contacts.erase(contact);
  if (args[1] == "cancel") {
    app.stroke.reset();
    return {};
  }
  if (app.touches.intent != Intent::tap) return end_stroke(app);
  app.pointed = cell;
  return cell ? tap(app, *cell) : Status{};
}

Status leave(Playground& app, Arguments /*args*/) {
  if (!app.steering) app.pointed.reset();
  return {};
}

/// Arguments: how far the wheel turned towards the user, in pixels; x, y.
Status turn_wheel(Playground& app, Arguments args) {
  constexpr float pixels_to_double = 300;
  const auto pixels = static_cast<float>(std::clamp(args.number_or(0, 0), -600, 600));
  app.camera.zoom(std::exp2(-pixels / pixels_to_double), point_at(args, 1));
  app.pointed = cell_under(app, point_at(args, 1));
  return {};
}

/// Brings up the keyboard's cursor. False if it was up already.
bool start_steering(Playground& app) {
  if (app.steering && app.pointed) return false;
  app.steering = true;
  app.pointed = app.pointed.value_or(app.stage.size().nearest(app.camera.visible().first));
  return true;
}

/// Arguments: rows down, columns right.
Status move_cursor(Playground& app, Arguments args) {
  if (start_steering(app)) return {};
  const Point by = point_at(args, 0);
  const Cell from = app.pointed.value_or(Cell{});
  const Cell to = app.stage.size().nearest(
      {from.row + static_cast<int>(by.x), from.col + static_cast<int>(by.y)});
  app.pointed = to;
  app.camera.reveal({to, to});
  return {};
}

Status tap_cursor(Playground& app, Arguments /*args*/) {
  return start_steering(app) ? Status{} : tap(app, app.pointed.value_or(Cell{}));
}

/// Backs out of one thing: a half-made choice, else the cursor, else the mode.
Status escape(Playground& app, Arguments /*args*/) {
  if (app.selection || !app.hand.picked.empty() || app.hand.hint) {
    app.hand.hint.reset();
    return enter_mode(app, app.mode, app.tool);
  }
  if (std::exchange(app.steering, false)) return leave(app, {});
  return enter_mode(app, app.stage.in_hand() ? Mode::ask : Mode::inspect);
}

/// Choosing the mode that is on turns it off.
Status choose_mode(Playground& app, Arguments args) {
  const Result<Mode> mode = args.choice<Mode>(0, mode_names);
  if (!mode || *mode == Mode::tool)
    return failure("error.choice", {Text::verbatim(excerpt(args[0]))});
  return enter_mode(app, *mode == app.mode && !app.stage.in_hand() ? Mode::inspect : *mode);
}

Status choose_tool(Playground& app, Arguments args) {
  for (const Tool& tool : app.problem().workshop->tools()) {
    if (tool.name != args[0]) continue;
    const bool on = app.mode == Mode::tool && app.tool == &tool;
    return on ? enter_mode(app, Mode::inspect) : enter_mode(app, Mode::tool, &tool);
  }
  return failure("error.choice", {Text::verbatim(excerpt(args[0]))});
}

}  // namespace

std::span<const Command> pointer_commands() {
  static constexpr auto commands = std::to_array<Command>({
      {"pointer-move", move_pointer},
      {"pointer-down", press},
      {"pointer-up", release},
      {"pointer-leave", leave},
      {"wheel", turn_wheel},
      {"cursor", move_cursor},
      {"cursor-tap", tap_cursor},
      {"escape", escape},
      {"mode", choose_mode},
      {"tool", choose_tool},
  });
  return commands;
}

}  // namespace gridprobe
