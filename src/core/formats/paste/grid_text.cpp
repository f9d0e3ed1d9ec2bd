#include "core/formats/paste/grid_text.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/formats/paste/rows.hpp"
#include "core/formats/paste/symbols.hpp"
#include "core/formats/paste/test_text.hpp"
#include "core/formats/paste/tokens.hpp"
#include "core/formats/plain_text.hpp"
#include "core/formats/scene_limits.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// Decides which rows are numbers and which are cells, and checks that they make square grids.
class GridReader {
 public:
  GridReader(const Problem& problem, const PlainText& text, std::span<const TextRow> rows)
      : problem_(&problem), text_(&text), rest_(rows), counter_(problem) {}

  Read<std::vector<Grid>> read() && {
    if (const auto shaped = take_games(); !shaped) return std::unexpected(shaped.error());
    const Read<char> one = symbol_for_one(*problem_, *text_, cell_rows_);
    if (!one) {
      const TextRow& last = *cell_rows_.back();
      const bool only_dots = !cell_rows_.front()->cells.contains('.') && trails_off(last);
      return only_dots ? cut_off(last) : std::unexpected(one.error());
    }
    std::vector<Grid> grids;
    auto row = cell_rows_.begin();
    for (const Size size : sizes_) {
      const std::span<std::uint8_t> values = grids.emplace_back(size).values();
      for (auto value = values.begin(); value != values.end(); ++row) {
        for (const char symbol : (*row)->cells) *value++ = to_lower(symbol) == *one ? 1 : 0;
      }
    }
    return grids;
  }

 private:
  Read<void> take_games() {
    if (starts_with_test_number()) take();
    const TextRow* const count = starts_with_count() ? &take() : nullptr;
    const std::optional<int> games = count != nullptr ? parse_integer(count->cells) : std::nullopt;
    const int max_games = problem_->protocol.max_games;
    if (count != nullptr && !(games && 1 <= *games && *games <= max_games)) {
      return error_at(*count, {"grid.game_count", {text_->quote(count->place), max_games}});
    }
    do {
      if (auto taken = take_grid(); !taken) return taken;
    } while (std::ssize(sizes_) < games.value_or(max_games) && is_size(rest_));

    if (games && std::ssize(sizes_) < *games) {
      const TextRow& last = rest_.empty() ? *cell_rows_.back() : rest_.back();
      if (trails_off(last)) return cut_off(last);
      if (rest_.empty()) return error_at(*count, {"grid.missing_game", {*games, sizes_.size()}});
    }
    while (at_reported_number()) take();
    if (!rest_.empty()) {
      const bool another = is_size(rest_) && rest_.size() > 1;
      return error_at(rest_.front(), another ? Text("grid.extra_game", {sizes_.size()})
                                             : Text("grid.extra_row", {sizes_.back().rows}));
    }
    return {};
  }

  Read<void> take_grid() {
    const bool stated = is_size(rest_);
    const TextRow& first = rest_.front();
    const Read<Size> size = stated ? take_size() : infer_size();
    if (!size) return std::unexpected(size.error());
    sizes_.push_back(*size);

    // All the cells may stand in one run.
    if (stated && rest_.size() == 1 && std::ssize(rest_.front().cells) == size->area()) {
      cell_rows_.push_back(&take());
      return {};
    }
    for (int taken = 0; taken < size->rows; ++taken) {
      if (rest_.empty()) {
        const TextRow& last = taken == 0 ? first : *cell_rows_.back();
        if (trails_off(last)) return cut_off(last);
        return text_->error_at(last.place.substr(last.place.size()),
                               {"grid.missing_row", {taken, size->rows}});
      }
      if (taken > 0 && !rest_.front().words_before.empty()) {
        return stray_symbol(problem_->look, *text_, rest_.front().words_before);
      }
      const TextRow& row = take();
      if (std::ssize(row.cells) != size->cols) return wrong_width(row, taken + 1, size->cols);
      cell_rows_.push_back(&row);
    }
    return {};
  }

  Read<Size> take_size() {
    const TextRow& row = take();
    const bool size_pair = rest_.size() > 1 && is_size(rest_) && is_on_one_line(row, rest_[0]) &&
                           !is_on_one_line(row, rest_[1]);
    if (size_pair && take().cells != row.cells) return error_at(row, "grid.not_square");
    const auto n = parse_integer<std::int64_t>(row.cells);
    const Sizes& sizes = problem_->sizes;
    return admit(row, n ? counter_.admit(*n)
                        : failure("size.range", {text_->quote(row.place), sizes.min, sizes.max}));
  }

  /// With no size line, two of the first three rows outvote a faulty one.
  Read<Size> infer_size() {
    const bool outvoted = rest_.size() > 2 && rest_[1].cells.size() == rest_[2].cells.size();
    const TextRow& row = rest_[outvoted ? 1 : 0];
    if (const std::size_t stray = first_stray(row); stray != std::string_view::npos) {
      return stray_symbol(problem_->look, *text_, row.place.substr(stray));
    }
    return admit(rest_.front(), counter_.admit(std::ssize(row.cells)));
  }

  Read<Size> admit(const TextRow& row, const Result<Size>& size) const {
    if (!size) return error_at(row, size.error());
    return *size;
  }

