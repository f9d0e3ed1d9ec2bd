#include <algorithm>
#include <optional>
#include <vector>

#include "problems/last_rook/parts.hpp"
#include "problems/last_rook/rooks.hpp"

namespace gridprobe::last_rook {
namespace {

/// The rows, or the columns: which of them are proved to hold a rook.
class Lines {
 public:
  explicit Lines(int n) : n_(n), proofs_(n + 1) {}

  /// The query that proves a rook on `line`, or 0.
  int proof(int line) const { return proofs_[line]; }

  /// Takes in that query `number` counted `rooks` on `lines`, over all their length or a part of
  /// it. Returns the lines that this newly proves to hold a rook.
  std::vector<int> learn(Range lines, bool whole_length, int rooks, int number) {
    const int count = length(lines);
    std::vector<int> taken;
    for (int line = 1; line <= n_; ++line) {
      const bool proved = lines.contains(line) ? rooks == count : whole_length && rooks < count;
      if (!proved || proofs_[line] != 0) continue;
      proofs_[line] = number;
      taken.push_back(line);
    }
    return taken;
  }

  /// The rooks on the whole length of `lines`, if it is known whether the free one is among them.
  std::optional<int> rooks_on(Range lines) const {
    const int count = length(lines);
    const auto first = proofs_.begin();
    const auto open_inside = std::count(first + lines.min, first + lines.max + 1, 0);
    if (open_inside == 0) return count;
    if (open_inside == std::count(first + 1, proofs_.end(), 0)) return count - 1;
    return std::nullopt;
  }

 private:
  int n_;
  std::vector<int> proofs_;
};

class RookKnowledge final : public Knowledge {
 public:
  explicit RookKnowledge(Sheet& sheet) : sheet_(&sheet), n_(sheet.cells().rows()) {}

  void learn(const Query& query, Reply reply) override {
    const Count& count = counts_.emplace_back(Count{rect_of(query), reply});
    const Rect rect = count.rect;
    const int number = static_cast<int>(counts_.size());
    if (count.shows_every_cell()) show(rect, reply != 0);
    for (const int row : rows_.learn(rows_of(rect), rect.cols() == n_, reply, number)) {
      rule_out({{row, 1}, {row, n_}});
    }
    for (const int col : cols_.learn(cols_of(rect), rect.rows() == n_, reply, number)) {
      rule_out({{1, col}, {n_, col}});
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
      state.basis = rect.first == rect.last ? CellState::Basis::asked : CellState::Basis::deduced;
      sheet_->set(cell, state);
    }
  }

  void rule_out(Rect line) {
    for (const Cell cell : line) {
      CellState state = (*sheet_)[cell];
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
