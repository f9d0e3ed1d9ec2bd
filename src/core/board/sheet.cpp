#include "core/board/sheet.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <utility>

namespace gridprobe {
namespace {

/// One seek may set a million cells, and a build for size vectorises no loop unasked.
[[gnu::flatten]] void fill_run(std::span<CellState> run, CellState state) {
  constexpr std::size_t at_once = 16;
  using Block [[gnu::vector_size(at_once * sizeof state)]] = std::uint32_t;
  const Block block = Block{} + std::bit_cast<std::uint32_t>(state);
  for (; run.size() >= at_once; run = run.subspan(at_once)) {
    std::memcpy(static_cast<void*>(run.data()), &block, sizeof block);
  }
  for (CellState& cell : run) cell = state;
}

}  // namespace

void Sheet::begin_step() {
  assert(step_ == last_step());
  first_change_.push_back(changes_.size());
  ++step_;
}

std::size_t Sheet::changes_up_to(int step) const {
  return step < last_step() ? first_change_[static_cast<std::size_t>(step)] : changes_.size();
}

Rect Sheet::seek(int step) {
  std::size_t applied = changes_up_to(step_);
  step_ = std::clamp(step, 0, last_step());
  const std::size_t wanted = changes_up_to(step_);

  // Past a row's worth of changes, finding their bounds costs more than it saves.
  const bool few = std::max(applied, wanted) - std::min(applied, wanted) <=
                   static_cast<std::size_t>(cells_.cols());
  Rect changed = few ? Rect{} : cells_.cells();
  while (applied != wanted) {
    Change& change = changes_[applied < wanted ? applied++ : --applied];
    const std::span run = cells_.values().subspan(change.index, change.length);
    fill_run(run, std::exchange(change.other, run.front()));
    if (few)
      changed = changed.including(cells_.cell(change.index))
                    .including(cells_.cell(change.index + run.size() - 1));
  }
  return changed;
}

}  // namespace gridprobe
