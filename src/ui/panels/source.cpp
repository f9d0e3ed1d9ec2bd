#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/embedded.hpp"
#include "ui/listing.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float line_height = 19;
constexpr float margin = 40;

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
