// Playing by hand, apart from what is done on the board.

#include "app/play/hand.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <utility>

#include "app/calls/commands.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/formats/unicode.hpp"
#include "core/play/messages.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// The words of a typed line. A verb may be in any case, and a sign may be stuck to what follows.
/// Where queries have one verb, it may be left out.
std::vector<std::string_view> typed_words(const Protocol& protocol, std::string_view line) {
  std::string_view verb = protocol.queries.size() == 1 ? protocol.queries.front().verb : "";
  for (const std::string_view known : protocol.verbs()) {
    const std::string_view rest = line.substr(std::min(known.size(), line.size()));
    const bool ends = rest.empty() || is_space(rest.front()) || !is_alphanumeric(known.back());
    if (!ends || !spells(line.substr(0, known.size()), known)) continue;
    verb = known;
    line = rest;
    break;
  }
  std::vector<std::string_view> all = words(line);
  if (!verb.empty()) all.insert(all.begin(), verb);
  return all;
}

Status say_answer(Playground& app, Answer answer) {
  if (const auto fault = app.problem().rules->malformed(app.stage.size(), answer)) {
    return failure("hand.malformed", {fault->message});
  }
  answer_by_hand(app, std::move(answer));
  return {};
}

/// A line of the protocol.
Status say(Playground& app, const std::string& typed) {
  using State = MessageReader::State;
  if (!app.stage.in_hand()) return failure("error.not_now");
  constexpr std::size_t max_line = 16'384;
  if (typed.size() > max_line) return failure("hand.too_long", {max_line});
  const std::string plain = in_plain_forms(typed);

  MessageReader reader(app.problem(), app.stage.size(), MessageReader::Kind::move);
  std::size_t surplus = 0;
  for (const std::string_view word : typed_words(app.problem().protocol, trim(plain))) {
    if (reader.state() == State::whole) {
      ++surplus;
    } else if (const State state = reader.take(word); state == State::bad_verb) {
      return failure("hand.verb",
                     {Text::verbatim(excerpt(word)), app.problem().protocol.verb_list()});
    } else if (state != State::open && state != State::whole) {
      return failure("hand.operand", {reader.given() + 1, Text::verbatim(excerpt(word))});
    }
  }
  if (reader.kind() == MessageReader::Kind::move) return failure("hand.empty");
  const bool answers = reader.kind() == MessageReader::Kind::answer;
  if (reader.state() == State::open || surplus > 0) {
    return failure(answers ? "hand.words" : "hand.operands",
                   {reader.needed(), reader.given() + surplus});
  }
  return answers ? say_answer(app, reader.take_answer()) : ask_by_hand(app, reader.query());
}

/// Chooses for the queries to come, or asks at once if they need no cells.
Status make_choice(Playground& app, int choice) {
  const Gestures& gestures = app.problem().gestures;
  if (!app.stage.in_hand() || choice < 0 || choice >= std::ssize(gestures.choices)) {
    return failure("error.not_now");
  }
  if (gestures.cells_per_query == 0)
    return ask_by_hand(app, app.problem().tutor->query_from({}, choice));
  app.choice = choice;
  app.mode = Mode::ask;
  return {};
}

Status submit(Playground& app) {
  if (!app.problem().protocol.has_answer()) return failure("error.not_now");
  Result<Answer> answer = app.problem().tutor->answer_from(app.stage.size(), marked_answer(app));
  if (!answer) return std::unexpected(answer.error());
  if (const int words = app.problem().rules->answer_words(app.stage.size());
      std::ssize(*answer) != words) {
    return failure("answer.words", {answer->size(), words});
  }
  return say_answer(app, std::move(*answer));
}

Status clear_answer(Playground& app) {
  if (!app.stage.answer().empty()) app.begin_jotting();
  app.stage.answer().clear();
  return {};
}

/// What a hint points at is shown even where the camera does not follow.
void bring_into_view(Playground& app, Rect cells) {
  if (cells.empty()) return;
  if (app.following) {
    app.follower.show(app.camera, cells);
  } else if (app.camera.visible().intersection(cells) != cells) {
    app.camera.frame(cells, app.camera.cell_size());
  }
}

