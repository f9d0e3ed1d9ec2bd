#include "core/formats/link/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/formats/link/link.hpp"
#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

/// The address in "[words](address)", "<address>" or quotes.
std::string_view unwrapped(std::string_view link) {
  if (const std::size_t at = link.rfind("]("); at != npos && link.find('[') < link.find('=')) {
    link.remove_prefix(at + 2);
    return link.substr(0, link.rfind(')'));
  }
  for (const std::string_view pair : {"<>", "()", "\"\"", "''", "``"}) {
    if (link.size() > 1 && link.starts_with(pair[0]) && link.ends_with(pair[1])) {
      return link.substr(1, link.size() - 2);
    }
  }
  return link;
}

/// Whether `link` starts with an address, and not with a key.
bool has_address(std::string_view link) {
  const std::string_view start = link.substr(0, link.find_first_of("=&#"));
  return start.contains("://") || start.contains(".htm") || start.contains("%3A%2F%2F") ||
         start.contains('?');
}

/// What follows the '#', which a redirector may have encoded.
std::string_view fragment_of(std::string_view link) {
  const std::size_t hash = link.find('#');
  if (!has_address(link) && hash > link.find('=') && !link.starts_with("%23")) return link;
  if (hash != npos) return link.substr(hash + 1);
  if (const std::size_t at = link.find("%23"); at != npos) return link.substr(at + 3);
  return has_address(link) ? std::string_view() : link;
}

/// Whether the fragment's own '=' and '&' are percent-encoded.
bool is_encoded(std::string_view fragment) {
  const std::string_view first = fragment.substr(0, fragment.find('&'));
  if (first.starts_with("caption=") || first.starts_with("rows=")) return false;
  return first.contains("%3D") || first.contains("%3d") || first.contains("%26") ||
         first.contains("%25");
}

std::string restored(std::string_view fragment) {
  std::string text = replaced(replaced(fragment, "\\u0026", "&"), "&#38;", "&");
  for (int round = 0; round < 3 && is_encoded(text); ++round) text = percent_decode(text, '+');
  // Mail wraps long lines. Only a grid written by hand may have line breaks of its own.
  if (!text.contains("rows=")) text = replaced(replaced(text, "\n> ", ""), "\n", "");
  for (const std::string_view escape : {"\\&", "\\=", "\\-", "\\+"}) {
    text = replaced(text, escape, escape.substr(1));
  }
  return text;
}

}  // namespace

std::string percent_encode(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    // Editors turn two hyphens into a dash.
    if (is_alphanumeric(c) || (c == '-' && !encoded.ends_with('-'))) {
      encoded += c;
    } else if (c == ' ') {
      encoded += '+';
    } else {
      encoded += {'%', hex[byte / 16], hex[byte % 16]};
    }
  }
  return encoded;
}

std::string percent_decode(std::string_view text, char plus) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* const hex = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(hex, hex + 2, byte, 16).ptr == hex + 2) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at] == '+' ? plus : text[at];
    }
  }
  return decoded;
}

Result<std::string> find_fragment(std::string_view link) {
  const std::string decoded = decode_text(link);
  const std::string whole = replaced(unwrapped(trim(decoded)), "\\#", "#");
  std::string fragment = restored(fragment_of(whole));
  if (fragment.empty() && has_address(whole)) return failure("link.no_fragment");
  return fragment;
}

std::string_view without_tail(std::string_view name, std::string_view value) {
  constexpr std::string_view punctuation = ".,;:!?*_~)]}>\"'` ";
  if (name == "caption" || name == "draw") return value;  // These end in a writer's own words.
  if (name != "rows" && name != "mark" && name != "zoom") {
    const auto belongs = [](char c) {
      return is_alphanumeric(c) || std::string_view("-.,_").contains(c);
    };
    const std::string_view word(value.begin(), std::ranges::find_if_not(value, belongs));
    if (!word.empty()) value = word;
  }
  const std::string_view bare = value.substr(0, value.find_last_not_of(punctuation) + 1);
  // Dots may be cells.
  const bool drawn = name == "rows" && (bare.empty() || bare.find_first_not_of("01,") != npos);
  return drawn ? value : bare;
}

bool looks_like_link(std::string_view text) {
  const std::string start = decode_text(text.substr(0, 4096));
  std::string_view rest = trim(start);
  const std::string_view line = unwrapped(take_until(rest, '\n'));
  // A grid may come with its source's address as a title.
  if (line.contains("://") && rest.empty()) return true;
  const std::string fragment = '&' + restored(fragment_of(line));
  constexpr auto telling = std::to_array<std::string_view>({"&v=", "&p=", "&seed=", "&family="});
  return std::ranges::any_of(telling, [&](auto key) { return fragment.contains(key); });
}

}  // namespace gridprobe
