#include "ui/mirror.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/formats/json/writer.hpp"

namespace gridprobe::ui {
namespace {

int whole(float pixels) { return static_cast<int>(std::round(pixels)); }

void write_fields(JsonWriter& json, const Node& node) {
  const auto unless_empty = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) json.field(key, text);
  };
  json.field("kind", node.kind).field("id", std::string_view(node.id));
  json.key("box").begin_array();
  for (const float pixels : {node.box.x, node.box.y, node.box.width, node.box.height})
    json.value(whole(pixels));
  json.end();

  unless_empty("name", node.name);
  unless_empty("command", node.action.command);
  unless_empty("argument", node.action.argument);
  unless_empty("value", node.value);
  unless_empty("detail", node.detail);
  unless_empty("style", node.style);
  if (node.disabled) json.field("disabled", true);
  if (node.on) json.field("on", *node.on);
  if (node.range) json.field("min", node.range->min).field("max", node.range->max);
  if (node.scroll != 0) json.field("scroll", whole(node.scroll));
  if (node.content != 0) json.field("content", whole(node.content));
  if (node.reveals) json.field("reveals", true);
  if (node.options.empty()) return;
  json.key("options").begin_array();
  for (const auto& [value, label] : node.options)
    json.begin_array().value(value).value(label).end();
  json.end();
}

bool has_to_scroll(const Node& node) {
  return node.reveals || std::ranges::any_of(node.children, has_to_scroll);
}

void write_changes(JsonWriter& json, std::span<const Node> nodes, std::span<const Node> before) {
  static const Node nothing;
  json.begin_array();
  for (const Node& node : nodes) {
    const auto found = std::ranges::find_if(
        before, [&](const Node& other) { return other.id == node.id && other.kind == node.kind; });
    const Node& old = found == before.end() ? nothing : *found;
    if (node == old && !has_to_scroll(node)) {
      json.value(std::string(node.kind) + ' ' + node.id);
      continue;
    }
    write_fields(json.begin_object(), node);
    if (!node.children.empty() || !old.children.empty()) {
      write_changes(json.key("children"), node.children, old.children);
    }
    json.end();
  }
  json.end();
}

}  // namespace

void Mirror::add(Node node) {
  Parent& parent = parents_.back();
  node.box.x -= parent.origin.x;
  node.box.y -= parent.origin.y;
  parent.node.children.push_back(std::move(node));
}

void Mirror::open(Node node, float scroll) {
  const Point origin = node.box.top_left() - Point{0, scroll};
  node.scroll = scroll;
  parents_.push_back({std::move(node), origin});
}

void Mirror::close(float content, bool reveals) {
  Node node = std::move(parents_.back().node);
  parents_.pop_back();
  node.content = content;
  node.reveals = reveals;
  add(std::move(node));
}

std::string Mirror::changes_since(const Mirror& before) const {
  JsonWriter json;
  write_changes(json, parents_.front().node.children, before.parents_.front().node.children);
  return json.text();
}

}  // namespace gridprobe::ui
