#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "app/view/story.hpp"
#include "core/words/strings.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float number_width = 32;

/// The part that all rows share: the highlight, and a number in the margin. Returns the mirror's
/// button, which has yet to be named.
Node begin_row(Frame& frame, Box row, const std::string& number, int step, bool current) {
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
  frame.canvas.text(row.inset(padding, 0).cut_left(number_width), number,
                    {Face::mono, frame.colours.muted, Align::right});
  return {
      .kind = "row", .id = id, .box = row, .action = {"seek", std::to_string(step)}, .on = current};
}

/// A player's share of a row.
Box column_of(Frame& frame, Box row, const Lane& lane) {
  const Stage& stage = frame.app.stage;
  row = row.inset(padding, 0);
  row.cut_left(number_width, 12);
  const Box first = row.cut_column(static_cast<int>(stage.lanes().size()), gap);
  if (&lane == &stage.lane()) return first;
  frame.canvas.fill(row.cut_left(1, gap), frame.colours.border);
  return row;
}

void reply_chip(Frame& frame, Box& row, const std::string& reply, Colour colour) {
  const float width = std::max(frame.canvas.text_width(reply, Face::mono) + 14, 36.F);
  const Box chip = row.cut_right(width, gap).centred(width, 20);
  frame.canvas.fill(chip, faded(colour, 0.13F), 5);
  frame.canvas.text(chip, reply, {Face::mono, colour, Align::centre});
}

void query_entry(Frame& frame, Box box, const Lane& lane, int step) {
  const Colours& colours = frame.colours;
  const Exchange& exchange = lane.game().exchanges[static_cast<std::size_t>(step - 1)];
  const auto [query, reply] = Gist(frame.app.problem().protocol, exchange);

  Colour tone = colours.tone(exchange.reply == 0 ? Tone::negative : Tone::query);
  if (step > lane.step()) tone = colours.muted;
  reply_chip(frame, box, reply, exchange.reply && !exchange.logged ? tone : colours.bad);
  if (exchange.logged) {
    frame.canvas.text(box.cut_right(18, gap), icon::triangle_alert, {Face::icon, colours.bad});
  }
  const float width = frame.canvas.text_width(query, Face::mono);
  // In half a row, smaller type is better than losing an operand.
  const float scale = std::clamp(box.width / width, 0.8F, 1.F);
  frame.canvas.text(
      box.cut_left(std::min(width, box.width), 12), query,
      {Face::mono, step > lane.step() ? colours.muted : colours.text, Align::left, scale});
  const bool has_note = !exchange.why.text.empty() && !exchange.why.text.is_key();
  const std::string words =
      has_note ? exchange.why.text.word() : without_directives(exchange.remarks);
  if (const std::string_view said = trim(words); !said.empty() && box.width > 0) {
    prose_in(frame, box, "remarks" + std::to_string(step), excerpt(split(said, '\n').back(), 60),
             "small muted middle one-line");
  }
}

void answer_entry(Frame& frame, Box box, const Lane& lane, const std::string& line) {
  const Game& game = lane.game();
  if (game.outcome) {
    const bool right = game.outcome->verdict == Verdict::accepted;
    frame.canvas.text(box.cut_right(36, gap), right ? icon::circle_check : icon::circle_x,
                      {Face::icon, right ? frame.colours.good : frame.colours.bad, Align::centre});
  }
  frame.canvas.text(
      box, line,
      {Face::mono, lane.step() < game.queries() ? frame.colours.muted : frame.colours.text});
}

/// A game's lines are its queries, and then its answer.
int lines_in(const Game& game) { return game.queries() + (game.answer ? 1 : 0); }

/// Draws a player's line, counted from 1, and returns it in words.
Text entry(Frame& frame, Box box, const Lane& lane, int line) {
  const Protocol& protocol = frame.app.problem().protocol;
  const Game& game = lane.game();
  if (line > game.queries() && game.answer) {
    const std::string answer = protocol.quote(*game.answer, 120);
    answer_entry(frame, box, lane, answer);
    return {"ui.row.answer", {Text::verbatim(answer)}};
  }
  query_entry(frame, box, lane, line);
  const auto [query, reply] = Gist(protocol, game.exchanges[static_cast<std::size_t>(line - 1)]);
  return {"ui.row", {line, Text::verbatim(query), Text::verbatim(reply)}};
}

void log_row(Frame& frame, Box row, int line) {
  const Stage& stage = frame.app.stage;
  const int last = stage.steps().max;
  const int step = std::min(line, last);
  const bool current = line == stage.scene().step || last == 0;
  Node node = begin_row(frame, row, line > last ? "" : std::to_string(line), step, current);
  for (const Lane& lane : stage.lanes()) {
    const Box column = column_of(frame, row, lane);
    if (line > lines_in(lane.game())) continue;
    if (!node.name.empty()) node.name += "; ";
    node.name += frame.say(attributed(stage, lane, entry(frame, column, lane, line)));
  }
  frame.mirror.add(std::move(node));
}

}  // namespace

void log_panel(Frame& frame, Box box) {
  const Stage& stage = frame.app.stage;
  const int rows = std::max(lines_in(stage.lane().game()), lines_in(stage.lanes().back().game()));
  if (rows == 0) {
    prose_in(frame, box.inset(padding, 12), "log.empty", frame.say("ui.log.empty"), "small muted");
    return;
  }
  if (stage.lanes().size() > 1) {
    const Box names = box.cut_top(24);
    for (const Lane& lane : stage.lanes()) {
      frame.canvas.text(column_of(frame, names, lane), frame.say(lane.name()),
                        {Face::label, frame.colours.muted});
    }
  }
  const int step = stage.scene().step;
  const Scroller scroller(frame, box, "ui.log",
                          {.count = rows,
                           .height = frame.control() - 6,
                           .current = step - 1,
                           .occasion = std::to_string(step) + '/' + std::to_string(rows)});
  const Range visible = scroller.visible_rows();
  for (int index = visible.min; index <= visible.max; ++index) {
    log_row(frame, scroller.row(index), index + 1);
  }
}

}  // namespace gridprobe::ui
