#include "ui/widgets.hpp"

#include <algorithm>
#include <utility>

#include "core/words/strings.hpp"
#include "ui/icons.hpp"

namespace gridprobe::ui {
namespace {

constexpr float icon_size = 18;
constexpr float icon_gap = 6;
constexpr float side_padding = 11;
constexpr float segment_inset = 3;

std::string id_of(const Action& action) {
  return std::string(action.command) + ':' + action.argument;
}

Node node_for(Frame& frame, std::string_view kind, Box box, const Button& button) {
  const std::string name = frame.say(button.label);
  return {.kind = kind,
          .id = id_of(button.action),
          .box = box,
          .name = name,
          .action = button.action,
          .detail = button.icon_only ? name : "",
          .disabled = button.disabled,
          .on = button.on};
}

float content_width(Frame& frame, const Button& button, std::string_view words) {
  if (button.icon_only) return icon_size;
  const float text = frame.canvas.text_width(words, Face::strong);
  return button.icon == nullptr ? text : icon_size + icon_gap + text;
}

float content_width(Frame& frame, const Button& button) {
  return content_width(frame, button, frame.say(button.label));
}

void draw_content(Frame& frame, const Node& node, const Button& button, Colour colour) {
  if (button.disabled) colour = faded(colour, 0.35F);
  const float width = std::min(content_width(frame, button, node.name), node.box.width - gap);
  Box content = node.box.centred(width, node.box.height);
  if (button.icon != nullptr) {
    frame.canvas.text(content.cut_left(icon_size, icon_gap), button.icon, {Face::icon, colour});
  }
  if (!button.icon_only) frame.canvas.text(content, node.name, {Face::strong, colour});
}

void draw_button(Frame& frame, const Node& node, const Button& button) {
  const Box box = node.box;
  const Colours& colours = frame.colours;
  Colour ink = button.look == Button::Look::quiet ? colours.muted : colours.text;
  if (button.look == Button::Look::primary) {
    frame.canvas.fill(box, faded(colours.accent, button.disabled ? 0.14F : 1), corner_radius);
    if (!button.disabled) ink = colours.on_accent;
  } else if (button.on.value_or(false)) {
    frame.canvas.fill(box, faded(colours.accent, 0.14F), corner_radius);
    frame.canvas.outline(box, colours.accent, corner_radius);
    ink = colours.accent;
  } else if (button.look == Button::Look::outlined) {
    frame.canvas.fill(box, colours.surface, corner_radius);
    frame.canvas.outline(box, colours.border, corner_radius);
  }
  if (!button.disabled) react_to_mouse(frame, box, node.id, corner_radius);
  draw_content(frame, node, button, ink);
}

void draw_well(Frame& frame, Box box, std::string_view id) {
  frame.canvas.fill(box, frame.colours.raised, corner_radius);
  frame.canvas.outline(box, frame.colours.border, corner_radius);
  react_to_mouse(frame, box, id, corner_radius);
}

}  // namespace

void react_to_mouse(Frame& frame, Box box, std::string_view id, float radius) {
  if (box.width <= 0 || box.height <= 0) return;
  ImGui::SetCursorScreenPos({box.x, box.y});
  ImGui::InvisibleButton(std::string(id).c_str(), {box.width, box.height});
  if (!ImGui::IsItemHovered()) return;
  frame.canvas.fill(box, faded(frame.colours.text, ImGui::IsItemActive() ? 0.14F : 0.06F), radius);
}

void button(Frame& frame, Box box, const Button& button) {
  Node node = node_for(frame, "button", box, button);
  draw_button(frame, node, button);
  frame.mirror.add(std::move(node));
}

float width_of(Frame& frame, const Button& button) {
  return button.icon_only ? frame.control() : content_width(frame, button) + (2 * side_padding);
}

Button icon_button(const char* icon, Text label, Action action) {
  return {std::move(label), std::move(action), icon, Button::Look::quiet, true};
}

void buttons(Frame& frame, Box& flow, std::span<const Button> row) {
  auto left = static_cast<int>(row.size());
  const float column = Box(flow).cut_column(left, gap).width;
  const bool fits = std::ranges::all_of(
      row, [&](const Button& one) { return content_width(frame, one) + gap <= column; });
  Box line = fits ? flow.cut_top(frame.control(), gap) : Box{};
  for (const Button& one : row) {
    button(frame, fits ? line.cut_column(left--, gap) : flow.cut_top(frame.control(), gap), one);
  }
}

float width_of(Frame& frame, std::span<const Button> choices) {
  float width = 2 * segment_inset;
  for (const Button& choice : choices) width += width_of(frame, choice);
  return width;
}

void segments(Frame& frame, Box box, const Text& name, std::span<const Button> choices) {
  const Colours& colours = frame.colours;
  const float squeeze =
      (box.width - (2 * segment_inset)) / (width_of(frame, choices) - (2 * segment_inset));
  frame.canvas.fill(box, faded(colours.text, 0.07F), corner_radius + 1);
  frame.mirror.open({.kind = "group", .id = name.word(), .box = box, .name = frame.say(name)});
  box = box.inset(segment_inset, 0);
  for (const Button& choice : choices) {
    Node node = node_for(frame, "button", box.cut_left(width_of(frame, choice) * squeeze), choice);
    const Box face = node.box.inset(0, segment_inset);
    const bool on = choice.on.value_or(false);
    if (on) frame.canvas.fill(face, frame.screen.dark ? colours.border : colours.surface, 6);
    if (!on && !choice.disabled) react_to_mouse(frame, face, node.id, 6);
    draw_content(frame, node, choice, on ? colours.text : colours.muted);
    frame.mirror.add(std::move(node));
  }
  frame.mirror.close();
}

void tabs(Frame& frame, Box box, std::span<const Button> choices) {
  const Colours& colours = frame.colours;
  frame.canvas.fill(Box(box).cut_bottom(1), colours.border);
  frame.mirror.open({.kind = "tablist", .id = "tabs", .box = box});
  auto left = static_cast<int>(choices.size());
  for (const Button& choice : choices) {
    Node node = node_for(frame, "tab", box.cut_column(left--, 0), choice);
    const bool on = choice.on.value_or(false);
    react_to_mouse(frame, node.box, node.id, 0);
    draw_content(frame, node, choice, on ? colours.accent : colours.muted);
    if (on) frame.canvas.fill(node.box.inset(gap, 0).cut_bottom(2), colours.accent);
    frame.mirror.add(std::move(node));
  }
  frame.mirror.close();
}

void link(Frame& frame, Box box, const Button& face, std::string_view destination) {
  Node node = node_for(frame, "link", box, face);
  node.id = node.value = destination;
  draw_button(frame, node, face);
  frame.mirror.add(std::move(node));
}

void select(Frame& frame, Box box, const Text& name, std::string_view command, std::string value,
            std::vector<Option> options) {
  draw_well(frame, box, command);
  frame.canvas.text(Box(box).cut_right(icon_size + 6), icon::chevron_down,
                    {Face::icon, frame.colours.muted});
  frame.mirror.add({.kind = "select",
                    .id = std::string(command),
                    .box = box,
                    .name = frame.say(name),
                    .action = {command},
                    .value = std::move(value),
                    .options = std::move(options)});
}

void chooser(Frame& frame, Box box, const Text& name, const std::string& value, Action action) {
  const std::string id = id_of(action);
  draw_well(frame, box, id);
  Box inside = box.inset(side_padding, 0);
  frame.canvas.text(inside.cut_right(icon_size, icon_gap), icon::layout_grid,
                    {Face::icon, frame.colours.accent});
  frame.canvas.text(inside, value, {Face::strong, frame.colours.text});
  frame.mirror.add({.kind = "button",
                    .id = id,
                    .box = box,
                    .name = frame.say(name) + ": " + value,
                    .action = std::move(action)});
}

void field(Frame& frame, Box box, Node node) {
  node.box = box;
  if (node.id.empty()) node.id = node.action.command;
  draw_well(frame, box, node.id);
  frame.mirror.add(std::move(node));
}

void heading(Frame& frame, Box box, const Text& text) {
  const std::string words = frame.say(text);
  frame.canvas.text(box, words, {Face::strong, frame.colours.text});
  frame.mirror.add({.kind = "heading", .id = text.word(), .box = box, .name = words});
}

void label(Frame& frame, Box box, std::string id, std::string text, TextStyle style) {
  frame.canvas.text(box, text, style);
  frame.mirror.add({.kind = "label", .id = std::move(id), .box = box, .name = std::move(text)});
}

Gist::Gist(const Protocol& protocol, const Exchange& exchange)
    : query(excerpt(protocol.write(exchange.query), 48)),
      reply(excerpt(protocol.write(exchange.reply), 11)) {
  if (reply.empty()) reply = "–";
}

void exchange_chip(Frame& frame, Box& row, const Exchange& exchange) {
  const auto [query, reply] = Gist(frame.app.problem().protocol, exchange);
  const auto padded = [&](const std::string& words) {
    return frame.canvas.text_width(words, Face::mono) + 16;
  };
  const float width = std::min(padded(query) + padded(reply), row.width * 0.6F);
  Box chip = row.cut_right(width, gap).centred(width, 24);
  frame.canvas.fill(chip, faded(frame.colours.text, 0.06F), 6);
  frame.canvas.text(chip.cut_right(padded(reply)), reply,
                    {Face::mono, frame.colours.text, Align::centre});
  frame.canvas.fill(chip.cut_right(1), faded(frame.colours.text, 0.25F));
  frame.canvas.text(chip.inset(7, 0), query, {Face::mono, frame.colours.text, Align::centre});
}

void prose(Frame& frame, Box& flow, std::string id, std::string text, std::string_view style) {
  if (text.empty()) return;
  const Box box = flow.cut_top(frame.page.prose_height(text, style, flow.width), gap);
  prose_in(frame, box, std::move(id), std::move(text), style);
}

void prose_in(Frame& frame, Box box, std::string id, std::string text, std::string_view style) {
  frame.mirror.add({.kind = "prose",
                    .id = std::move(id),
                    .box = box,
                    .name = std::move(text),
                    .style = std::string(style)});
}

float share(int part, int whole) {
  return whole <= 0 ? 0
                    : std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.F, 1.F);
}

}  // namespace gridprobe::ui
