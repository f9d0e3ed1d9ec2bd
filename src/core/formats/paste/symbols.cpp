#include "core/formats/paste/symbols.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/formats/paste/tokens.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

constexpr char no_symbol = '\n';

constexpr std::u32string_view usual_zeros = U"0.-_~·・□▢▫◻◽⬜☐○◯〇⚪░🌊💧🟦🔵";
constexpr std::u32string_view usual_ones = U"1#x*@s×■▪◼◾⬛█▓●⚫❌✖🧱🚢⛵🛳🚤⛴";

/// Whether people mean 1 by `symbol`, where they agree. An "o" is a ship among dots, but water
/// among crosses.
std::optional<bool> usual_meaning(char32_t symbol) {
  if (usual_ones.contains(symbol)) return true;
  if (usual_zeros.contains(symbol)) return false;
  return std::nullopt;
}

/// How often each symbol occurs, in either case.
using ByteCounts = std::array<std::size_t, 256>;

ByteCounts tally_of(std::span<const TextRow* const> rows) {
  ByteCounts tally{};
  for (const TextRow* row : rows) {
    for (const char c : row->cells) ++tally[static_cast<unsigned char>(to_lower(c))];
  }
  return tally;
}

/// Takes the two commonest symbols off `tally`, or `no_symbol` for want of one. The problem's own
/// win a tie.
std::array<char, 2> take_commonest(const Look& look, ByteCounts& tally) {
  std::array<char, 2> symbols = {no_symbol, no_symbol};
  for (char& symbol : symbols) {
    std::size_t heaviest = 1;
    for (std::size_t code = 0; code < tally.size(); ++code) {
      const char c = static_cast<char>(code);
      const std::size_t weight =
          (2 * tally[code]) + (c == look.symbols[0].letter || c == look.symbols[1].letter ? 1 : 0);
      if (weight > heaviest && (is_cell_symbol(c) || c == 's')) {
        heaviest = weight;
        symbol = c;
      }
    }
    tally[static_cast<unsigned char>(symbol)] = 0;
  }
  return symbols;
}

/// Where the first cell that `matches` stands, if any does.
std::optional<std::string_view> find_cell(std::span<const TextRow* const> rows, auto matches) {
  for (const TextRow* row : rows) {
    const auto found = std::ranges::find_if(row->cells, matches);
    if (found == row->cells.end()) continue;
    // A cell written as "true" has no character of its own.
    const std::size_t at = row->place.find(*found);
    return row->place.substr(at == std::string_view::npos ? 0 : at, 1);
  }
  return std::nullopt;
}

}  // namespace

Read<char> symbol_for_one(const Problem& problem, const PlainText& text,
                          std::span<const TextRow* const> rows) {
  const Look& look = problem.look;
  ByteCounts strays = tally_of(rows);
  const auto [common, rare] = take_commonest(look, strays);
  if (strays != ByteCounts{}) {
    const auto is_stray = [&](char c) {
      return strays[static_cast<unsigned char>(to_lower(c))] > 0;
    };
    return stray_symbol(look, text, *find_cell(rows, is_stray));
  }

  const auto is_own = [&](char c) {
    return c == look.symbols[0].letter || c == look.symbols[1].letter;
  };
  if (problem.secret.starts_with_zero && !is_own(common) && !is_own(rare)) {
    return to_lower(rows.front()->cells.front()) == common ? rare : common;
  }
  const std::optional<bool> common_is_one = usual_meaning(text.character(common));
  const std::optional<bool> rare_is_one = usual_meaning(text.character(rare));
  // An "o" among noughts is more likely a slip than the other symbol.
  const bool look_alike = (common == '0' && rare == 'o') || (common == 'o' && rare == '0');
  if (common_is_one != rare_is_one && !look_alike) {
    return common_is_one.value_or(!rare_is_one.value_or(false)) ? common : rare;
  }
  const char odd = rare == no_symbol || is_own(rare) ? common : rare;
  const std::string_view place = *find_cell(rows, [odd](char c) { return to_lower(c) == odd; });
  return text.error_at(place, {"grid.unclear_symbol",
                               {text.quote(place), Text::verbatim({&look.symbols[0].letter, 1}),
                                Text::verbatim({&look.symbols[1].letter, 1})}});
}

std::unexpected<ReadError> stray_symbol(const Look& look, const PlainText& text,
                                        std::string_view place) {
  return text.error_at(
      place, {"grid.stray_symbol",
              {text.quote(place.substr(0, 1)), Text::verbatim({&look.symbols[0].letter, 1}),
               Text::verbatim({&look.symbols[1].letter, 1})}});
}

}  // namespace gridprobe
