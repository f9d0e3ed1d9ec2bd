#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/view/display.hpp"
#include "core/board/picture.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

/// One row at any width, so that what lies below it is in the same place in every mode.
void move_row(Frame& frame, Box row) {
  const Playground& app = frame.app;
  const bool tight = row.width < 330;
  const Button hint{.label = "ui.hint",
                    .action = {"hint"},
                    .icon = icon::lightbulb,
                    .icon_only = tight,
                    .disabled = !app.scene().worksheet.offers_hints};
  button(frame, tight ? row.cut_left(frame.control(), gap) : row.cut_column(3, gap), hint);
  const Box middle = row.cut_column(2, gap);
  if (app.mode == Mode::answer) {
    button(frame, middle, {"ui.submit", {"submit"}, icon::check, Button::Look::primary});
    button(frame, row, {"ui.clear", {"clear-answer"}});
    return;
  }
  button(frame, middle,
         {.label = "ui.take_back",
          .action = {"take-back"},
          .icon = tight ? nullptr : icon::undo_2,
          .disabled = app.stage.lane().game().queries() == 0});
  button(frame, row,
         {.label = "ui.deductions", .action = {"deductions"}, .on = app.stage.deductions()});
}

/// What a query takes besides taps on the board: a choice, or word that its list is whole.
void gesture_row(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  const Gestures& gestures = app.problem().gestures;
  if (gestures.cells_per_query == Gestures::any_number) {
    button(frame, flow.cut_top(frame.control(), gap),
           {.label = "ui.ask_picked",
            .action = {"ask-picked"},
            .look = Button::Look::primary,
            .disabled = app.hand.picked.empty()});
  }
  std::vector<Button> choices;
  for (const std::string_view name : gestures.choices) {
    const auto index = static_cast<int>(choices.size());
    choices.push_back({Text::keyed("choice.", name), {"choose", std::to_string(index)}});
    if (gestures.cells_per_query != 0) choices.back().on = index == app.choice;
  }
  if (choices.empty()) return;
  Box row = flow.cut_top(frame.control(), gap);
  if (gestures.cells_per_query != 0) return segments(frame, row, "ui.choice", choices);
  int left = static_cast<int>(choices.size());
  for (const Button& one : choices) button(frame, row.cut_column(left--, gap), one);
}

/// Null where the hint has neither a query nor an answer to offer.
const char* way_to_follow(const Playground& app, const Hint& hint) {
  if (hint.query) return "ui.hint.ask";
  if (hint.answer.empty()) return nullptr;
  return can_mark(app.problem(), app.stage.size(), hint.answer) ? "ui.hint.mark" : "ui.hint.give";
}

std::string example_query(const Playground& app) {
  const Problem& problem = app.problem();
  const std::array corners{Cell{1, 1}, app.stage.size().cells().last};
  const int cells = problem.gestures.cells_per_query;
  const auto picked = std::span(corners).first(cells == Gestures::any_number ? 2 : cells);
  return problem.protocol.write(problem.tutor->query_from(picked, app.choice));
}

/// The line to type in, and beside it the button that follows a hint.
void prompt_row(Frame& frame, Box row) {
  const Playground& app = frame.app;
  const char* const way = app.hand.hint ? way_to_follow(app, *app.hand.hint) : nullptr;
  const bool hint = way != nullptr;
  const Button follow{hint ? way : "", {"follow-hint"}, nullptr, Button::Look::primary};
  const Box beside = hint ? row.cut_right(width_of(frame, follow), gap) : Box{};

  // Beside a hint, an example would pass for what its button asks.
  field(frame, row,
        {.kind = "prompt",
         .name = frame.say("ui.prompt"),
         .action = {"say"},
         .detail =
             frame.say(hint ? Text("ui.prompt")
                            : Text("ui.prompt.example", {Text::verbatim(example_query(app))}))});
  if (hint) button(frame, beside, follow);
}

/// What a tap does next. Empty where the last reply matters more.
Text next_tap(const Playground& app) {
  if (app.mode == Mode::answer) return "play.answer";
  if (app.mode == Mode::note) return "ui.how.note";
  if (app.mode == Mode::inspect) return "ui.how.proof";
  if (!app.hand.picked.empty()) {
    const bool is_list = app.problem().gestures.cells_per_query == Gestures::any_number;
    return {is_list ? "ui.how.pick_more" : "ui.how.pick", {app.hand.picked.back()}};
  }
  if (app.stage.lane().step() > 0) return {};
  if (app.scene().game > 1) return {"ui.how.next_game", {app.scene().game, "play.ask"}};
  return "play.ask";
}

void guidance(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  const Lane& lane = app.stage.lane();
  if (app.selection) {
    selection(frame, flow, *app.selection);
  } else if (app.hand.hint) {
    prose(frame, flow, "hint", frame.say(hint_story(app.problem(), *app.hand.hint)), "reason");
  } else if (const Text how = next_tap(app); !how.empty()) {
    prose(frame, flow, "how", frame.say(how));
  } else {
    prose(frame, flow, "how", frame.say(narrate(app.problem(), lane.game(), lane.step())),
          "strong");
  }
}

}  // namespace

// The words come last, so that no button moves when they change, and no press puts another button
// under the pointer.
void hand_controls(Frame& frame, Box& flow) {
  gesture_row(frame, flow);
  move_row(frame, flow.cut_top(frame.control(), gap));
  prompt_row(frame, flow.cut_top(frame.control(), gap));
  situation(frame, flow, frame.app.stage.lane(), "situation");
  guidance(frame, flow);
}

}  // namespace gridprobe::ui
