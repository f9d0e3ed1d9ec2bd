#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <source_location>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/board/geometry.hpp"
#include "core/board/mark.hpp"
#include "core/play/directive.hpp"
#include "core/play/values.hpp"
#include "core/play/verdict.hpp"
#include "core/words/text.hpp"

namespace gridprobe {

struct Query {
  Values operands = {};   ///< In the order written, a list's count included.
  std::uint8_t verb = 0;  ///< An index into `Protocol::queries`.

  static Query about(Cell cell) { return {{cell.row, cell.col}}; }
  static Query about(Cell first, Cell second) {
    return {{first.row, first.col, second.row, second.col}};
  }

  /// Operands 2i and 2i + 1 read as a cell.
  Cell cell(std::size_t i) const { return {operands[2 * i], operands[(2 * i) + 1]}; }

  auto operator<=>(const Query&) const = default;
};

/// What the judge says, as numbers. The protocol may give them words.
using Reply = Values;

/// The words that follow the answer's verb.
using Answer = std::vector<std::string>;

/// Why a solver asks a query, and on which line of its source.
struct Why {
  Why() = default;
  explicit Why(const char* key, std::initializer_list<Text> args = {},
               std::source_location here = std::source_location::current())
      : text(key, args), source(here) {}

  Text text;
  std::source_location source;
};

/// One query and what came of it.
struct Exchange {
  Query query;
  std::optional<Reply> reply = {};   ///< Absent when the judge refused the query.
  Why why = {};                      ///< A built-in solver's, or a program's notes.
  std::string remarks = {};          ///< What a program wrote to stderr before this query.
  std::optional<Reply> logged = {};  ///< What a replayed log had instead of `reply`, if it differs.
};

/// A named stretch of a solver's queries. Its marks show for as long as it lasts.
struct Phase {
  int first_query = 1;
  Text name;
  Marks marks = {};
};

struct Outcome {
  Verdict verdict = Verdict::accepted;
  Text message;
  Marks marks = {};  ///< Where it went wrong.
};

/// A game as the player knows it at some step.
struct Position {
  Size size;
  const Reply& opening;
  std::span<const Exchange> exchanges;
};

/// The transcript of play on one grid. Step t of a game is the moment after its first t queries;
/// the last step also shows the answer and the outcome.
struct Game {
  Size size;
  Reply opening = {};  ///< What the judge said after the size.
  std::vector<Exchange> exchanges = {};
  std::vector<Phase> phases = {};
  std::optional<Answer> answer = {};
  std::string last_remarks = {};        ///< What a program wrote to stderr after its last query.
  std::optional<Outcome> outcome = {};  ///< Absent while in play, or with no grid to judge by.
  std::vector<Directive> directives = {};
  Text last_note = {};  ///< A program's notes after its last query.

  int queries() const { return static_cast<int>(exchanges.size()); }
  /// A phase that has had no query gives way to the next.
  void begin_phase(Phase phase) {
    if (!phases.empty() && phases.back().first_query == phase.first_query) phases.pop_back();
    phases.push_back(std::move(phase));
  }
  Position at(int step) const {
    return {size, opening, std::span(exchanges).first(static_cast<std::size_t>(step))};
  }
};

/// How many queries two games have in common before they part ways.
inline int common_queries(const Game& first, const Game& second) {
  const auto stop = std::ranges::mismatch(first.exchanges, second.exchanges, {}, &Exchange::query,
                                          &Exchange::query);
  return static_cast<int>(stop.in1 - first.exchanges.begin());
}

/// What any player produces. Play stops at the first fault, so only the last game can have one.
struct Run {
  std::vector<Game> games;  ///< Those that were begun: at least one.
  Ending ending = {};
  /// The query that holds the ending's bad or huge number, as written. Only transcripts keep it.
  std::string broken_query = {};
  bool directives_cut = false;     ///< The program wrote more of them than a run keeps.
  std::optional<int> budget = {};  ///< A challenge's own limit on the queries of a game.

  /// The verdict on the whole run, which is that of its last game. Null if there is none yet.
  const Outcome* outcome() const {
    const std::optional<Outcome>& last = games.back().outcome;
    return last ? &*last : nullptr;
  }

  /// The first game that has the most queries.
  const Game& costliest() const { return *std::ranges::max_element(games, {}, &Game::queries); }
};

}  // namespace gridprobe
