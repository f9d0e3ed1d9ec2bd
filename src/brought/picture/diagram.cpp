#include "brought/picture/diagram.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/board/palette.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

/// A grid or an array starts within so many lines.
constexpr std::size_t max_head_lines = 6;
constexpr Range sides{1, 1'000'000'000};
constexpr Tint plain_fill = Symbol{}.fill;

using Tokens = std::vector<std::string_view>;

/// The cells of a board in reading order, as the test writes them.
struct Block {
  Size size;
  Tokens cells;
};

/// A line's words, or the characters of its only word.
Tokens cells_on(std::string_view line) {
  Tokens cells = words(line);
  if (cells.size() != 1) return cells;
  const std::string_view word = cells.front();
  cells.clear();
  for (std::size_t i = 0; i < word.size(); ++i) cells.push_back(word.substr(i, 1));
  return cells;
}

class BlockFinder {
 public:
  explicit BlockFinder(std::string_view test) : lines_(split(trim(test), '\n')) {
    std::erase_if(lines_, [](std::string_view line) { return trim(line).empty(); });
  }

  std::optional<Block> find() const {
    const std::size_t starts = std::min(lines_.size(), max_head_lines);
    for (const auto read :
         {&BlockFinder::stated_grid, &BlockFinder::stated_array, &BlockFinder::unstated}) {
      for (std::size_t start = 0; start < starts; ++start) {
        std::optional<Block> block = (this->*read)(start);
        if (block) return block->cells.empty() ? std::nullopt : std::move(block);
      }
    }
    return std::nullopt;
  }

 private:
  /// Whether a line before `start` has this number.
  bool is_stated(std::size_t count, std::size_t start) const {
    const std::string wanted = std::to_string(count);
    return std::ranges::any_of(std::span(lines_).first(start), [&](std::string_view line) {
      const Tokens numbers = words(line);
      return numbers.size() <= max_head_lines &&
             std::ranges::find(numbers, wanted) != numbers.end();
    });
  }

  static std::pair<std::size_t, std::size_t> form(std::string_view line) {
    const Tokens all = words(line);
    return {all.size(), all.size() == 1 ? all.front().size() : 0};
  }

  /// Whether a block of so many rows, or an array so long, may start there. A line like the one
  /// before it is in the middle of a list, unless that one gives the count.
  bool may_start(std::size_t count, std::size_t start) const {
    if (!is_stated(count, start)) return false;
    const std::string_view before = lines_[start - 1];
    return form(before) != form(lines_[start]) || words(before).front() == std::to_string(count);
  }

  /// How many lines from `start` on are as wide as that one, and written the same way.
  std::size_t height_at(std::size_t start) const {
    const auto first = form(lines_[start]);
    std::size_t end = start;
    while (end < lines_.size() && form(lines_[end]) == first) ++end;
    return end - start;
  }

  /// With no cells if it is too large to draw: no part of it should then pass for the whole.
  std::optional<Block> block_at(std::size_t start, std::size_t rows) const {
    const std::size_t cols = cells_on(lines_[start]).size();
    if (cols > max_drawn_cells / rows) return Block{};
    Block block{{static_cast<int>(rows), static_cast<int>(cols)}, {}};
    for (const std::string_view line : std::span(lines_).subspan(start, rows)) {
      for (const std::string_view cell : cells_on(line)) block.cells.push_back(cell);
    }
    return block;
  }

  std::optional<Block> stated_grid(std::size_t start) const {
    const std::size_t cols = cells_on(lines_[start]).size();
    if (cols < 2 || !is_stated(cols, start)) return std::nullopt;
    // What follows a grid may be as wide as it is.
    const std::size_t height = height_at(start);
    for (std::size_t rows = height; rows >= 2 && height - rows < max_head_lines; --rows) {
      if (may_start(rows, start)) return block_at(start, rows);
    }
    return std::nullopt;
  }

  std::optional<Block> stated_array(std::size_t start) const {
    const std::size_t length = cells_on(lines_[start]).size();
    // "4" and then "1000" is likelier two numbers than a string.
    const std::string_view line = trim(lines_[start]);
    const bool is_number =
        is_digits(line) && line.find_first_not_of("01") != std::string_view::npos && length < 10;
    if (length >= 2 && !is_number && may_start(length, start)) return block_at(start, 1);
    const std::span<const std::string_view> rest = std::span(lines_).subspan(start);
    const auto is_one_number = [](std::string_view each) { return is_integer(trim(each)); };
    if (rest.size() < 3 || rest.size() > max_drawn_cells || !is_stated(rest.size(), start) ||
        !std::ranges::all_of(rest, is_one_number)) {
      return std::nullopt;
    }
    Block column{{1, static_cast<int>(rest.size())}, {}};
    for (const std::string_view each : rest) column.cells.push_back(trim(each));
    return column;
  }

  /// Rows of signs anywhere, or a test that is nothing but rows.
  std::optional<Block> unstated(std::size_t start) const {
    const std::size_t rows = height_at(start);
    const Tokens first = words(lines_[start]);
    const bool is_whole = rows == lines_.size();
    const bool fits = first.size() == 1 ? rows > 1 && first.front().size() > 1 &&
                                              (!is_integer(first.front()) || (is_whole && rows > 2))
                                        : is_whole && std::ranges::all_of(first, is_integer) &&
                                              first.size() >= (rows > 1 ? 3 : 5);
    return fits ? block_at(start, rows) : std::nullopt;
  }

  std::vector<std::string_view> lines_;
};

/// Stronger for a larger number.
Diagram shaded(Size size, std::span<const std::int64_t> numbers) {
  constexpr unsigned shades = 16;
  Diagram diagram{Grid(size)};
  diagram.look.symbols.clear();
  for (unsigned shade = 0; shade < shades; ++shade) {
    diagram.look.symbols.push_back(
        {.fill = {mix(plain_fill.light, 0xf0b64a, shade * 100 / (shades - 1)),
                  mix(plain_fill.dark, 0x96701f, shade * 100 / (shades - 1))}});
  }
  const auto [least, most] = std::ranges::minmax(numbers);
  const double spread = std::max(static_cast<double>(most) - static_cast<double>(least), 1.0);
  const bool are_short = std::in_range<int>(least) && std::in_range<int>(most);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const double share = (static_cast<double>(numbers[i]) - static_cast<double>(least)) / spread;
    diagram.grid.values()[i] = static_cast<std::uint8_t>(share * (shades - 1));
    if (are_short) diagram.grid.numbers.push_back(static_cast<int>(numbers[i]));
  }
  return diagram;
}