  /// Whether `rows` start with a number, and not with cells that happen to be digits.
  static bool is_size(std::span<const TextRow> rows) {
    if (rows.empty()) return false;
    const std::string_view word = rows.front().cells;
    if (word.size() != rows.front().place.size()) return false;
    if (!is_integer(word)) return false;
    const std::size_t next_width = rows.size() > 1 ? rows[1].cells.size() : 0;
    if (word.find_first_of("23456789") != std::string_view::npos) {
      return word.size() < 3 || word.size() != next_width;
    }
    if (word.size() == 1) return true;

    // "101" is a number if the rows after it bear that out.
    const std::size_t n =
        word.starts_with('1') ? parse_integer<std::uint16_t>(word).value_or(0) : 0;
    if (n == 0) return false;
    const bool said_twice = rows.size() > 2 && word == rows[1].cells && n == rows[2].cells.size();
    const bool counts_rows = n == rows.size() - 1 && word.size() != next_width;
    const bool too_short_for_a_row = next_width > (2 * word.size()) + 2;
    return n == next_width || said_twice || counts_rows || too_short_for_a_row;
  }

  /// Whether the text starts with the number of games, and then the first game's size.
  bool starts_with_count() const {
    if (rest_.size() < 3 || !is_digits(rest_[0].cells) || !is_size(rest_.subspan(1))) return false;
    const bool size_pair =
        is_on_one_line(rest_[0], rest_[1]) && !is_on_one_line(rest_[0], rest_[2]);
    if (size_pair && rest_[0].cells != "1") return false;
    const auto is_width = [this](const TextRow& number) {
      return parse_integer<std::size_t>(number.cells) == rest_[2].cells.size();
    };
    return is_width(rest_[1]) || (problem_->protocol.counts_games() && !is_width(rest_[0]));
  }

  /// Whether a report's words part the first number from a test that is whole without it.
  bool starts_with_test_number() const {
    if (rest_.size() < 3 || !is_digits(rest_[0].cells) || rest_[1].words_before.empty())
      return false;
    return rest_[0].cells.size() < 4 && is_size(rest_.subspan(1)) &&
           (!problem_->protocol.counts_games() || is_size(rest_.subspan(2)));
  }

  /// Whether the next row is a number under a caption of its own, such as a report's count of
  /// queries.
  bool at_reported_number() const {
    return !rest_.empty() && !rest_[0].words_before.empty() && is_plain_number(rest_[0].place) &&
           (rest_.size() == 1 || !rest_[1].words_before.empty());
  }

  static bool is_on_one_line(const TextRow& first, const TextRow& later) {
    return !std::string_view(first.place.data(), later.place.data()).contains('\n');
  }

  static bool trails_off(const TextRow& row) { return row.place.ends_with("..."); }

  /// Where in the row's place its first character that is never a cell stands.
  static std::size_t first_stray(const TextRow& row) {
    const auto stray = std::ranges::find_if_not(row.cells, is_cell_symbol);
    return stray == row.cells.end() ? std::string_view::npos : row.place.find(*stray);
  }

  std::unexpected<ReadError> wrong_width(const TextRow& row, int number, int width) const {
    // After spaced cells, the dots are a row of their own.
    const bool goes_on = !rest_.empty() && is_on_one_line(row, rest_.front());
    const TextRow& last = goes_on ? rest_.front() : row;
    const std::span<const TextRow> after = rest_.subspan(goes_on ? 1 : 0);
    if (trails_off(last) && (after.empty() || !after.front().words_before.empty())) {
      return cut_off(last);
    }
    if (const std::size_t stray = first_stray(row); stray != std::string_view::npos) {
      return stray_symbol(problem_->look, *text_, row.place.substr(stray));
    }
    const bool spaced = row.cells.size() != row.place.size();
    const std::size_t end = std::min(row.place.size(), static_cast<std::size_t>(width));
    return text_->error_at(row.place.substr(spaced ? 0 : end),
                           {"grid.row_width", {number, row.cells.size(), width}});
  }

  std::unexpected<ReadError> cut_off(const TextRow& row) const {
    return text_->error_at(row.place.substr(row.place.size() - 3), "grid.cut_off");
  }

  std::unexpected<ReadError> error_at(const TextRow& row, const Text& cause) const {
    return text_->error_at(row.place, cause);
  }

  const TextRow& take() { return std::exchange(rest_, rest_.subspan(1)).front(); }

  const Problem* problem_;
  const PlainText* text_;
  std::span<const TextRow> rest_;
  GameCounter counter_;
  std::vector<Size> sizes_;
  std::vector<const TextRow*> cell_rows_;
};

}  // namespace

Read<std::vector<Grid>> read_grids(const Problem& problem, std::string_view bytes) {
  if (bytes.size() > max_text_bytes) return error_in_text(too_long_message());
  PlainText text(bytes);
  if (trim(text.text()).empty()) return error_in_text("grid.empty");
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\x89PNG") || bytes.starts_with("%PDF") ||
      bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("\x1f\x8b")) {
    return error_in_text("grid.not_text");
  }
  if (!problem.hides_bits()) return read_pasted_test(problem, text);
  text.respell(problem.secret.letters, problem.look.symbols[1].letter);
  const auto rows = find_rows(text);
  if (!rows) return std::unexpected(rows.error());
  if (rows->empty()) {
    const Look& look = problem.look;
    return text.error_at(trim(text.text()), {"grid.no_rows",
                                             {Text::verbatim({&look.symbols[0].letter, 1}),
                                              Text::verbatim({&look.symbols[1].letter, 1})}});
  }
  return GridReader(problem, text, *rows).read();
}

}  // namespace gridprobe