/// The page asks this before it shows a hint on the idea.
Status count_hint(Playground& app) {
  if (!app.stage.in_hand()) return {};
  Worksheet& worksheet = app.stage.worksheet();
  if (!worksheet.offers_hints) return failure("hand.no_hints");
  if (worksheet.hints_used && *worksheet.hints_used < std::numeric_limits<int>::max())
    ++*worksheet.hints_used;
  return {};
}

Status offer_hint(Playground& app) {
  if (!app.scene().worksheet.offers_hints) return failure("hand.no_hints");
  const Game& game = app.stage.lane().game();
  Hint hint = hint_for(app.problem(), game);
  if (!hint.query && !app.problem().protocol.has_answer()) return std::unexpected(hint.why);
  if (hint.query && game.queries() >= app.stage.query_limit()) {
    return failure("hand.no_queries_left");
  }
  app.seek(app.stage.steps().max);
  if (hint.query) bring_into_view(app, cells_of(app.problem(), game.size, {*hint.query, Reply()}));
  const bool is_new = !app.hand.hint;
  app.hand = {.hint = std::move(hint)};
  app.tab = Tab::step;
  return is_new ? count_hint(app) : Status();
}

/// Asks the hint's query, or marks its answer for the visitor to submit, or else gives it.
Status follow_hint(Playground& app) {
  if (!app.hand.hint) return failure("error.not_now");
  if (const std::optional<Query> query = app.hand.hint->query) return ask_by_hand(app, *query);
  if (app.hand.hint->answer.empty()) return failure("error.not_now");
  if (!can_mark(app.problem(), app.stage.size(), app.hand.hint->answer)) {
    return say_answer(app, app.hand.hint->answer);
  }
  const auto marked = app.problem().tutor->marks_for(app.stage.size(), app.hand.hint->answer);
  app.begin_jotting();
  app.stage.answer().clear();
  Rect bounds;
  for (const Cell cell : marked) {
    app.stage.answer()[cell] = Jotting::one;
    bounds = bounds.including(cell);
  }
  app.hand = {};
  app.mode = Mode::answer;
  app.seek(app.stage.steps().max);
  bring_into_view(app, bounds);
  return {};
}

Status toggle_deductions(Playground& app) {
  app.begin_jotting();
  app.stage.show_deductions(!app.stage.deductions());
  app.selection.reset();
  return {};
}

/// An empty one is the problem's own limit.
Status set_budget(Playground& app, const std::string& typed) {
  if (!app.stage.in_hand()) return failure("error.not_now");
  Scene scene = app.scene();
  std::optional<int>& budget = scene.recording->run.budget;
  budget = parse_integer(trim(in_plain_forms(typed)));
  const Range allowed = budgets_for(app.problem(), scene.recording->run);
  if (!trim(typed).empty() && !allowed.contains(budget.value_or(-1))) {
    return failure("scene.budget", {allowed.min, allowed.max});
  }
  app.show(std::move(scene), Change::amend);
  return {};
}

Status offer_hints(Playground& app, bool offered) {
  if (!app.stage.in_hand()) return failure("error.not_now");
  app.stage.worksheet().offers_hints = offered;
  app.hand.hint.reset();
  return {};
}

template <Status (*move)(Playground&)>
Status in_hand(Playground& app) {
  return app.stage.in_hand() ? move(app) : failure("error.not_now");
}

}  // namespace

Calls hand_commands() {
  static constexpr std::array commands{
      call<say>("say"),
      call<make_choice>("choose"),
      call<in_hand<ask_picked>>("ask-picked"),
      call<in_hand<submit>>("submit"),
      call<in_hand<clear_answer>>("clear-answer"),
      call<in_hand<offer_hint>>("hint"),
      call<count_hint>("count-hint"),
      call<offer_hints>("offer-hints"),
      call<set_budget>("budget"),
      call<in_hand<follow_hint>>("follow-hint"),
      call<in_hand<take_back>>("take-back"),
      call<in_hand<toggle_deductions>>("deductions"),
  };
  return commands;
}

}  // namespace gridprobe
