#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board/grid.hpp"
#include "core/board/look.hpp"
#include "core/board/mark.hpp"
#include "core/board/sheet.hpp"
#include "core/play/run.hpp"
#include "core/words/text.hpp"

// The roles that explain. All that they do is optional: override what the problem can do better.

namespace gridprobe {

/// Works out what replies prove, without the grid, and writes it on the `Sheet` it was made with.
/// Every claim must hold in every valid grid that agrees with the replies. Replies from a pasted
/// log may agree with none; the claims are then void, but nothing may crash.
///
/// By itself it proves nothing, and only remembers the replies.
class Knowledge {
 public:
  virtual ~Knowledge() = default;

  /// Takes in what the judge says before the first query, as part of step 0.
  virtual void open(const Reply& /*opening*/) {}

  /// Takes in the next exchange, whose query breaks no rule.
  virtual void learn(const Query& query, const Reply& reply);

  /// The reply to a legal query, where it plainly follows from what is known.
  virtual std::optional<Reply> foresee(const Query& query) const;

  /// What is known of one cell of a sparse board, whose sheet has no cells to write on.
  virtual CellState claim(Cell /*cell*/) const { return {}; }

  /// The numbers, from 1 and rising, of queries that together prove what is claimed of `cell`: its
  /// value, its group, and that it is ruled out or certain. Where none of these is claimed, they
  /// prove that it is no longer a candidate, if it ever was one.
  virtual std::vector<int> proof(Cell /*cell*/) const { return {}; }

 protected:
  /// What `Knowledge::learn` was given.
  std::span<const Exchange> remembered() const { return remembered_; }

 private:
  std::vector<Exchange> remembered_;
};

/// What to do next: a query and its reason, or else the answer that the replies already give.
/// Where there is no answer line, a reason alone says why the game can no longer be won.
struct Hint {
  std::optional<Query> query;
  Text why;
  Answer answer = {};
};

/// How a person plays on the board. Anything can also be typed. Texts: `play.ask`, `play.answer`.
struct Gestures {
  /// Cells are picked and unpicked until the player says to ask.
  static constexpr int any_number = -1;

  enum class Answering : std::uint8_t {
    typed,
    one_cell,  ///< Marking a cell unmarks the other.
    cells,
    digits,  ///< The answer is the grid: a marked cell is 1, and proved ones fill themselves in.
  };

  /// 0, 1, 2 or `any_number`. With none, pressing a choice asks at once.
  int cells_per_query = 0;
  /// What the player chooses besides cells, such as a verb or a colour. Texts: `choice.NAME`.
  std::vector<std::string_view> choices = {};
  Answering answering = Answering::typed;
};

/// Shows play on the board, and reads it from there. A refused query may have any operands, and a
/// pasted log any replies and any answer.
class Tutor {
 public:
  virtual ~Tutor() = default;

  /// Writes what the statement alone proves on `sheet`, which must outlive the result.
  virtual std::unique_ptr<Knowledge> knowledge(Sheet& sheet) const;

  /// The next move in any position. Without one, the textbook solver plays against `foresee`.
  virtual std::optional<Hint> hint(const Position& /*position*/) const { return std::nullopt; }

  // What a frame shows. Each may take time linear in the queries or in the board's side.

  /// What to draw for a game so far, besides its current query.
  virtual Marks sketch(const Position& /*position*/) const { return {}; }

  /// A query, with its reply where it was asked. By default, each two operands are a cell. An empty
  /// reply stands for one that is yet to come.
  virtual Marks draw(Size size, const Exchange& exchange) const;

  /// An answer, as far as it makes sense. By default, each two words are a cell.
  virtual Marks draw_answer(Size size, const Answer& answer) const;

  /// A legal query and its reply as a short sentence.
  virtual Text describe(const Query& query, const Reply& reply) const;

  /// The state of play in a few words, for a judge that has one. `truth` is null while hidden.
  virtual Text situation(const Position& /*position*/, const Grid* /*truth*/) const { return {}; }

  /// What in `grid` makes the reply to a legal query so, where something does.
  virtual Marks witness(const Grid& /*grid*/, const Query& /*query*/) const { return {}; }

  // The truth. Both are made once for a grid, which may be invalid.

  /// A symbol for each cell, where the grid has none of its own and marks would be too many.
  virtual Board<std::uint8_t> portrait(const Grid& /*grid*/) const { return {}; }

  /// What is sought, for the view that shows the truth. By default, the look's icon on each piece.
  virtual Marks reveal(const Grid& grid, const Look& look) const;

  // Gestures.

  /// The query asked by picking cells, with an index into `Gestures::choices`. It may break a rule.
  /// By default the choice is the verb, and the cells are the operands.
  virtual Query query_from(std::span<const Cell> picked, int choice) const;
  /// The reverse: the first and the last cell to pick for a query, which may be any.
  virtual Rect picks_for(const Query& query) const;
  /// The cells that a camera should show of a query, or `Rect()` to leave the camera where it is.
  /// The reply is empty if it is yet to come.
  virtual Rect extent(Size /*size*/, const Exchange& exchange) const {
    const auto [first, last] = picks_for(exchange.query);
    return Rect::spanning(first, last);
  }
  /// The cell at which the player is at work, for a view that is too close for the whole query.
  virtual Cell focus(const Query& query) const { return picks_for(query).last; }

  /// The answer that a player gives by marking cells, in reading order. By default it names them.
  virtual Result<Answer> answer_from(Size size, std::span<const Cell> marked) const;
  /// The reverse, for a right answer. Where marks cannot give it, some that `answer_from` refuses.
  virtual std::vector<Cell> marks_for(Size size, const Answer& answer) const;
};

}  // namespace gridprobe
