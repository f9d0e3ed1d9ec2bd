#include "app/history.hpp"

#include <utility>

namespace gridprobe {
namespace {

std::optional<std::string> trade(std::string present, std::vector<std::string>& from,
                                 std::vector<std::string>& to) {
  if (from.empty()) return std::nullopt;
  to.push_back(std::move(present));
  std::string state = std::move(from.back());
  from.pop_back();
  return state;
}

}  // namespace

void History::record(std::string present) {
  future_.clear();
  past_.push_back(std::move(present));
  std::size_t bytes = 0;
  for (const std::string& state : past_) bytes += state.size();
  while (past_.size() > max_states || (bytes > max_bytes && past_.size() > 1)) {
    bytes -= past_.front().size();
    past_.erase(past_.begin());
  }
}

std::optional<std::string> History::undo(std::string present) {
  return trade(std::move(present), past_, future_);
}

std::optional<std::string> History::redo(std::string present) {
  return trade(std::move(present), future_, past_);
}

}  // namespace gridprobe
