// From pointers and keys on the board to taps, strokes, pans and pinches.
// Positions are whole CSS pixels from the viewport's top-left corner.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "app/calls/commands.hpp"
#include "app/calls/names.hpp"
#include "app/play/board.hpp"
#include "core/drawing/rulers.hpp"

namespace gridprobe {
namespace {

using Intent = Touches::Intent;

/// How far a pointer may wander in a tap.
constexpr float slop = 6;

/// Keeps the arithmetic on a position or a distance exact, whatever a script sends.
constexpr Range far{-100'000, 100'000};

struct Pixel {
  int x = 0;
  int y = 0;
  GRIDPROBE_FIELDS(x, y)

  Point point() const {
    return {static_cast<float>(far.clamp(x)), static_cast<float>(far.clamp(y))};
  }
};

struct Press {
  int id = 0;
  Pixel at;
  bool pans = false;  ///< For a button that only ever moves the board.
  GRIDPROBE_FIELDS(id, at, pans)
};

struct Motion {
  int id = 0;
  Pixel at;
  GRIDPROBE_FIELDS(id, at)
};

struct Release {
  int id = 0;
  bool cancelled = false;  ///< The browser took the pointer away.
  GRIDPROBE_FIELDS(id, cancelled)
};

struct Wheel {
  int pixels = 0;  ///< Towards the user.
  Pixel at;
  GRIDPROBE_FIELDS(pixels, at)
};

struct Offset {
  int down = 0;
  int right = 0;
  GRIDPROBE_FIELDS(down, right)
};

float distance(Point a, Point b) { return (a - b).length(); }

std::optional<Cell> cell_under(const Playground& app, Point point) {
  const Cell cell = app.camera.cell_at(point);
  return app.stage.size().contains(cell) ? std::optional(cell) : std::nullopt;
}

auto find_contact(Playground& app, int id) {
  return std::ranges::find(app.touches.contacts, id, &Touches::Contact::id);
}

void pan(Playground& app, Point by) {
  app.camera.pan(by);
  app.following = app.following && app.camera.fits();
}

void pinch(Playground& app, Point still, Point from, Point to) {
  const float before = std::max(distance(still, from), 1.F);
  app.zoom(std::max(distance(still, to), 1.F) / before, (still + from) * 0.5F);
  pan(app, (to - from) * 0.5F);
}

Status press(Playground& app, Press pointer) {
  auto& contacts = app.touches.contacts;
  if (const auto stale = find_contact(app, pointer.id); stale != contacts.end())
    contacts.erase(stale);
  if (contacts.size() == 2) return {};
  contacts.push_back({pointer.id, pointer.at.point()});
  app.touches.intent = contacts.size() == 2 || pointer.pans ? Intent::pan : Intent::tap;
  app.stroke.reset();
  app.steering = false;
  return {};
}

Status move_pointer(Playground& app, Motion pointer) {
  auto& [contacts, intent] = app.touches;
  const Point to = pointer.at.point();
  app.pointed = cell_under(app, to);
  app.steering = false;
  const auto contact = find_contact(app, pointer.id);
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

Status release(Playground& app, Release pointer) {
  const auto contact = find_contact(app, pointer.id);
  if (contact == app.touches.contacts.end()) return {};
  const std::optional<Cell> cell = cell_under(app, contact->at);
  app.touches.contacts.erase(contact);
  if (pointer.cancelled) {
    app.stroke.reset();
    return {};
  }
  if (app.touches.intent != Intent::tap) return end_stroke(app);
  app.pointed = cell;
  return cell ? tap(app, *cell) : Status{};
}

Status leave(Playground& app) {
  if (!app.steering) app.pointed.reset();
  return {};
}

Status turn_wheel(Playground& app, Wheel wheel) {
  constexpr float pixels_to_double = 300;
  const auto pixels = static_cast<float>(std::clamp(wheel.pixels, -600, 600));
  app.zoom(std::exp2(-pixels / pixels_to_double), wheel.at.point());
  app.pointed = cell_under(app, wheel.at.point());
  return {};
}

/// Brings up the keyboard's cursor. False if it was up already.
bool start_steering(Playground& app) {
  if (app.steering && app.pointed) return false;
  app.steering = true;
  app.pointed = app.pointed.value_or(app.stage.size().nearest(app.camera.visible().first));
  return true;
}

/// `steps` on from `from`. A step is one cell, or many where a move by one could not be seen.
int moved(int from, int steps, double cell_size, int last) {
  const double stride = cell_size > 0.1 ? 1 : ruler_interval(cell_size, 8);
  return static_cast<int>(std::clamp<double>(from + (stride * steps), 1, last));
}

Status move_cursor(Playground& app, Offset by) {
  if (start_steering(app)) return {};
  const Cell from = app.pointed.value_or(Cell{});
  const Projection view = app.camera.projection();
  const int down = far.clamp(by.down);
  const Cell to{moved(from.row, view.rows_rise ? -down : down, view.cell.y, view.board.rows),
                moved(from.col, by.right, view.cell.x, view.board.cols)};
  app.pointed = to;
  app.camera.reveal({to, to});
  return {};
}

Status tap_cursor(Playground& app) {
  return start_steering(app) ? Status{} : tap(app, app.pointed.value_or(Cell{}));
}

/// Backs out of one thing: a half-made choice, else the cursor, else the mode, else the projector.
Status escape(Playground& app) {
  if (app.selection || !app.hand.picked.empty() || app.hand.hint || app.pen.anchor) {
    return enter_mode(app, app.mode, app.tool);
  }
  if (std::exchange(app.steering, false)) return leave(app);
  const Mode usual = app.stage.in_hand() ? Mode::ask : Mode::inspect;
  if (app.mode == usual) app.stage.set_presenting(false);
  return enter_mode(app, usual);
}

/// Choosing the mode that is on turns it off.
Status choose_mode(Playground& app, Mode mode) {
  if (mode == Mode::tool) return failure("error.choice", {Text::verbatim(name_of(mode))});
  return enter_mode(app, mode == app.mode && !app.stage.in_hand() ? Mode::inspect : mode);
}

Status choose_tool(Playground& app, const std::string& name) {
  for (const Tool& tool : app.problem().workshop->tools()) {
    if (tool.name != name) continue;
    const bool on = app.mode == Mode::tool && app.tool == &tool;
    return on ? enter_mode(app, Mode::inspect) : enter_mode(app, Mode::tool, &tool);
  }
  return failure("error.choice", {Text::verbatim(excerpt(name))});
}

}  // namespace

Calls pointer_commands() {
  static constexpr std::array commands{
      call<move_pointer>("pointer-move"), call<press>("pointer-down"), call<release>("pointer-up"),
      call<leave>("pointer-leave"),       call<turn_wheel>("wheel"),   call<move_cursor>("cursor"),
      call<tap_cursor>("cursor-tap"),     call<escape>("escape"),      call<choose_mode>("mode"),
      call<choose_tool>("tool"),
  };
  return commands;
}

}  // namespace gridprobe
