#include "app/view/display.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "app/play/hand.hpp"
#include "app/play/pen.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

void drop_deductions(Marks& marks) {
  std::erase_if(marks, [](const Mark& mark) {
    return mark.tone == Tone::progress || mark.tone == Tone::region || mark.tone == Tone::cleared;
  });
}

void add_in_tone(Marks& marks, Marks more, Tone tone) {
  for (Mark& mark : more) {
    mark.tone = tone;
    marks.push_back(std::move(mark));
  }
}

/// A digit that is proved shows by itself, and a letter stays in view. Any other digit that was
/// never touched is a faint 0.
void add_digits_so_far(const Playground& app, Marks& marks) {
  std::vector<Cell> lettered;
  for (const Cell cell : app.stage.size().cells()) {
    const CellState state = app.stage.lane().sheet()[cell];
    const bool one = app.scene().worksheet.answer.contains(cell);
    if (state.value != CellState::Value::unknown) continue;
    if (state.group == 0) {
      marks.push_back(Mark::label(one ? Tone::answer : Tone::guide, cell, one ? "1" : "0"));
    } else if (one) {
      lettered.push_back(cell);
    }
  }
  marks.push_back(Mark::rings(Tone::answer, std::move(lettered)));
}

void add_answer_so_far(const Playground& app, Marks& marks) {
  const Tutor& tutor = *app.problem().tutor;
  std::vector<Cell> cells;
  for (const auto& [cell, jotting] : app.scene().worksheet.answer) cells.push_back(cell);
  marks.push_back(Mark::rings(Tone::answer, std::move(cells)));
  if (const Result<Answer> answer = tutor.answer_from(app.stage.size(), marked_answer(app))) {
    add_in_tone(marks, tutor.draw_answer(app.stage.size(), *answer), Tone::answer);
  }
}

/// The query that picking the cell under the pointer would ask, or else the hint's.
std::optional<Query> query_in_prospect(const Playground& app) {
  std::vector<Cell> picked = app.hand.picked;
  const bool is_list = app.problem().gestures.cells_per_query == Gestures::any_number;
  if (picked.empty() || (!app.pointed && !is_list)) {
    return app.hand.hint ? app.hand.hint->query : std::nullopt;
  }
  if (!is_list) picked.push_back(*app.pointed);
  Query query = app.problem().tutor->query_from(picked, app.choice);
  if (app.problem().rules->broken_rule(app.stage.size(), query)) return std::nullopt;
  return query;
}

void add_hand(const Playground& app, Marks& marks) {
  const Look& look = app.problem().look;
  const bool answers = app.mode == Mode::answer;
  const bool in_digits = answers && app.problem().gestures.answering == Gestures::Answering::digits;
  if (answers) {
    keep_only_icons(marks);
    (in_digits ? add_digits_so_far : add_answer_so_far)(app, marks);
  }
  if (!in_digits) {  // Such an answer is written where the notes would be.
    const bool bits = app.problem().hides_bits();
    const std::array symbols{bits ? look.symbols[1].letter : '+',
                             bits ? look.symbols[0].letter : '-', '?'};
    for (const auto& [cell, note] : app.scene().worksheet.notes) {
      marks.push_back(Mark::label(Tone::region, cell, {symbols[std::to_underlying(note)]}));
    }
  }
  if (const std::optional<Query> query = query_in_prospect(app)) {
    const Exchange proposed{.query = *query, .reply = Reply()};
    add_in_tone(marks, app.problem().tutor->draw(app.stage.size(), proposed), Tone::highlight);
  }
  marks.push_back(Mark::rings(Tone::highlight, app.hand.picked));
}

/// Icons stay, and so does the shading of what the replies prove.
bool gives_way_to_proof(const Mark& mark) {
  using enum Mark::Shape;
  if (mark.shape == area || mark.shape == streak || mark.shape == rhombus) {
    return mark.tone != Tone::region && mark.tone != Tone::cleared;
  }
  return mark.shape != icons;
}

void add_proof(const Playground& app, const Selection& selection, Marks& marks) {
  constexpr std::size_t most_drawn = 200;  // The latest. More would bury the board.
  const Game& game = app.stage.lane().game();
  const std::span<const int> proof = selection.proof;
  if (!proof.empty()) std::erase_if(marks, gives_way_to_proof);
  for (const int number : proof.last(std::min(proof.size(), most_drawn))) {
    const Exchange& exchange = game.exchanges[static_cast<std::size_t>(number - 1)];
    Marks drawn = app.problem().tutor->draw(game.size, exchange);
    const bool ringed = std::ranges::count(drawn, Mark::Shape::rings, &Mark::shape) > 0;
    for (Mark& mark : drawn) {
      // Many boxes are a tangle, where rings can tell the same queries.
      const bool spare = mark.shape == Mark::Shape::box && ringed && proof.size() >= 4;
      if (!spare) marks.push_back(std::move(mark));
    }
  }
  marks.push_back(Mark::rings(Tone::highlight, {selection.cell}));
}

