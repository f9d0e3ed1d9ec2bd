#include "core/formats/test_file.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/formats/plain_text.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/play/messages.hpp"
#include "core/recipe.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

using Part = Secret::Part;

/// The letters of a look's symbols. A test may have a million of them.
class Alphabet {
 public:
  static constexpr char none = 127;

  explicit Alphabet(const Look& look) {
    symbols_.fill(none);
    for (const Symbol& symbol : look.symbols) {
      symbols_[static_cast<unsigned char>(symbol.letter)] = static_cast<char>(letters_.size());
      letters_ += symbol.letter;
    }
  }

  const std::string& letters() const { return letters_; }
  char symbol_of(char letter) const { return symbols_[static_cast<unsigned char>(letter)]; }

 private:
  std::string letters_;
  std::array<char, 256> symbols_{};
};

/// Keeps the first fault and then gives the least legal values, so that callers need not check
/// each.
class TestReader {
 public:
  /// `pasted` is where `text` comes from, if people wrote it.
  TestReader(const Problem& problem, std::string_view text, const PlainText* pasted = nullptr)
      : problem_(&problem),
        pasted_(pasted),
        text_(text),
        rest_(text),
        word_(text.substr(0, 0)),
        counter_(problem) {}

  Read<std::vector<Grid>> read(bool counted) && {
    const int games = counted ? number("test.games", {1, problem_->protocol.max_games}) : 1;
    std::vector<Grid> grids;
    while (std::ssize(grids) < games && !fault_) grids.push_back(game());
    if (!fault_ && !trim(rest_).empty()) fail({"test.extra", {quoted(take_word())}});
    if (fault_) return std::unexpected(std::move(*fault_));
    return grids;
  }

  /// A lone square of bits has no count, which shows in the width of the word after the first.
  bool is_counted() const {
    if (!problem_->protocol.counts_games()) return false;
    if (!problem_->hides_bits()) return true;
    TestReader ahead = *this;
    const std::optional<int> first = parse_integer(ahead.take_word());
    const std::string_view second = ahead.take_word();
    return first != std::ssize(second) || second.size() != ahead.take_word().size();
  }

 private:
  Grid game() {
    const Size size = take_size();
    if (fault_) return {};
    const Secret& secret = problem_->secret;
    Grid grid = secret.has(Part::symbols) ? Grid(size) : Grid::bare(size);
    const bool lacks_numbers = rows_come_next();
    for (const Part part : secret.parts) {
      if (part == Part::symbols) take_rows(grid);
      if (part == Part::piece) take_pieces(grid, 1);
      if (part == Part::path) take_pieces(grid, number("test.length", {1, size.area()}));
      if (part == Part::number && lacks_numbers) {
        grid.numbers.push_back(secret.numbers.min);
      } else if (part == Part::number) {
        take_numbers(grid, 1);
      }
      if (part == Part::sequence || part == Part::matrix) take_numbers(grid, size.area());
    }
    return grid;
  }

  /// A statement shows the rows right after the size, since the numbers between are the secret.
  bool rows_come_next() const {
    const std::string_view next = trim(rest_).substr(0, 1);
    const auto starts_row = [&](const Symbol& symbol) { return next.starts_with(symbol.letter); };
    return pasted_ != nullptr && problem_->secret.has(Part::symbols) && !line_goes_on() &&
           !is_digits(next) && std::ranges::any_of(problem_->look.symbols, starts_row);
  }

  Size take_size() {
    const Sizes& sizes = problem_->sizes;
    const Range sides{sizes.least_side(), sizes.max};
    const int n = number("test.n", sides);
    const Result<Size> size = counter_.admit(n, sizes.square() ? n : number("test.m", sides));
    if (!size) fail(size.error());
    return size.value_or(Size{});
  }

  void take_pieces(Grid& grid, int count) {
    grid.pieces.reserve(grid.pieces.size() + count);
    for (; count > 0 && !fault_; --count) {
      const int row = number("test.row", {1, grid.rows()});
      grid.pieces.push_back({row, number("test.column", {1, grid.cols()})});
    }
  }

  void take_numbers(Grid& grid, int count) {
    grid.numbers.reserve(grid.numbers.size() + count);
    for (; count > 0 && !fault_; --count) {
      grid.numbers.push_back(number("test.number", problem_->secret.numbers));
    }
  }

  void take_rows(Grid& grid) {
    const Alphabet alphabet(problem_->look);
    for (int row = 1; row <= grid.rows() && !fault_; ++row) {
      const std::string cells = take_row(alphabet, grid.cols());
      if (cells.empty()) return fail({"grid.missing_row", {row - 1, grid.rows()}});
      if (std::ssize(cells) != grid.cols()) {
        return fail({"grid.row_width", {row, cells.size(), grid.cols()}});
      }
      std::ranges::copy(cells, &grid[{row, 1}]);
    }
  }

  /// A symbol for each cell. In a paste, single cells may stand apart on their line. Empty after a
  /// fault.
  std::string take_row(const Alphabet& alphabet, int width) {
    std::string cells;
    do {
      const std::size_t known = cells.size();
      cells += take_word();
      const std::span word = std::span(cells).subspan(known);
      for (char& cell : word) cell = alphabet.symbol_of(cell);
      if (const std::size_t stray = cells.find(Alphabet::none, known); stray < cells.size()) {
        word_.remove_prefix(stray - known);
        fail({"test.symbol", {quoted(word_), Text::verbatim(alphabet.letters())}});
        return {};
      }
    } while (pasted_ != nullptr && word_.size() == 1 && width > 1 && line_goes_on());
    return cells;
  }

