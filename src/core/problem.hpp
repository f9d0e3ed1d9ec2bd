#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/board/grid.hpp"
#include "core/board/look.hpp"
#include "core/board/mark.hpp"
#include "core/insight.hpp"
#include "core/play/protocol.hpp"
#include "core/play/run.hpp"
#include "core/random.hpp"
#include "core/secret.hpp"
#include "core/tutor.hpp"
#include "core/words/text.hpp"
#include "core/workshop.hpp"

// What a problem gives to the rest of gridprobe. It needs `Rules`, a `Judge`, a `Family` and a
// `Solver`. A `Workshop`, a `Tutor` and an `Insight` are optional.

namespace gridprobe {

/// Holds one valid grid, which must outlive it, for one game. It may have state, but what it says
/// depends on the grid and the queries alone.
class Judge {
 public:
  virtual ~Judge() = default;

  /// What it says after the size, in the form of `Protocol::opening`.
  virtual Reply opening() const { return {}; }

  /// The rule that a query breaks in the present state, though `Rules::broken_rule` allows it.
  virtual std::optional<Text> objection(const Query& /*query*/) const { return std::nullopt; }

  /// Requires a query that breaks no rule. An empty reply sends nothing, and ends the game.
  virtual Reply reply(const Query& query) = 0;

  /// How the game has ended, if it has. Asked after each reply where there is no answer line.
  virtual std::optional<Outcome> outcome() const { return std::nullopt; }

  /// Why `answer` is wrong, if it is. It has `Rules::answer_words` words, which may be anything.
  virtual std::optional<Fault> check(const Answer& /*answer*/) const { return std::nullopt; }
};

/// The statement, as code. Every size given is a legal one.
class Rules {
 public:
  virtual ~Rules() = default;

  virtual int query_limit(Size size) const = 0;

  /// The rule that `query` breaks, if any, as a sentence. It has one of the protocol's shapes, but
  /// its operands may be any ints.
  virtual std::optional<Text> broken_rule(Size size, const Query& query) const = 0;

  virtual std::unique_ptr<Judge> judge(const Grid& grid) const = 0;

  /// The promise of the statement that `grid` breaks, if any. It has the parts of the `Secret`,
  /// with its pieces on the board and its numbers in range.
  virtual std::optional<Fault> validate(const Grid& /*grid*/) const { return std::nullopt; }

  /// How many values the judge sends for the game's query number `number`, if play goes on.
  virtual int reply_length(Size /*size*/, int /*number*/) const { return 1; }

  /// How long a counted list may be. A query with another count ends there, for `broken_rule`.
  virtual Range list_lengths(Size /*size*/) const { return {}; }

  /// By default a row and a column.
  virtual int answer_words(Size /*size*/) const { return 2; }

  /// Why `answer_words` words, which may be anything, are no answer on any grid of this size. A
  /// judge's check starts here. By default, each two must be a cell of the board.
  virtual std::optional<Fault> malformed(Size size, const Answer& answer) const;
};

/// A seeded kind of grid, valid at every legal size. Its output never changes once released.
/// Texts: `family.NAME` and `family.NAME.about`.
struct Family {
  std::string_view name;
  /// `k` is within `Workshop::k_range`, or absent for the family to choose.
  Grid (*generate)(Size size, std::optional<int> k, Random& random);
};

/// All that a solver can learn a grid through.
class Oracle {
 public:
  virtual ~Oracle() = default;

  /// What the judge said after the size.
  virtual const Reply& opening() const = 0;

  /// Once the game is over, every reply is empty and reads as zeros. A solver must still return.
  virtual Reply ask(const Query& query, Why why) = 0;

  /// Names the queries from here on.
  virtual void begin_phase(Text /*name*/, Marks /*marks*/) {}
};

/// A built-in player. Its queries on a given grid never change once released.
/// Texts: `solver.NAME` and `solver.NAME.about`.
struct Solver {
  std::string_view name;
  /// Plays one game. Where there is no answer line, the result is ignored.
  Answer (*solve)(Size size, Oracle& oracle);

  /// For a solver that is wrong on purpose, a smallest test that breaks it, as `Problem::sample`.
  std::string_view counterexample = {};

  bool correct() const { return counterexample.empty(); }
};

/// What the original contest gives a program.
struct Budget {
  int milliseconds;
  int megabytes;
  std::string_view macro = {};  ///< What its compiler defines besides ONLINE_JUDGE.
};

inline const Workshop plain_workshop;
inline const Tutor plain_tutor;

/// Texts, in a section named `id`: `title`, `source` (the contest and number), `summary` (one
/// sentence), `statement`, and if it likes `technique`.
struct Problem {
  std::string_view id;
  std::string_view alias = {};        ///< Its number in the contest.
  std::string_view other_alias = {};  ///< Its number in another division of the contest.
  std::string_view url = {};
  int rating = 0;  ///< On Codeforces, if it has one.
  Sizes sizes;
  Budget budget;
  Secret secret = {};
  Protocol protocol;
  Look look = {};
  Gestures gestures = {};

  /// A test file with '/' for its line breaks. For a square of bits, rows with commas between.
  std::string_view sample;
  /// The keys of a link, without `p`, whose picture stands for the problem.
  std::string_view cover = {};
  /// The first line of a transcript in each language, which names the problem if no link does.
  std::string_view headings = {};

  const Rules* rules;
  const Workshop* workshop = &plain_workshop;
  const Tutor* tutor = &plain_tutor;
  std::optional<Insight> insight = {};
  std::span<const Family> families;    ///< The first is `random`.
  std::span<const Solver> solvers;     ///< The first is `textbook`.
  std::string_view best = "textbook";  ///< The solver with the lowest worst case.

  /// Whether its grids are squares of two symbols and nothing else. Such grids pack a bit to a
  /// cell, and may be pasted in many layouts.
  bool hides_bits() const {
    return sizes.square() && secret.parts == Secret().parts && look.symbols.size() == 2;
  }
};

/// Every problem there is. The first is the one that the page opens with.
using Problems = std::span<const Problem* const>;

/// That `cell` is outside the board, if it is, as a sentence.
std::optional<Text> outside(Size size, Cell cell);

/// The numbers of an answer, with 0 for a word that is none.
Values numbers_in(const Answer& answer);

}  // namespace gridprobe
