#include "core/formats/svg/xml.hpp"

#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe {

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '&' || c == '<' || c == '>' || c == '"') {
      escaped += "&#" + std::to_string(c) + ';';
    } else {
      const bool forbidden = (c < ' ' && c != '\t' && c != '\n') || c == 0xfffe || c == 0xffff;
      append_utf8(escaped, forbidden ? replacement_character : c);
    }
  }
  return escaped;
}

Element& Element::set(std::string_view attribute, std::string_view value) {
  text_.append(" ").append(attribute).append("=\"").append(xml_escaped(value)).append("\"");
  return *this;
}

Element& Element::paint(std::string_view attribute, Rgb colour) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string value = "#";
  for (int shift = 20; shift >= 0; shift -= 4) value += hex[(colour >> shift) % 16];
  return set(attribute, value);
}

std::string Element::around(std::string_view markup) const {
  std::string element = text_;
  if (markup.empty()) return element + "/>";
  return element.append(">").append(markup).append("</").append(name_).append(">");
}

PathData& PathData::add(char command, std::initializer_list<int> numbers) {
  text_ += command;
  for (const int number : numbers) {
    if (number >= 0 && is_digit(text_.back())) text_ += ' ';
    text_ += std::to_string(number);
  }
  return *this;
}

PathData& PathData::rectangle(int x, int y, int width, int height) {
  return add('M', {x, y}).add('h', {width}).add('v', {height}).add('h', {-width}).add('z');
}

}  // namespace gridprobe
