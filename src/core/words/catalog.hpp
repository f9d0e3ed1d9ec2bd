#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "core/words/text.hpp"

namespace gridprobe {

/// The texts of one language, read from `texts/LANGUAGE.txt` files:
///
///     # A comment.
///     [problem-id]
///     used = {0} {0|query|queries} so far.\nA second line.
///
/// A `[section]` names the problem that the keys after it belong to, and `[]` starts shared keys;
/// every file opens with one or the other. `{0}` is an argument, and `{0|a|b}` is `a` when that
/// argument is 1 and `b` otherwise.
class Catalog {
 public:
  /// Every embedded catalogue in `language`, laid over the English ones.
  static Catalog in(std::string_view language);
  static Catalog english() { return in("en"); }

  /// Adds the entries in `file`, replacing those with the same keys. So a translation laid over
  /// English falls back to it.
  void add(std::string_view file);

  /// The problem's own pattern for `key`, else the shared one, else null.
  const std::string* find(std::string_view problem, std::string_view key) const;

 private:
  /// By `problem/key`; shared keys start with the slash.
  std::unordered_map<std::string, std::string> patterns_;
};

/// Turns `Text` into words, in one language and for one problem.
class Translator {
 public:
  explicit Translator(const Catalog& catalog, std::string_view problem = {})
      : catalog_(&catalog), problem_(problem) {}

  /// A key that the catalogue lacks stands for itself.
  std::string operator()(const Text& text) const;

  /// Whether the catalogue has every key in `text`.
  bool knows(const Text& text) const;

 private:
  std::string fill(std::string_view placeholder, const Text& text) const;

  const Catalog* catalog_;
  std::string_view problem_;
};

}  // namespace gridprobe
