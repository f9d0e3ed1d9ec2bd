#include <string>

#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {

void verdict_card(Frame& frame, Box& flow, const Lane& lane, const Outcome& outcome) {
  const Stage& stage = frame.app.stage;
  const bool accepted = outcome.verdict == Verdict::accepted;
  const Colour colour = accepted ? frame.colours.good : frame.colours.bad;
  const std::string message = frame.say(outcome.message);
  const std::string verdict = frame.say(title_of(outcome.verdict));
  const std::string title = stage.lanes().size() == 1
                                ? verdict
                                : frame.say({"ui.named", {lane.name(), title_of(outcome.verdict)}});
  const std::string contest = frame.say(contest_title_of(outcome.verdict));

  constexpr float inner = 12;
  const float height = frame.page.prose_height(message, "small", flow.width - (2 * inner));
  Box card = flow.cut_top(height + 44, gap);
  frame.canvas.fill(card, faded(colour, 0.1F), corner_radius);
  frame.mirror.open({.kind = "group",
                     .id = &lane == &stage.lane() ? "verdict" : "rival.verdict",
                     .box = card,
                     .name = frame.say("ui.verdict")});
  const Box top = Box(card).cut_top(34);
  react_to_mouse(frame, top, title, corner_radius);
  frame.mirror.add({.kind = "button",
                    .id = "title",
                    .box = top,
                    .name = title,
                    .action = {"verdict"},
                    .detail = frame.say("ui.verdict.jump")});

  Box row = top.inset(inner, 0);
  frame.canvas.text(row.cut_left(18, 6), accepted ? icon::circle_check : icon::circle_x,
                    {Face::icon, colour});
  frame.canvas.text(row.cut_left(frame.canvas.text_width(title, Face::strong), gap), title,
                    {Face::strong, colour});
  Text aside = lane.name();
  const bool ahead = lane.step() < lane.game().queries();
  if (ahead) aside = {"ui.verdict.ahead", {lane.name()}};
  if (stage.lanes().size() > 1) aside = {};  // The title names the player.
  if (!contest.empty() && contest != verdict && !(ahead && accepted))
    aside = {"ui.contest", {Text::verbatim(contest)}};
  label(frame, row, "aside", frame.say(aside), {Face::small, frame.colours.muted, Align::right});
  card.cut_top(top.height);
  prose_in(frame, card.inset(inner, 0).cut_top(height), "message", message, "small");
  frame.mirror.close();
}

}  // namespace gridprobe::ui
