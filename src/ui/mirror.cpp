#include "ui/mirror.hpp"

#include <cmath>

namespace gridprobe::ui {
namespace {

int whole(float pixels) { return static_cast<int>(std::round(pixels)); }

}  // namespace

void Mirror::begin(const Node& node) {
  const auto unless_empty = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) json_.field(key, text);
  };
  json_.begin_object().field("kind", node.kind).field("id", std::string_view(node.id));
  const Point at = node.box.top_left() - origins_.back();
  json_.key("box").begin_array();
  for (const float pixels : {at.x, at.y, node.box.width, node.box.height})
    json_.value(whole(pixels));
  json_.end();

  unless_empty("name", node.name);
  unless_empty("command", node.action.command);
  unless_empty("argument", node.action.argument);
  unless_empty("value", node.value);
  unless_empty("detail", node.detail);
  unless_empty("style", node.style);
  if (node.disabled) json_.field("disabled", true);
  if (node.on) json_.field("on", *node.on);
  if (node.range) json_.field("min", node.range->min).field("max", node.range->max);
  if (node.options.empty()) return;
  json_.key("options").begin_array();
  for (const auto& [value, label] : node.options)
    json_.begin_array().value(value).value(label).end();
  json_.end();
}

void Mirror::add(const Node& node) {
  begin(node);
  json_.end();
}

void Mirror::open(const Node& node, float scroll) {
  begin(node);
  if (scroll != 0) json_.field("scroll", whole(scroll));
  json_.key("children").begin_array();
  origins_.push_back(node.box.top_left() - Point{0, scroll});
}

void Mirror::close(float content, bool reveals) {
  origins_.pop_back();
  json_.end();
  if (content != 0) json_.field("content", whole(content));
  if (reveals) json_.field("reveals", true);
  json_.end();
}

}  // namespace gridprobe::ui