Mark stroke_mark(const Tool& tool, const Stroke& stroke) {
  if (tool.target == Tool::Target::trail) return Mark::path(Tone::highlight, stroke.trail);
  if (tool.target == Tool::Target::drag)
    return Mark::arrow(Tone::highlight, stroke.first, stroke.last);
  return Mark::box(Tone::highlight, Rect::spanning(stroke.first, stroke.last));
}

void add_fact(Text& facts, const Text& fact) {
  if (!fact.empty()) facts = facts.empty() ? fact : Text("list.pair", {facts, fact});
}

/// Empty for a symbol with no name.
Text symbol_name(const Playground& app, int index) {
  const char* const name = app.problem().look.symbols[index].name;
  return name == nullptr ? Text() : Text(name);
}

/// What the truth shows in a cell: its number, its symbol, and any piece that stands on it.
Text contents_of(const Playground& app, const Truth& truth, Cell cell) {
  if (truth.digits() > 0) return {"cell.number", {truth.grid().number_at(cell)}};
  for (const Mark& mark : truth.marks()) {
    if (mark.icon.name != nullptr && std::ranges::count(mark.cells, cell) > 0)
      return mark.icon.name;
  }
  return symbol_name(app, truth.symbol_at(cell));
}

/// Where the grid has symbols of its own, the marks of the truth only point at the answer.
void keep_the_secret(const Playground& app, Marks& marks) {
  if (app.problem().hides_bits()) keep_only_icons(marks);
}

/// The grid with no run on it, but with its fault if it has one.
Picture grid_picture(const Playground& app, const Lane& lane) {
  Picture picture = plain_picture(app.problem(), lane.game(), lane.sheet(), *app.stage.truth());
  if (app.stage.view() == View::plain) keep_the_secret(app, picture.marks);
  const auto& fault = app.stage.fault();
  if (fault && std::cmp_equal(fault->game + 1, app.scene().game)) {
    picture.marks.insert(picture.marks.end(), fault->fault.marks.begin(), fault->fault.marks.end());
  }
  return picture;
}

/// What is proved of a cell besides its value. The sheet does not tell a lost candidate from a cell
/// that never was one, but a proof does.
Text proved_besides_value(const Playground& app, Cell cell, CellState state) {
  Text facts;
  if (state.group != 0 && state.value == CellState::Value::unknown) {
    const auto [letter, barred] = name_of_group(state.group);
    facts = {barred ? "cell.opposite" : "cell.group", {Text::verbatim({&letter, 1})}};
  }
  if (state.badge == CellState::Badge::ruled_out) add_fact(facts, "cell.ruled_out");
  if (state.badge == CellState::Badge::certain) add_fact(facts, "cell.certain");
  const bool has_proof =
      app.selection && app.selection->cell == cell && !app.selection->proof.empty();
  if (has_proof && facts.empty() && state.value == CellState::Value::unknown)
    return "cell.excluded";
  return facts;
}

Pane pane_at(const Playground& app, int index, Picture (*draw)(const Playground&, const Lane&)) {
  const Stage& stage = app.stage;
  const auto slot = static_cast<std::size_t>(index);
  if (stage.view() != View::idea) {
    const Lane& lane = stage.lanes()[slot];
    return {&lane, draw(app, lane), pane_count(app) > 1 ? lane.name() : Text()};
  }
  Pane pane{&stage.lane(), stage.lesson().picture(slot, stage.lane().sheet()),
            stage.lesson().name(slot)};
  add_writers_marks(app.scene().figure, pane.picture.marks);
  return pane;
}

}  // namespace

bool shows_plain_grid(const Playground& app) {
  return app.stage.fault() || edits_grid(app.mode) || app.stage.is_still();
}

bool shows_truth(const Playground& app) {
  return app.stage.grid() != nullptr && !app.stage.in_hand() &&
         (app.scene().view == View::truth || shows_plain_grid(app));
}

Picture figure_picture(const Playground& app, const Lane& lane) {
  if (app.stage.fault()) return grid_picture(app, lane);
  if (app.stage.is_still()) {
    Picture picture = grid_picture(app, lane);
    add_writers_marks(app.scene().figure, picture.marks);
    return picture;
  }
  const Truth* const truth = shows_truth(app) ? app.stage.truth() : nullptr;
  Picture picture = picture_of(app.problem(), lane.game(), lane.sheet(), truth, app.scene().figure);
  if (!app.stage.shows_deductions()) drop_deductions(picture.marks);
  return picture;
}

