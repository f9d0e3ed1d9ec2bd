#include "problems/common/soundings.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace gridprobe {
namespace {

Sounding sounding_of(const Query& query, const Reply& reply) {
  return {query.cell(0), std::clamp(reply[0], -1, 1'000'000'000)};
}

class SoundingKnowledge final : public Knowledge {
 public:
  SoundingKnowledge(const SoundingTutor& tutor, Size size) : tutor_(&tutor), size_(size) {}

  CellState claim(Cell cell) const override {
    using enum CellState::Basis;
    const CellState::Badge badge = tutor_->standing(size_, soundings_in(remembered()), cell);
    return {.basis = badge == CellState::Badge::candidate ? none : deduced, .badge = badge};
  }

  /// Leaves out each query that the others can do without, the latest first.
  std::vector<int> proof(Cell cell) const override {
    std::vector<Sounding> kept = soundings_in(remembered());
    const CellState::Badge claimed = tutor_->standing(size_, kept, cell);
    if (claimed == CellState::Badge::candidate) return {};
    std::vector<int> numbers;
    for (int number = static_cast<int>(kept.size()); number > 0; --number) {
      std::vector<Sounding> others = kept;
      others.erase(others.begin() + (number - 1));
      if (tutor_->standing(size_, others, cell) != claimed) {
        numbers.insert(numbers.begin(), number);
      } else {
        kept = std::move(others);
      }
    }
    return numbers;
  }

 private:
  const SoundingTutor* tutor_;
  Size size_;
};

}  // namespace

std::vector<Sounding> soundings_in(std::span<const Exchange> exchanges) {
  std::vector<Sounding> soundings;
  soundings.reserve(exchanges.size());
  for (const Exchange& exchange : exchanges) {
    if (exchange.reply) soundings.push_back(sounding_of(exchange.query, *exchange.reply));
  }
  return soundings;
}

int Sonar::distance(Cell from, Why why) {
  const Query query = Query::about(from);
  return soundings_.emplace_back(sounding_of(query, oracle_->ask(query, std::move(why)))).distance;
}

std::unique_ptr<Knowledge> SoundingTutor::knowledge(Sheet& sheet) const {
  return std::make_unique<SoundingKnowledge>(*this, sheet.size());
}

Marks SoundingTutor::sketch(const Position& position) const {
  Marks marks = shade(position.size, soundings_in(position.exchanges));
  for (std::size_t next = 1; next < position.exchanges.size(); ++next) {
    for (Mark& mark : draw(position.size, position.exchanges[next - 1])) {
      mark.tone = Tone::guide;
      marks.push_back(std::move(mark));
    }
  }
  return marks;
}

Marks SoundingTutor::draw(Size size, const Exchange& exchange) const {
  const Cell from = exchange.query.cell(0);
  if (!exchange.reply) return {Mark::rings(Tone::fault, {size.nearest(from)})};
  const Sounding sounding = sounding_of(exchange.query, *exchange.reply);
  Marks marks;
  marks.reserve(3);
  if (sounding.distance > 0) marks.push_back(rim(Tone::query, sounding));
  marks.push_back(Mark::rings(Tone::query, {from}));
  if (!exchange.reply->empty()) {
    marks.push_back(Mark::label(Tone::query, from, written(*exchange.reply)));
  }
  return marks;
}

Text SoundingTutor::describe(const Query& query, const Reply& reply) const {
  return {reply[0] == 0 ? "reply.here" : "reply.distance", {reply[0], query.cell(0)}};
}

Marks SoundingTutor::reveal(const Grid& grid, const Look& look) const {
  // On a larger board, the rulers do not tell where a piece is.
  constexpr int longest_readable_side = 100;
  Marks marks = Tutor::reveal(grid, look);
  if (grid.size().longer_side() <= longest_readable_side) return marks;
  for (const Cell piece : grid.pieces) {
    marks.push_back(Mark::label(Tone::truth, piece, Text(piece).word()));
  }
  return marks;
}

Rect SoundingTutor::extent(Size size, const Exchange& exchange) const {
  const int distance = sounding_of(exchange.query, exchange.reply.value_or(0)).distance;
  return size.around(picks_for(exchange.query), std::max(distance, 0));
}

}  // namespace gridprobe
