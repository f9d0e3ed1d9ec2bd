#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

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

/// One row on the screen: a line of the file, or a piece of one that is too long.
struct Row {
  int number;
  std::string_view text;
  std::size_t indent = 0;  ///< In columns, for a piece after the first.
  bool in_comment = false;
};

std::vector<Row> wrap(std::string_view file, std::size_t columns) {
  std::vector<Row> rows;
  int number = 0;
  for (const std::string_view line : split(trim(file), '\n')) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), columns / 4) + 4;
    Row row{++number, line};
    while (row.indent + row.text.size() > columns) {
      const std::size_t start = row.text.find_first_not_of(' ');
      std::size_t last = row.text.rfind(' ', columns - row.indent);
      if (last == std::string_view::npos || last <= start)
        last = row.text.rfind('(', columns - row.indent - 1);
      if (last == std::string_view::npos || last <= start) break;
      const std::string_view piece = row.text.substr(0, last + 1);
      rows.push_back({number, piece, row.indent, row.in_comment});
      row = {number, row.text.substr(last + 1), indent, row.in_comment || piece.contains("//")};
    }
    rows.push_back(row);
  }
  return rows;
}

void draw_row(Frame& frame, Box box, int index, const Row& row, bool lit) {
  const Colours& colours = frame.colours;
  if (lit) {
    frame.canvas.fill(box, faded(colours.accent, 0.16F));
    frame.canvas.fill(Box(box).cut_left(3), colours.accent);
  }
  frame.mirror.add({.kind = "label",
                    .id = "row" + std::to_string(index),
                    .box = box,
                    .name = std::string(row.text),
                    .on = lit});
  frame.canvas.text(box.cut_left(margin - 10, 10),
                    row.indent == 0 ? std::to_string(row.number) : "",
                    {Face::mono, faded(colours.muted, lit ? 1 : 0.7F), Align::right});
  box.cut_left(static_cast<float>(row.indent) * frame.canvas.text_width(" ", Face::mono));
  for (std::string_view rest = row.text; !rest.empty();) {
    const Token token = row.in_comment ? Token{rest, colours.muted} : first_token(colours, rest);
    const float width = frame.canvas.text_width(token.text, Face::mono);
    frame.canvas.text(box.cut_left(width), token.text, {Face::mono, token.colour});
    rest.remove_prefix(token.text.size());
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
  if (frame.app.stage.fault()) return;
  if (file == nullptr) {
    prose_in(frame, box.inset(padding, 12), "source.none",
             frame.say(frame.app.scene().recording ? "ui.source.none" : "ui.source.unused"),
             "small muted");
    return;
  }

  const float columns = (box.width - margin - 12) / frame.canvas.text_width(" ", Face::mono);
  const std::vector<Row> rows =
      wrap(file->contents, static_cast<std::size_t>(std::max(columns, 24.F)));
  const auto asking = static_cast<int>(exchange->why.source.line());
  const auto lit = std::ranges::find(rows, asking, &Row::number) - rows.begin();
  const Scroller scroller(frame, box, "ui.source",
                          {.count = static_cast<int>(rows.size()),
                           .height = line_height,
                           .current = static_cast<int>(lit),
                           .occasion = std::string(file->path) + std::to_string(lit),
                           .context = 6});
  const Range visible = scroller.visible_rows();
  for (int index = visible.min; index <= visible.max; ++index) {
    const Row& row = rows[static_cast<std::size_t>(index)];
    draw_row(frame, scroller.row(index), index, row, row.number == asking && lane.step() > 0);
  }
}

}  // namespace gridprobe::ui