  bool line_goes_on() const {
    const std::size_t next = rest_.find_first_not_of(" \t");
    return next < rest_.size() && rest_[next] != '\n';
  }

  /// `what` is the text that names it.
  int number(const char* what, Range range) {
    if (fault_) return range.min;
    const std::string_view word = take_word();
    const std::optional<int> value = parse_integer(word);
    if (value && range.contains(*value)) return *value;
    if (word.ends_with("...")) fail("grid.cut_off");
    if (word.empty()) fail({"test.ends", {what}});
    fail({"test.bad_number", {quoted(word), what, range.min, range.max}});
    return range.min;
  }

  /// Empty at the end, which is then the place of the next fault.
  std::string_view take_word() {
    const auto first = std::ranges::find_if_not(rest_, is_space);
    const std::string_view word(first, std::find_if(first, rest_.end(), is_space));
    word_ = word.empty() ? rest_.substr(0, 0) : word;
    rest_ = {word_.end(), rest_.end()};
    return word;
  }

  Text quoted(std::string_view word) const {
    return pasted_ != nullptr ? pasted_->quote(word) : Text::verbatim(excerpt(word));
  }

  void fail(const Text& cause) {
    if (fault_) return;
    if (pasted_ != nullptr) {
      fault_ = pasted_->error_at(word_, cause).error();
      return;
    }
    const std::string_view before(text_.begin(), word_.begin());
    const auto line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
    const auto column = static_cast<int>(before.size() - before.rfind('\n'));
    fault_ = error_at(line, column, cause).error();
  }

  const Problem* problem_;
  const PlainText* pasted_;
  std::string_view text_;
  std::string_view rest_;
  std::string_view word_;  ///< The last one taken.
  GameCounter counter_;
  std::optional<ReadError> fault_;
};

class TestWriter {
 public:
  explicit TestWriter(const Problem& problem) : problem_(&problem) {}

  std::string write(std::span<const Grid> grids) && {
    if (problem_->hides_bits() ? grids.size() > 1 : problem_->protocol.counts_games()) {
      text_ = std::to_string(grids.size()) + '\n';
    }
    for (const Grid& grid : grids) {
      pieces_ = grid.pieces;
      numbers_ = grid.numbers;
      for (const Part part : problem_->secret.parts) add_part(part, grid);
      end_line();
    }
    return std::move(text_);
  }

 private:
  void add_part(Part part, const Grid& grid) {
    switch (part) {
      case Part::size:
        return add(write_size(*problem_, grid.size()));
      case Part::line_break:
        return end_line();
      case Part::piece:
        return add_piece();
      case Part::path:
        end_line();
        add(std::to_string(pieces_.size()));
        for (end_line(); !pieces_.empty(); end_line()) add_piece();
        return;
      case Part::number:
        return add_numbers(1);
      case Part::sequence:
        return add_numbers(grid.size().area());
      case Part::matrix:
        end_line();
        for (int row = 0; row < grid.rows(); ++row, end_line()) add_numbers(grid.cols());
        return;
      case Part::symbols:
        end_line();
        for (int row = 1; row <= grid.rows(); ++row, end_line()) add_row(grid, row);
        return;
    }
  }

  void add_row(const Grid& grid, int row) {
    const std::span values(&grid[{row, 1}], grid.cols());
    text_.resize(text_.size() + values.size());
    std::ranges::transform(
        values, text_.end() - grid.cols(),
        [symbols = problem_->look.symbols.data()](int value) { return symbols[value].letter; });
  }

  void add_piece() {
    add(written({pieces_.front().row, pieces_.front().col}));
    pieces_ = pieces_.subspan(1);
  }

  void add_numbers(std::size_t count) {
    for (const int number : numbers_.first(count)) add(std::to_string(number));
    numbers_ = numbers_.subspan(count);
  }

  bool in_line() const { return !text_.empty() && text_.back() != '\n'; }
  void add(std::string_view words) { text_.append(in_line() ? " " : "").append(words); }
  void end_line() { text_.append(in_line() ? "\n" : ""); }

  const Problem* problem_;
  std::string text_;
  std::span<const Cell> pieces_;  ///< Those still to write.
  std::span<const int> numbers_;
};

}  // namespace

Read<std::vector<Grid>> read_test(const Problem& problem, std::string_view text) {
  TestReader reader(problem, text);
  const bool counted = reader.is_counted();
  return std::move(reader).read(counted);
}

Read<std::vector<Grid>> read_test(const Problem& problem, const PlainText& pasted, bool counted) {
  return TestReader(problem, pasted.text(), &pasted).read(counted);
}

std::string write_test(const Problem& problem, std::span<const Grid> grids) {
  return TestWriter(problem).write(grids);
}

std::vector<Grid> grids_of_literal(const Problem& problem, std::string_view literal) {
  if (problem.hides_bits()) return {grid_from_rows(literal)};
  std::string text(literal);
  std::ranges::replace(text, '/', '\n');
  return *read_test(problem, text);
}

}  // namespace gridprobe
