#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "core/board/palette.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {

/// Any bytes as XML text or an attribute's value. What XML forbids becomes U+FFFD.
std::string xml_escaped(std::string_view text);

/// One element, built up attribute by attribute.
class Element {
 public:
  explicit Element(std::string_view name) : name_(name) { text_.append("<").append(name); }

  Element& set(std::string_view attribute, std::string_view value);
  Element& set(std::string_view attribute, double value) { return set(attribute, decimal(value)); }
  Element& paint(std::string_view attribute, Rgb colour);

  /// The finished element, around `markup`.
  std::string around(std::string_view markup = {}) const;

 private:
  std::string_view name_;
  std::string text_;
};

/// The `d` of an SVG path.
class PathData {
 public:
  PathData& add(char command, std::initializer_list<int> numbers = {});
  PathData& rectangle(int x, int y, int width, int height);

  bool empty() const { return text_.empty(); }
  Element element() const { return Element("path").set("d", text_); }

 private:
  std::string text_;
};

}  // namespace gridprobe
