#include <algorithm>
#include <optional>
#include <vector>

#include "problems/last_rook/lines.hpp"
#include "problems/last_rook/parts.hpp"
#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {
namespace {

class RookKnowledge final : public Knowledge {
 public:
  explicit RookKnowledge(Sheet& sheet) : sheet_(&sheet), n_(sheet.cells().rows()) {}

  void learn(const Query& query, const Reply& reply) override {
    const Count& count = counts_.emplace_back(Count{rect_of(query), reply[0]});
    const Rect rect = count.rect;
    const int number = static_cast<int>(counts_.size());
    if (count.shows_every_cell()) show(rect, reply[0] != 0);
    rows_.learn(rows_of(rect), rect.cols() == n_, count.rooks, number);
    cols_.learn(cols_of(rect), rect.rows() == n_, count.rooks, number);
    for (int line = 1; line <= n_; ++line) {
      if (rows_.proof(line) == number) rule_out({{line, 1}, {line, n_}});
      if (cols_.proof(line) == number) rule_out({{1, line}, {n_, line}});
    }
  }

  std::optional<Reply> foresee(const Query& query) const override {
    const Rect rect = rect_of(query);
    const auto asked = std::ranges::find(counts_, rect, &Count::rect);
    if (asked != counts_.end()) return asked->rooks;
    if (rect.cols() == n_) return rows_.rooks_on(rows_of(rect));
    if (rect.rows() == n_) return cols_.rooks_on(cols_of(rect));
    return std::nullopt;
  }

  std::vector<int> proof(Cell cell) const override {
    const int on_row = rows_.proof(cell.row);
    const int rules_out = on_row != 0 ? on_row : cols_.proof(cell.col);
    std::vector<int> numbers;
    bool shown = false;
    for (int number = 1; number <= std::ssize(counts_); ++number) {
      const Count& count = counts_[number - 1];
      const bool shows = !shown && count.shows_every_cell() && count.rect.contains(cell);
      if (shows || number == rules_out) numbers.push_back(number);
      shown = shown || shows;
    }
    return numbers;
  }

 private:
  struct Count {
    Rect rect;
    int rooks;

    bool shows_every_cell() const { return rooks == 0 || rect.first == rect.last; }
  };

  void show(Rect rect, bool rook) {
    for (const Cell cell : rect) {
      CellState state = (*sheet_)[cell];
      state.value = CellState::value_of(rook);
      const bool asked = rect.first == rect.last || state.basis == CellState::Basis::asked;
      state.basis = asked ? CellState::Basis::asked : CellState::Basis::deduced;
      sheet_->set(cell, state);
    }
  }

  [[gnu::flatten]] void rule_out(Rect line) {  // A game passes a million cells through here.
    for (const Cell cell : line) {
      CellState state = sheet_->cells()[cell];
      state.badge = CellState::Badge::ruled_out;
      if (state.basis == CellState::Basis::none) state.basis = CellState::Basis::deduced;
      sheet_->set(cell, state);
    }
  }

  Sheet* sheet_;
  int n_;
  Lines rows_{n_};
  Lines cols_{n_};
  std::vector<Count> counts_;
};

}  // namespace

std::unique_ptr<Knowledge> make_knowledge(Sheet& sheet) {
  return std::make_unique<RookKnowledge>(sheet);
}

}  // namespace gridprobe::last_rook
