#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "app/scenes.hpp"
#include "app/view/display.hpp"
#include "app/view/story.hpp"
#include "core/formats/unicode.hpp"
#include "core/play/directive.hpp"
#include "core/play/script.hpp"
#include "core/words/strings.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

/// A program's stderr, less what is shown in other ways.
void remarks(Frame& frame, Box& flow, std::string id, std::string_view bytes) {
  prose(frame, flow, std::move(id), std::string(trim(without_directives(decode_text(bytes)))),
        "code");
}

void ideas_button(Frame& frame, Box& flow) {
  if (!frame.app.scene().worksheet.offers_hints && frame.app.stage.in_hand()) return;
  buttons(frame, flow,
          std::array{Button{"ui.ideas", {"ideas"}, icon::lightbulb, Button::Look::quiet}});
}

/// What the problem asks, and the two ways in.
void welcome(Frame& frame, Box& flow) {
  prose(frame, flow, "welcome", frame.say("summary"));
  buttons(frame, flow,
          std::array{Button{"ui.try", {"try"}, icon::hand, Button::Look::primary},
                     Button{"ui.watch", {"play"}, icon::play}});
  ideas_button(frame, flow);
}

void current_query(Frame& frame, Box& flow, const Lane& lane, const std::string& id) {
  const Playground& app = frame.app;
  const Protocol& protocol = app.problem().protocol;
  const Exchange* const exchange = lane.current();

  Box row = flow.cut_top(24, 4);
  const bool alone = app.stage.lanes().size() == 1;
  if (exchange != nullptr && alone) exchange_chip(frame, row, *exchange);
  label(frame, row, id + ".title", frame.say(attributed(app.stage, lane, step_title(lane))),
        {Face::strong, frame.colours.text});

  const bool invites = lane.step() == 0 && lane.game().queries() > 0 && alone;
  if (invites && !app.scene().recording) return welcome(frame, flow);
  prose(frame, flow, id + ".story",
        frame.say(invites ? Text("ui.invitation")
                          : narrate(app.problem(), lane.game(), lane.step())));
  situation(frame, flow, lane, id + ".situation");
  if (exchange == nullptr) return;
  if (exchange->logged) {
    prose(frame, flow, id + ".logged",
          frame.say({"ui.logged",
                     {Text::verbatim(excerpt(protocol.write(exchange->logged))),
                      Text::verbatim(excerpt(protocol.write(exchange->reply)))}}),
          "bad");
  }
  prose(frame, flow, id + ".why", frame.say(exchange->why.text), "reason");
  if (const Phase* phase = phase_at(lane.game(), lane.step()); phase != nullptr && alone) {
    prose(frame, flow, id + ".phase", frame.say({"ui.phase", {phase->name}}), "small muted");
  }
  remarks(frame, flow, id + ".remarks", exchange->remarks);
}

/// Buttons that jump to where two accounts of the game part ways.
void landmarks(Frame& frame, Box& flow) {
  const Stage& stage = frame.app.stage;
  const auto jump = [&](const char* key, std::optional<int> query) {
    if (!query) return;
    buttons(frame, flow, std::array{Button{{key, {*query}}, {"seek", std::to_string(*query)}}});
  };
  jump("ui.first_disagreement", stage.first_disagreement());
  jump("ui.first_difference", stage.first_difference());
  const auto& recording = stage.scene().recording;
  if (recording && recording->kind == Recording::Kind::log && stage.first_disagreement()) {
    buttons(frame, flow, std::array{Button{"ui.drop_grid", {"drop-grid"}}});
  }
}

/// The smallest failure may be too small to show why it fails.
void larger_failure(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  const Outcome* const outcome = app.stage.lane().outcome();
  const Recording* const program = program_with_source(app.scene());
  const bool can_search =
      !app.scene().recording || (program != nullptr && program->origin != Origin::link);
  if (!can_search || !verdict_is_due(app, app.stage.lane()) ||
      outcome->verdict == Verdict::accepted || outcome->verdict >= Verdict::compile_error ||
      app.stage.size().longer_side() == app.problem().sizes.max) {
    return;
  }
  buttons(frame, flow, std::array{Button{"ui.stress.larger", {"stress-larger"}, icon::bug}});
}

void run_summary(Frame& frame, Box& flow) {
  const Lane& lane = frame.app.stage.lane();
  if (frame.app.program_running && !frame.app.editor_open) {
    prose(frame, flow, "unjudged", frame.say("ui.running"), "small muted");
    buttons(frame, flow, std::array{Button{"ui.stop_program", {"stop-program"}}});
  } else if (awaits_run(frame.app.scene())) {
    prose(frame, flow, "unjudged", frame.say("ui.awaits_run"), "small muted");
    if (frame.app.scene().recording->origin != Origin::link) {
      buttons(frame, flow, std::array{Button{"ui.run_program", {"run-program"}, icon::play}});
    }
  } else if (lane.outcome() == nullptr) {
    const bool gridless = frame.app.stage.grid() == nullptr;
    prose(frame, flow, "unjudged", frame.say(gridless ? "ui.no_verdict.grid" : "ui.no_verdict.end"),
          "small muted");
  }
  const Game& game = lane.game();
  if (lane.run().directives_cut) {
    prose(frame, flow, "cut", frame.say(cut_notice()), "small muted");
  }
  if (lane.step() < game.queries()) return;
  prose(frame, flow, "hints", frame.say(hints_story(frame.app)), "small muted");
  prose(frame, flow, "last.why", frame.say(game.last_note), "reason");
  if (game.answer && frame.app.scene().recording) {
    prose(frame, flow, "answer", frame.app.problem().protocol.quote(*game.answer, 200), "code");
  }
  remarks(frame, flow, "last", game.last_remarks);
}

