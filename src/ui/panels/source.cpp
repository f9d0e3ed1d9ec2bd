#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "core/embedded.hpp"
#include "core/strings.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float line_height = 19;
constexpr float margin = 40;

bool is_word_character(char c) {
  return is_digit(c) || c == '_' || ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z');
}

bool is_keyword(std::string_view word) {
  constexpr std::string_view keywords =
      " auto bool break class const constexpr continue else false for if inline int namespace "
      "private public return struct template true using void while ";
  return keywords.contains(' ' + std::string(word) + ' ');
}

struct Token {
  std::string_view text;
  Colour colour;
};

/// The token that starts a line of C++, which is not empty. It need only suit our own solvers.
Token first_token(const Colours& colours, std::string_view line) {
  if (line.starts_with("//") || line.starts_with('#')) return {line, colours.muted};
  if (line.starts_with('"')) {
    const std::size_t end = line.find('"', 1);
    return {line.substr(0, end == std::string_view::npos ? end : end + 1), colours.good};
  }
  const bool in_word = is_word_character(line.front());
  const auto ends = [&](char c) { return is_word_character(c) != in_word || c == '"' || c == '/'; };
  const std::string_view text(line.begin(), std::find_if(line.begin() + 1, line.end(), ends));
  if (is_digit(text.front())) return {text, colours.tone(Tone::negative)};
  return {text, in_word && is_keyword(text) ? colours.tone(Tone::region) : colours.text};
}

void source_line(Frame& frame, Box row, int number, std::string_view line, bool lit) {
  if (lit) {
    frame.canvas.fill(row, faded(frame.colours.accent, 0.16F));
    frame.canvas.fill(Box(row).cut_left(3), frame.colours.accent);
  }
  frame.mirror.add({.kind = "label", .id = "line" + std::to_string(number), .box = row,
                    .name = std::string(line), .on = lit});
  frame.canvas.text(row.cut_left(margin - 10, 10), std::to_string(number),
                    {Face::mono, faded(frame.colours.muted, lit ? 1 : 0.7F), Align::right});
  while (!line.empty()) {
    const Token token = first_token(frame.colours, line);
    const float width = frame.canvas.text_width(token.text, Face::mono);
    frame.canvas.text(row.cut_left(width), token.text, {Face::mono, token.colour});
    line.remove_prefix(token.text.size());
  }
}

}  // namespace

void source_panel(Frame& frame, Box box) {
  const Lane& lane = frame.app.stage.lane();
  const auto& exchanges = lane.game().exchanges;
  // Before the first query, show where it will be asked.
  const Exchange* exchange = exchanges.empty() ? nullptr : &exchanges.front();
  if (lane.current() != nullptr) exchange = lane.current();
  const EmbeddedFile* const file =
      exchange == nullptr ? nullptr : find_embedded(exchange->why.source.file_name());
  if (file == nullptr) {
    prose_in(frame, box.inset(padding, 12), "source.none",
             frame.say(frame.app.scene().recording ? "ui.source.none" : "ui.source.unused"), "small muted");
    return;
  }

  const auto lines = split(trim(file->contents), '\n');
  const auto asking = static_cast<int>(exchange->why.source.line());
  const std::size_t columns = std::ranges::max(lines, {}, &std::string_view::size).size();
  const float width = static_cast<float>(columns) * frame.canvas.text_width("0", Face::mono);
  const Scroller scroller(frame, box, "ui.source",
                          {.count = static_cast<int>(lines.size()) + 1,
                           .height = line_height,
                           .current = asking - 1,
                           .occasion = std::string(file->path) + std::to_string(asking),
                           .width = margin + width + gap,
                           .context = 6});
  const Range visible = scroller.visible_rows();
  for (int index = visible.min; index <= visible.max && index < std::ssize(lines); ++index) {
    source_line(frame, scroller.row(index), index + 1, lines[static_cast<std::size_t>(index)],
                index + 1 == asking && lane.step() > 0);
  }
}

}  // namespace gridprobe::ui
