#include <string>

#include "app/view/story.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float card_padding = 12;

float card_height(const Frame& frame, const Outcome& outcome, float width) {
  return 44 +
         frame.page.prose_height(frame.say(outcome.message), "small", width - (2 * card_padding));
}

void verdict_card(Frame& frame, Box& flow, const Lane& lane, const Outcome& outcome) {
  const Stage& stage = frame.app.stage;
  const bool accepted = outcome.verdict == Verdict::accepted;
  const Colour colour = accepted ? frame.colours.good : frame.colours.bad;
  const bool first = &lane == &stage.lane();
  const std::string verdict = frame.say(title_of(outcome.verdict));
  const std::string title = frame.say(attributed(stage, lane, title_of(outcome.verdict)));
  const std::string contest = frame.say(contest_title_of(outcome.verdict));

  Box card = flow.cut_top(card_height(frame, outcome, flow.width), gap);
  frame.canvas.fill(card, faded(colour, 0.1F), corner_radius);
  frame.mirror.open({.kind = "group",
                     .id = first ? "verdict" : "rival.verdict",
                     .box = card,
                     .name = frame.say("ui.verdict")});
  const Box top = Box(card).cut_top(34);
  react_to_mouse(frame, top, title, corner_radius);
  frame.mirror.add(
      {.kind = "button",
       .id = "title",
       .box = top,
       .name = title,
       .action = first ? Action{"verdict"} : Action{"seek", std::to_string(lane.game().queries())},
       .detail = frame.say("ui.verdict.jump")});

  Box row = top.inset(card_padding, 0);
  frame.canvas.text(row.cut_left(18, 6), accepted ? icon::circle_check : icon::circle_x,
                    {Face::icon, colour});
  frame.canvas.text(row.cut_left(frame.canvas.text_width(title, Face::strong), gap), title,
                    {Face::strong, colour});
  Text aside = lane.name();
  const bool ahead = lane.step() < lane.game().queries();
  if (ahead) aside = {"ui.verdict.ahead", {lane.name()}};
  if (!contest.empty() && contest != verdict && !(ahead && accepted)) {
    const Text theirs("ui.contest", {Text::verbatim(contest)});
    const bool fits = frame.canvas.text_width(frame.say(theirs), Face::small) <= row.width;
    aside = fits ? theirs : Text::verbatim(contest);
  }
  if (stage.lanes().size() == 1) {  // In a comparison the title, with its name, takes the row.
    label(frame, row, "aside", frame.say(aside), {Face::small, frame.colours.muted, Align::right});
  }
  card.cut_top(top.height);
  prose_in(frame, card.inset(card_padding, 0), "message", frame.say(outcome.message), "small");
  frame.mirror.close();
}

}  // namespace

float verdicts_height(const Frame& frame, float panel_width) {
  float height = 0;
  for (const Lane& lane : frame.app.stage.lanes()) {
    if (const Outcome* outcome = lane.outcome()) {
      height += card_height(frame, *outcome, panel_width - (2 * padding)) + gap;
    }
  }
  return height;
}

void verdicts(Frame& frame, Box& flow) {
  for (const Lane& lane : frame.app.stage.lanes()) {
    if (verdict_is_due(frame.app, lane)) verdict_card(frame, flow, lane, *lane.outcome());
  }
  if (const auto& recording = frame.app.scene().recording) {
    prose(frame, flow, "advice", frame.say(recording->advice), "reason");
  }
}

}  // namespace gridprobe::ui
