#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gridprobe {

/// Undo and redo. A state is a link's fragment, which is small even where its grid is large.
class History {
 public:
  /// Past either limit, the oldest states are forgotten.
  static constexpr std::size_t max_states = 200;
  static constexpr std::size_t max_bytes = std::size_t{4} << 20U;

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  /// Keeps the state that a change is about to replace.
  void record(std::string present);

  /// Trade the present state for the one before or after it, if there is one.
  std::optional<std::string> undo(std::string present);
  std::optional<std::string> redo(std::string present);

 private:
  std::vector<std::string> past_;
  std::vector<std::string> future_;
};

}  // namespace gridprobe
