#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/geometry.hpp"
#include "core/drawing/box.hpp"

namespace gridprobe::ui {

/// The command that a control runs. Controls with a value pass that as the argument.
struct Action {
  std::string_view command = {};  ///< A literal.
  std::string argument = {};

  bool operator==(const Action&) const = default;
};

struct Option {
  std::string value;
  std::string label;

  bool operator==(const Option&) const = default;
};

/// One element for the page to lay over the canvas. `Node` in web/page/nodes.ts is its twin.
struct Node {
  std::string_view kind;
  std::string id = {};  ///< The same from frame to frame, so that focus stays.
  Box box = {};
  std::string name = {};
  Action action = {};
  std::string value = {};
  std::string detail = {};  ///< A tooltip, a placeholder, or a value in words.
  std::string style = {};
  bool disabled = false;
  std::optional<bool> on = {};
  std::optional<Range> range = {};
  std::vector<Option> options = {};

  // The mirror fills these in, and makes `box` relative to the parent's content.
  float scroll = 0;
  float content = 0;
  bool reveals = false;
  std::vector<Node> children = {};

  bool operator==(const Node&) const = default;
};

/// Collects a frame's controls as a tree, in reading order. The page makes a real element of each,
/// so focus, screen readers, phone keyboards and scrolling are the browser's own.
class Mirror {
 public:
  void add(Node node);

  /// Later nodes are children of this one until `close`. Its content is scrolled by `scroll`.
  void open(Node node, float scroll = 0);
  /// A scrolling node gives the height of its content, and whether its element must be scrolled to
  /// where the content was drawn.
  void close(float content = 0, bool reveals = false);

  /// A JSON list, in which a node that is as it was in `before` is only its kind and its id.
  std::string changes_since(const Mirror& before) const;

 private:
  struct Parent {
    Node node;
    Point origin;
  };

  std::vector<Parent> parents_{Parent{}};  ///< The root, and the nodes that are open.
};

}  // namespace gridprobe::ui