enum class VerdictPlace : std::uint8_t {
  first,        ///< At the top, where nothing can push it out of view.
  after_query,  ///< A small panel is the query's until the run is decided.
  foot,         ///< Below all that scrolls, so that it holds still while reasons come and go.
};

VerdictPlace verdict_place(const Frame& frame) {
  using enum VerdictPlace;
  const Playground& app = frame.app;
  const Lane& lane = app.stage.lane();
  if (shows_all_panels(frame.screen)) return wants_tall_step_panel(app) ? first : foot;
  const Outcome* const outcome = lane.outcome();
  if (outcome == nullptr || app.selection || &lane.game() != &lane.run().games.back()) {
    return after_query;
  }
  // A failure is news at once, even while a rival plays on.
  const bool failed = outcome->verdict != Verdict::accepted;
  const int decided = failed ? lane.game().queries() : app.stage.steps().max;
  return app.scene().step >= decided ? first : after_query;
}

void step_details(Frame& frame, Box box, VerdictPlace place) {
  const Playground& app = frame.app;
  const Stage& stage = app.stage;
  const bool leads = place == VerdictPlace::first;
  Scroller scroller(frame, box, "ui.tab.step", 12, leads ? std::to_string(app.scenes_shown()) : "");
  Box& flow = scroller.flow();
  if (leads) verdicts(frame, flow);
  prose(frame, flow, "caption", app.scene().figure.caption, "strong");
  if (stage.games() > 1) game_choice(frame, flow.cut_top(frame.control(), gap));
  if (stage.fault()) {
    prose(frame, flow, "invalid", frame.say("ui.invalid"), "muted");
    return;
  }
  if (stage.in_hand()) {
    hand_controls(frame, flow);
    // Whoever chose this grid may have seen it.
    if (stage.lane().game().queries() == 0) {
      buttons(frame, flow, std::array{Button{"ui.fresh_grid", {"roll"}, icon::dices}});
    }
    ideas_button(frame, flow);
    if (!shows_all_panels(frame.screen))
      prose(frame, flow, "goal", frame.say("summary"), "small muted");
    return;
  }
  if (stage.is_still()) return welcome(frame, flow);

  if (app.selection) {
    selection(frame, flow, *app.selection);
  } else {
    current_query(frame, flow, stage.lane(), "first");
    if (stage.lanes().size() > 1) current_query(frame, flow, stage.lanes().back(), "second");
  }
  if (place == VerdictPlace::after_query) verdicts(frame, flow);
  run_summary(frame, flow);
  landmarks(frame, flow);
  larger_failure(frame, flow);
  if (const Recording* program = program_with_source(app.scene());
      program != nullptr && program->origin == Origin::link) {
    buttons(frame, flow, std::array{Button{"ui.linked_source", {"show-source"}, icon::code}});
  }
  if (compares_counts(app)) count_chart(frame, flow);
  if (played_by_hand(app.scene())) {
    buttons(frame, flow, std::array{Button{"ui.play_again", {"roll"}, icon::dices}});
  } else if (stage.grid() != nullptr && !shows_all_panels(frame.screen)) {
    buttons(frame, flow, std::array{Button{"ui.take_over", {"take-over"}, icon::hand}});
  }
}

}  // namespace

void situation(Frame& frame, Box& flow, const Lane& lane, std::string id) {
  const Playground& app = frame.app;
  const Grid* const truth = shows_truth(app) ? app.stage.grid() : nullptr;
  const Text state = app.problem().tutor->situation(lane.game().at(lane.step()), truth);
  prose(frame, flow, std::move(id), frame.say(state), "small strong");
}

void selection(Frame& frame, Box& flow, const Selection& selected) {
  prose(frame, flow, "selected", cell_story(frame.app, selected.cell), "strong");
  prose(frame, flow, "proof", frame.say(proof_story(frame.app, selected)), "reason");
}

bool wants_tall_step_panel(const Playground& app) {
  return compares_counts(app) || app.stage.first_disagreement();
}

void step_panel(Frame& frame, Box box) {
  const VerdictPlace place = verdict_place(frame);
  const auto is_due = [&](const Lane& lane) { return verdict_is_due(frame.app, lane); };
  const bool has_foot =
      place == VerdictPlace::foot && std::ranges::any_of(frame.app.stage.lanes(), is_due);
  const float height = has_foot ? verdicts_height(frame, box.width) : 0;
  Box foot = box.cut_bottom(height, height > 0 ? 6 : 0).inset(padding, 0);
  step_details(frame, box, place);
  if (height > 0) verdicts(frame, foot);
}

}  // namespace gridprobe::ui
