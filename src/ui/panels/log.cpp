#include <algorithm>
#include <cstddef>
#include <string>

#include "core/strings.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

/// The part that all rows share: the highlight, the mirror's button, and a number in the margin.
/// Returns the rest of the row.
Box begin_row(Frame& frame, Box row, const std::string& number, int step, std::string name,
              bool current) {
  const Playground& app = frame.app;
  const std::string id = "row" + number;
  if (current) {
    frame.canvas.fill(row, faded(frame.colours.accent, 0.12F));
    frame.canvas.fill(Box(row).cut_left(3), frame.colours.accent);
  }
  const bool proves =
      app.selection && !number.empty() && std::ranges::binary_search(app.selection->proof, step);
  if (proves || (!number.empty() && step == app.stage.first_difference())) {
    frame.canvas.dot({row.x + 10, row.centre().y}, 3, frame.colours.tone(Tone::highlight));
  }
  react_to_mouse(frame, row, id, 0);
  frame.mirror.add({.kind = "row",
                    .id = id,
                    .box = row,
                    .name = std::move(name),
                    .action = {"seek", std::to_string(step)},
                    .on = current});
  row = row.inset(padding, 0);
  frame.canvas.text(row.cut_left(32, 12), number, {Face::mono, frame.colours.muted, Align::right});
  return row;
}

void reply_chip(Frame& frame, Box& row, const std::string& reply, Colour colour) {
  const float width = std::max(frame.canvas.text_width(reply, Face::mono) + 14, 36.F);
  const Box chip = row.cut_right(width, gap).centred(width, 20);
  frame.canvas.fill(chip, faded(colour, 0.13F), 5);
  frame.canvas.text(chip, reply, {Face::mono, colour, Align::centre});
}

/// What the second player asked at this step, cut from the right of `row`.
void rival_column(Frame& frame, Box& row, const Game& game, int step) {
  Box column = row.cut_right(row.width * 0.45F, gap);
  frame.canvas.fill(column.cut_left(1, gap), frame.colours.border);
  if (step > game.queries()) return;
  const Protocol& protocol = frame.app.problem().protocol;
  const Exchange& exchange = game.exchanges[static_cast<std::size_t>(step - 1)];
  frame.canvas.text(column, protocol.write(exchange.query) + "  " + protocol.write(exchange.reply),
                    {Face::mono, frame.colours.muted});
}

void query_row(Frame& frame, Box row, const Lane& lane, int step) {
  const Colours& colours = frame.colours;
  const Protocol& protocol = frame.app.problem().protocol;
  const Exchange& exchange = lane.game().exchanges[static_cast<std::size_t>(step - 1)];
  const std::string query = protocol.write(exchange.query);
  const std::string reply = protocol.write(exchange.reply);
  const std::string name =
      frame.say({"ui.row", {step, Text::verbatim(query), Text::verbatim(reply)}});
  row = begin_row(frame, row, std::to_string(step), step, name, step == lane.step());

  const Lane& rival = frame.app.stage.lanes().back();
  if (&rival != &lane) rival_column(frame, row, rival.game(), step);

  Colour tone = colours.tone(exchange.reply == 0 ? Tone::negative : Tone::query);
  if (step > lane.step()) tone = colours.muted;
  reply_chip(frame, row, reply, exchange.reply && !exchange.logged ? tone : colours.bad);
  if (exchange.logged) {
    frame.canvas.text(row.cut_right(18, gap), icon::triangle_alert, {Face::icon, colours.bad});
  }
  const float width = std::min(frame.canvas.text_width(query, Face::mono), row.width);
  frame.canvas.text(row.cut_left(width, 12), query,
                    {Face::mono, step > lane.step() ? colours.muted : colours.text});
  if (const std::string_view said = trim(exchange.remarks); !said.empty()) {
    prose_in(frame, row, "remarks" + std::to_string(step), excerpt(split(said, '\n').back(), 60),
             "small muted middle one-line");
  }
}

void answer_row(Frame& frame, Box row, const Lane& lane, const Answer& answer) {
  const Game& game = lane.game();
  const std::string line = frame.app.problem().protocol.quote(answer, 120);
  const std::string name = frame.say({"ui.row.answer", {Text::verbatim(line)}});
  row = begin_row(frame, row, "", game.queries(), name, game.queries() == 0);
  if (game.outcome) {
    const bool right = game.outcome->verdict == Verdict::accepted;
    frame.canvas.text(row.cut_right(36, gap), right ? icon::circle_check : icon::circle_x,
                      {Face::icon, right ? frame.colours.good : frame.colours.bad, Align::centre});
  }
  frame.canvas.text(
      row, line,
      {Face::mono, lane.step() < game.queries() ? frame.colours.muted : frame.colours.text});
}

}  // namespace

void log_panel(Frame& frame, Box box) {
  const Playground& app = frame.app;
  const Lane& lane = app.stage.lane();
  const Game& game = lane.game();
  const int rows = game.queries() + (game.answer ? 1 : 0);
  if (rows == 0) {
    prose_in(frame, box.inset(padding, 12), "log.empty", frame.say("ui.log.empty"), "small muted");
    return;
  }
  const Scroller scroller(frame, box, "ui.log",
                          {.count = rows,
                           .height = frame.control() - 6,
                           .current = lane.step() - 1,
                           .occasion = std::to_string(lane.step()) + '/' + std::to_string(rows)});
  const Range visible = scroller.visible_rows();
  for (int index = visible.min; index <= visible.max; ++index) {
    if (index < game.queries()) {
      query_row(frame, scroller.row(index), lane, index + 1);
    } else if (game.answer) {
      answer_row(frame, scroller.row(index), lane, *game.answer);
    }
  }
}

}  // namespace gridprobe::ui