Legend figure_legend(const Playground& app, bool plain) {
  const Lane& first = app.stage.lane();
  if (app.stage.view() == View::idea) return app.stage.lesson().legend();
  if (plain) return legend_of(grid_picture(app, first), first.sheet());

  const Truth* const truth = shows_truth(app) ? app.stage.truth() : nullptr;
  Picture picture{&app.problem().look, &first.sheet().cells(), truth};
  for (const Lane& lane : app.stage.lanes()) {
    const Marks& kinds = lane.mark_kinds(app.problem(), truth);
    picture.marks.insert(picture.marks.end(), kinds.begin(), kinds.end());
  }
  if (!app.stage.shows_deductions()) drop_deductions(picture.marks);
  picture.marks.push_back(Mark::rings(Tone::highlight, app.scene().figure.highlights));
  return legend_of(picture, first.sheet());
}

Picture live_picture(const Playground& app, const Lane& lane) {
  Picture picture = edits_grid(app.mode) ? grid_picture(app, lane) : figure_picture(app, lane);
  Marks& marks = picture.marks;
  if (app.mode == Mode::tool && app.tool->reveal != nullptr) {
    marks = app.tool->reveal(*app.stage.grid());
  }
  if (app.stage.in_hand()) add_hand(app, marks);
  if (app.selection && &lane == &app.stage.lane()) add_proof(app, *app.selection, marks);
  if (app.entry.cell && app.mode == Mode::tool)
    marks.push_back(Mark::rings(Tone::highlight, {*app.entry.cell}));
  if (app.stroke && app.mode == Mode::tool) {
    marks.push_back(stroke_mark(*app.tool, *app.stroke));
  }
  return picture;
}

int pane_count(const Playground& app) {
  const Stage& stage = app.stage;
  if (stage.view() == View::idea) return static_cast<int>(stage.lesson().plates());
  return stage.is_still() ? 1 : static_cast<int>(stage.lanes().size());
}

Pane figure_pane(const Playground& app, int index) { return pane_at(app, index, figure_picture); }

Pane live_pane(const Playground& app, int index) {
  Pane pane = pane_at(app, index, live_picture);
  if (app.mode != Mode::highlight) return pane;
  append(pane.picture.marks, marks_of_pen(app));
  return pane;
}

Text hint_story(const Problem& problem, const Hint& hint) {
  if (!hint.query) return hint.why.empty() ? "ui.hint.answer" : hint.why;
  return {"ui.hint.query",
          {Text::verbatim(excerpt(problem.protocol.write(*hint.query), 60)), hint.why}};
}

std::string cell_story(const Playground& app, Cell cell) {
  const bool plain = shows_plain_grid(app);
  const CellState state = plain ? CellState{} : app.stage.lane().state_of(app.problem(), cell);
  const bool known = state.value != CellState::Value::unknown;
  // A board may be drawn clear and still hide its symbols.
  const Problem& problem = app.problem();
  const bool foggy =
      (problem.look.foggy || problem.hides_bits()) && !problem.sizes.sparse() && !plain;
  const Truth* const truth = shows_truth(app) ? app.stage.truth() : nullptr;

  Text facts;
  if (truth != nullptr && (!known || truth->digits() > 0 || truth->symbol_at(cell) != 0)) {
    facts = contents_of(app, *truth, cell);
  } else if (known || !foggy) {
    facts = symbol_name(app, std::max(state.symbol(), 0));
  }
  if (state.basis == CellState::Basis::asked && (known || !foggy)) {
    add_fact(facts, "cell.asked");
  } else if (known && foggy) {
    add_fact(facts, "cell.deduced");
  } else if (foggy) {
    add_fact(facts, truth != nullptr ? "cell.unknown_to_player" : "cell.unknown");
  }
  add_fact(facts, proved_besides_value(app, cell, state));
  if (state.badge == CellState::Badge::candidate) add_fact(facts, "cell.candidate");
  return app.say(facts.empty() ? Text(cell) : Text("cell.story", {cell, facts}));
}

Text proof_story(const Playground& app, const Selection& selection) {
  if (!app.stage.shows_deductions()) return "ui.proof.off";
  const auto& [cell, proof] = selection;
  const CellState state = app.stage.lane().state_of(app.problem(), cell);
  Text facts;
  if (state.value != CellState::Value::unknown) facts = symbol_name(app, state.symbol());
  add_fact(facts, proved_besides_value(app, cell, state));
  if (facts.empty()) {
    return state.badge == CellState::Badge::candidate ? "ui.proof.open" : "ui.proof.none";
  }
  if (proof.empty()) return {"ui.proof.given", {facts}};

  constexpr std::size_t most_listed = 24;
  std::vector<std::string> numbers;
  for (const int number : std::span(proof).first(std::min(proof.size(), most_listed))) {
    numbers.push_back(std::to_string(number));
  }
  if (proof.size() > most_listed) numbers.emplace_back("…");
  return {"ui.proof", {proof.size(), Text::verbatim(join(numbers, ", ")), facts}};
}

}  // namespace gridprobe
