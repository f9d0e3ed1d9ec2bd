#include <utility>
#include <vector>

#include "core/words/strings.hpp"
#include "problems/hongcow/matrix.hpp"
#include "problems/hongcow/parts.hpp"

namespace gridprobe::hongcow {
namespace {

class MatrixJudge final : public Judge {
 public:
  explicit MatrixJudge(const Grid& grid) : grid_(&grid) {}

  Reply reply(const Query& query) override {
    const Stencil chosen(grid_->cols(), columns_of(query));
    Reply minima;
    for (int row = 1; row <= grid_->rows(); ++row)
      minima.push_back(chosen.least_number(*grid_, row));
    return minima;
  }

  std::optional<Fault> check(const Answer& answer) const override {
    if (auto fault = rules().malformed(grid_->size(), answer)) return fault;
    const Values given = numbers_in(answer);
    Stencil others(grid_->cols(), columns_where(grid_->cols(), [](int /*col*/) { return true; }));
    for (int row = 1; row <= grid_->rows(); ++row) {
      others.cover(row);
      const bool is_right = given[row - 1] == others.least_number(*grid_, row);
      others.show(row);
      if (is_right) continue;
      const Cell least = least_in_row(*grid_, row);
      return Fault{{"answer.row", {row, given[row - 1], grid_->number_at(least), least}},
                   {Mark::box(Tone::fault, {{row, 1}, {row, grid_->cols()}}),
                    Mark::rings(Tone::fault, {least})}};
    }
    return std::nullopt;
  }

 private:
  const Grid* grid_;
};

class MatrixRules final : public Rules {
 public:
  int query_limit(Size /*size*/) const override { return max_queries; }
  int reply_length(Size size, int /*number*/) const override { return size.rows; }
  Range list_lengths(Size size) const override { return {1, size.cols}; }
  int answer_words(Size size) const override { return size.rows; }

  std::optional<Text> broken_rule(Size size, const Query& query) const override {
    const int count = query.operands[0];
    if (!list_lengths(size).contains(count)) return Text("rule.count", {count, size.cols});
    std::vector<char> chosen(size.cols + 1);
    for (const int col : columns_of(query)) {
      if (!size.contains({1, col})) return Text("rule.column", {col, size.cols});
      if (std::exchange(chosen[col], 1) != 0) return Text("rule.repeated", {col});
    }
    return std::nullopt;
  }

  std::optional<Fault> validate(const Grid& grid) const override {
    for (int i = 1; i <= grid.rows(); ++i) {
      const Cell cell{i, i};
      if (grid.number_at(cell) == 0) continue;
      return Fault{{"grid.diagonal", {cell, grid.number_at(cell)}},
                   {Mark::rings(Tone::fault, {cell})}};
    }
    return std::nullopt;
  }

  std::optional<Fault> malformed(Size /*size*/, const Answer& answer) const override {
    for (const std::string& word : answer) {
      if (Range{0, max_number}.contains(parse_integer(word).value_or(-1))) continue;
      return Fault{{"answer.no_number", {Text::verbatim(excerpt(word)), max_number}}};
    }
    return std::nullopt;
  }

  std::unique_ptr<Judge> judge(const Grid& grid) const override {
    return std::make_unique<MatrixJudge>(grid);
  }
};

}  // namespace

const Rules& rules() {
  static const MatrixRules instance;
  return instance;
}

}  // namespace gridprobe::hongcow