Symbol symbol_for(char letter, std::size_t index) {
  if (letter == '#') return {.letter = letter, .fill = {0x353d52, 0xc5ccdc}};
  const std::size_t hue = index * 2 % light_palette.groups.size();
  return {.letter = letter,
          .fill = {light_palette.groups[hue], dark_palette.groups[hue]},
          .form = Symbol::Form::written};
}

/// '.' is empty and '#' a wall. Any other sign is written on a colour of its own.
std::optional<Diagram> lettered(const Block& block) {
  constexpr std::size_t most_symbols = 32;
  Diagram diagram{Grid(block.size)};
  std::vector<Symbol>& symbols = diagram.look.symbols;
  symbols.front().letter = '.';
  for (std::size_t i = 0; i < block.cells.size(); ++i) {
    const char letter = block.cells[i].front();
    if (block.cells[i].size() > 1 || letter < '!' || letter > '~') return std::nullopt;
    const auto index = static_cast<std::size_t>(
        std::ranges::find(symbols, letter, &Symbol::letter) - symbols.begin());
    if (index == most_symbols) return std::nullopt;
    if (index == symbols.size()) symbols.push_back(symbol_for(letter, index));
    diagram.grid.values()[i] = static_cast<std::uint8_t>(index);
  }
  return diagram;
}

}  // namespace

std::optional<Diagram> diagram_of(std::string_view test) {
  const std::optional<Block> block = BlockFinder(test).find();
  if (!block) return std::nullopt;
  std::vector<std::int64_t> numbers;
  for (const std::string_view cell : block->cells) {
    const std::optional<std::int64_t> number = parse_integer<std::int64_t>(cell);
    if (!number) return lettered(*block);
    numbers.push_back(*number);
  }
  return shaded(block->size, numbers);
}

Size stated_size(std::string_view test, Size least, bool is_one_row) {
  // The first line may only count the games.
  for (int line = 0; line < 2; ++line) {
    const Tokens head = words(take_until(test, '\n'));
    const int first = head.empty() ? 0 : parse_integer(head[0]).value_or(0);
    const int second = head.size() < 2 ? 0 : parse_integer(head[1]).value_or(0);
    for (const Size size : is_one_row ? std::array{Size{1, first}, Size{1, first}}
                                      : std::array{Size{first, second}, Size::square(first)}) {
      if (sides.contains(size.longer_side()) && size.contains({least.rows, least.cols}))
        return size;
    }
  }
  return least;
}

}  // namespace gridprobe::brought
