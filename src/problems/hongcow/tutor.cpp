#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/words/strings.hpp"
#include "problems/hongcow/coverage.hpp"
#include "problems/hongcow/look.hpp"
#include "problems/hongcow/matrix.hpp"
#include "problems/hongcow/parts.hpp"

namespace gridprobe::hongcow {
namespace {

/// A cell is a candidate for as long as it may lower its row's minimum.
class MatrixKnowledge final : public Knowledge {
 public:
  explicit MatrixKnowledge(Sheet& sheet) : sheet_(&sheet), coverage_(sheet.size().rows) {
    for (const Cell cell : sheet.size().cells()) {
      sheet.set(cell, cell.row == cell.col ? diagonal : candidate);
    }
  }

  [[gnu::flatten]] void learn(const Query& query, const Reply& reply) override {
    Knowledge::learn(query, reply);
    coverage_.learn(query, reply);
    for (const Cell cell : sheet_->size().cells()) {
      if (cell.row != cell.col && !coverage_.is_open(cell)) sheet_->set(cell, {});
    }
  }

  std::vector<int> proof(Cell cell) const override {
    const std::optional<int> number = coverage_.closed_by(cell);
    return number ? std::vector{*number} : std::vector<int>();
  }

 private:
  static constexpr CellState candidate{.badge = CellState::Badge::candidate};
  static constexpr CellState diagonal{CellState::value_of(diagonal_symbol),
                                      CellState::Basis::deduced};

  Sheet* sheet_;
  Coverage coverage_;
};

/// For each column, whether a query holds it. The query may be any.
std::vector<char> chosen_by(Size size, const Query& query) {
  std::vector<char> chosen(size.cols + 2);
  for (const int col : columns_of(query)) {
    if (size.contains({1, col})) chosen[col] = 1;
  }
  return chosen;
}

class MatrixTutor final : public Tutor {
 public:
  std::unique_ptr<Knowledge> knowledge(Sheet& sheet) const override {
    return std::make_unique<MatrixKnowledge>(sheet);
  }

  /// The answer, as soon as the player's own queries give it.
  std::optional<Hint> hint(const Position& position) const override {
    Coverage coverage(position.size.rows);
    for (const Exchange& exchange : position.exchanges) {
      if (exchange.reply) coverage.learn(exchange.query, *exchange.reply);
    }
    for (const Cell cell : position.size.cells()) {
      if (coverage.is_open(cell)) return std::nullopt;
    }
    return Hint{std::nullopt, {}, answer_of(coverage.minima())};
  }

  /// A stripe over each run of chosen columns, and the reply as one more column.
  Marks draw(Size size, const Exchange& exchange) const override {
    const std::vector<char> chosen = chosen_by(size, exchange.query);
    const Tone tone = exchange.reply ? Tone::query : Tone::fault;
    Marks marks;
    for (int col = 1, first = 1; col <= size.cols; ++col) {
      if (chosen[col] == 0) {
        first = col + 1;
      } else if (chosen[col + 1] == 0) {
        marks.push_back(Mark::area(tone, {{1, first}, {size.rows, col}}));
      }
    }
    if (marks.empty()) return {Mark::box(tone, size.cells())};
    if (!exchange.reply || exchange.reply->empty()) return marks;
    for (int row = 1; row <= size.rows; ++row) {
      marks.push_back(Mark::beside(chosen[row] != 0 ? Tone::guide : Tone::query, row,
                                   std::to_string((*exchange.reply)[row - 1])));
    }
    return marks;
  }

  Marks draw_answer(Size size, const Answer& answer) const override {
    Marks marks;
    for (int row = 1; row <= size.rows && row <= std::ssize(answer); ++row) {
      const std::optional<int> least = parse_integer(answer[row - 1]);
      marks.push_back(Mark::beside(Tone::answer, row, least ? std::to_string(*least) : "?"));
    }
    return marks;
  }

  Text describe(const Query& query, const Reply& reply) const override {
    const int count = query.operands[0];
    const auto others = std::ssize(reply) - count;
    if (others <= 0) return "reply.all";
    return {"reply.some", {count, others}};
  }

  Marks witness(const Grid& grid, const Query& query) const override {
    const std::vector<char> chosen = chosen_by(grid.size(), query);
    std::vector<Cell> least;
    for (int row = 1; row <= grid.rows(); ++row) {
      if (chosen[row] == 0) least.push_back(least_among(grid, row, columns_of(query)));
    }
    return {Mark::rings(Tone::progress, std::move(least))};
  }

  Board<std::uint8_t> portrait(const Grid& grid) const override { return heat_map(grid); }

  Marks reveal(const Grid& grid, const Look& /*look*/) const override {
    std::vector<Cell> least;
    for (int row = 1; row <= grid.rows(); ++row) least.push_back(least_in_row(grid, row));
    return {Mark::rings(Tone::truth, std::move(least))};
  }

  Query query_from(std::span<const Cell> picked, int /*choice*/) const override {
    Columns columns;
    for (const Cell cell : picked) {
      const auto place = std::ranges::lower_bound(columns, cell.col);
      if (place == columns.end() || *place != cell.col) columns.insert(place, cell.col);
    }
    return query_about(columns);
  }

  /// A column is picked on the diagonal, where it spoils a row.
  Rect picks_for(const Query& query) const override {
    if (columns_of(query).empty()) return {{1, 1}, {1, 1}};
    const auto [first, last] = std::ranges::minmax(columns_of(query));
    return {{first, first}, {last, last}};
  }

  Rect extent(Size size, const Exchange& /*exchange*/) const override { return size.cells(); }

  /// An answer names numbers, not cells.
  std::vector<Cell> marks_for(Size /*size*/, const Answer& /*answer*/) const override { return {}; }
};

}  // namespace

const Tutor& tutor() {
  static const MatrixTutor instance;
  return instance;
}

}  // namespace gridprobe::hongcow
