#include <memory>
#include <vector>

#include "problems/common/pieces.hpp"
#include "problems/treasure_hunt/chests.hpp"
#include "problems/treasure_hunt/parts.hpp"

namespace gridprobe::treasure_hunt {
namespace {

class ChestJudge final : public Judge {
 public:
  explicit ChestJudge(const Grid& grid) : chests_{grid.pieces[0], grid.pieces[1]} {}

  Reply reply(const Query& query) override {
    ++operations_;
    const int reply = finds_.reply(chests_, query);
    finds_.note(query, reply);
    return reply;
  }

  /// A game is lost as soon as the operations run out. Waiting for one more would leave a program
  /// that has moved on to the next game waiting too.
  std::optional<Outcome> outcome() const override {
    if (finds_.has(chests_[0]) && finds_.has(chests_[1])) {
      return Outcome{Verdict::accepted, {"outcome.won", {operations_, most_operations}}};
    }
    if (operations_ < most_operations) return std::nullopt;
    std::vector<Cell> buried;
    for (const Cell chest : chests_) {
      if (!finds_.has(chest)) buried.push_back(chest);
    }
    const char* const key = buried.size() == 1 ? "outcome.one_left" : "outcome.two_left";
    return Outcome{Verdict::query_limit,
                   {key, {most_operations, buried.front(), buried.back()}},
                   {Mark::rings(Tone::fault, buried)}};
  }

 private:
  Chests chests_;
  Finds finds_;
  int operations_ = 0;
};

class ChestRules final : public Rules {
 public:
  int query_limit(Size /*size*/) const override { return most_operations; }

  std::optional<Text> broken_rule(Size size, const Query& query) const override {
    return outside(size, query.cell(0));
  }

  std::optional<Fault> validate(const Grid& grid) const override { return stacked_pieces(grid); }

  std::unique_ptr<Judge> judge(const Grid& grid) const override {
    return std::make_unique<ChestJudge>(grid);
  }
};

}  // namespace

const Rules& rules() {
  static const ChestRules instance;
  return instance;
}

}  // namespace gridprobe::treasure_hunt
