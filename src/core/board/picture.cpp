#include "core/board/picture.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>

#include "core/play/script.hpp"

namespace gridprobe {

Sheet blank_sheet(const Problem& problem, Size size) {
  return problem.sizes.sparse() ? Sheet::bare(size) : Sheet(size);
}

std::unique_ptr<Knowledge> knowledge_of(const Problem& problem, const Position& position,
                                        Sheet& sheet) {
  auto knowledge = problem.tutor->knowledge(sheet);
  knowledge->open(position.opening);
  for (const Exchange& exchange : position.exchanges) {
    sheet.begin_step();
    if (exchange.reply) knowledge->learn(exchange.query, *exchange.reply);
  }
  return knowledge;
}

Sheet deduce(const Problem& problem, const Game& game) {
  Sheet sheet = blank_sheet(problem, game.size);
  knowledge_of(problem, game.at(game.queries()), sheet);
  return sheet;
}

const Phase* phase_at(const Game& game, int step) {
  const auto next = std::ranges::upper_bound(game.phases, step, {}, &Phase::first_query);
  return next == game.phases.begin() ? nullptr : &*std::prev(next);
}

Marks marks_at(const Problem& problem, const Game& game, int step, const Truth* truth) {
  const Tutor& tutor = *problem.tutor;
  const auto so_far = game.at(step).exchanges;
  const bool at_end = step == game.queries();
  const bool answered = at_end && game.answer;

  Marks marks = tutor.sketch(game.at(step));
  if (const Phase* phase = phase_at(game, step); phase != nullptr && !answered)
    append(marks, phase->marks);
  if (truth != nullptr) {
    // An icon that play has put on a cell is newer than the one that the game began with.
    for (const Mark& mark : truth->marks()) {
      marks.insert(mark.shape == Mark::Shape::icons ? marks.begin() : marks.end(), mark);
    }
  }
  append(marks, marks_drawn_at(game, step));
  if (!so_far.empty()) {
    const Exchange& current = so_far.back();
    if (truth != nullptr && current.reply && !answered) {
      append(marks, tutor.witness(truth->grid(), current.query));
    }
    append(marks, tutor.draw(game.size, current));
  }
  if (answered) {
    Marks answer = tutor.draw_answer(game.size, *game.answer);
    if (game.outcome && game.outcome->verdict == Verdict::wrong_answer) {
      for (Mark& mark : answer) mark.tone = Tone::fault;
    }
    append(marks, std::move(answer));
  }
  if (at_end && game.outcome) append(marks, game.outcome->marks);
  return marks;
}

void add_writers_marks(const Figure& figure, Marks& marks) {
  std::vector<const Directive*> drawn;
  drawn.reserve(figure.drawing.size());
  for (const Directive& directive : figure.drawing) drawn.push_back(&directive);
  append(marks, marks_of(std::move(drawn)));
  if (!figure.highlights.empty()) marks.push_back(Mark::rings(Tone::highlight, figure.highlights));
}

Picture picture_of(const Problem& problem, const Game& game, const Sheet& sheet, const Truth* truth,
                   const Figure& figure) {
  Marks marks = marks_at(problem, game, sheet.step(), truth);
  add_writers_marks(figure, marks);
  return {&problem.look, &sheet.cells(), truth, std::move(marks)};
}

void keep_only_icons(Marks& marks) {
  std::erase_if(marks, [](const Mark& mark) { return mark.shape != Mark::Shape::icons; });
}

Picture plain_picture(const Problem& problem, const Game& game, const Sheet& sheet,
                      const Truth& truth) {
  Marks marks = problem.tutor->sketch(game.at(0));
  keep_only_icons(marks);
  append(marks, truth.marks());
  return {&problem.look, &sheet.cells(), &truth, std::move(marks), true};
}

GroupName name_of_group(int group) {
  constexpr int letters = 26;
  const int letter = (group - 1) / 2;
  return {letter < letters ? static_cast<char>('A' + letter) : '~', group % 2 == 0};
}

Text narrate(const Problem& problem, const Game& game, int step) {
  if (step == 0) return {game.exchanges.empty() && game.answer ? "step.no_queries" : "step.start"};
  const Exchange& exchange = game.exchanges[static_cast<std::size_t>(step - 1)];
  if (!exchange.reply) return "step.refused";
  return problem.tutor->describe(exchange.query, *exchange.reply);
}

}  // namespace gridprobe
