#include "problems/common/pieces.hpp"

#include <gmock/gmock.h>

#include <set>

namespace gridprobe {
namespace {

using Cells = std::vector<Cell>;

constexpr int longest_side = 1'000'000'000;

class Pieces : public testing::Test {
 protected:
  const PieceWorkshop workshop{2};
  Random random{1};

  Result<Grid> move(const Grid& grid, Cells touched) {
    return workshop.tools().front().apply(grid, {std::move(touched)}, random);
  }
};

TEST_F(Pieces, ADragOrATapMovesTheNearestPiece) {
  const Grid grid = Grid::bare({9, 9}, {{2, 2}, {8, 8}});
  EXPECT_EQ(move(grid, {{3, 3}, {9, 9}})->pieces, (Cells{{9, 9}, {8, 8}}));
  EXPECT_EQ(move(grid, {{6, 7}})->pieces, (Cells{{2, 2}, {6, 7}}));
  EXPECT_EQ(move(grid, {{8, 8}}), grid);
  EXPECT_EQ(move(grid, {{2, 2}, {8, 8}}).error(), Text("tool.move.taken", {Cell{8, 8}}));
}

TEST_F(Pieces, RepairMovesOnlyTheLaterOfTwoOnOneCell) {
  const Grid stacked = Grid::bare({1, longest_side}, {{1, longest_side}, {1, longest_side}});
  EXPECT_EQ(stacked_pieces(stacked)->message, Text("grid.stacked", {Cell{1, longest_side}}));
  EXPECT_EQ(workshop.repair(stacked, random)->pieces,
            (Cells{{1, longest_side}, {1, longest_side - 1}}));
}

TEST_F(Pieces, ReducingKeepsDistancesToEdgesOrProportionsOrGaps) {
  const auto reductions = [&](const Cells& pieces) {
    std::set<Cells> seen;
    for (int round = 0; round < 200; ++round) {
      const Grid grid = Grid::bare(Size::square(longest_side), pieces);
      seen.insert(workshop.reduce(grid, {10, 20}, random)->pieces);
    }
    return seen;
  };
  using testing::Contains;
  EXPECT_THAT(reductions({{2, longest_side - 1}, {longest_side - 3, 5}}),
              Contains(Cells{{2, 19}, {7, 5}}));
  EXPECT_THAT(reductions({{longest_side / 2, longest_side / 4}, {1, 1}}),
              Contains(Cells{{5, 5}, {1, 1}}));
  EXPECT_THAT(reductions({{longest_side / 2, longest_side / 2},
                          {(longest_side / 2) + 2, (longest_side / 2) - 3}}),
              Contains(Cells{{5, 10}, {7, 7}}));
}

TEST_F(Pieces, VaryingLeadsFromAnywhereOnAHugeBoardToThePlainestGrid) {
  Grid grid = scatter_pieces(Size::square(longest_side), 2, random);
  for (int round = 0; round < 20'000; ++round) {
    const Grid varied = workshop.vary(grid, random);
    ASSERT_FALSE(stacked_pieces(varied));
    ASSERT_TRUE(grid.contains(varied.pieces[0]) && grid.contains(varied.pieces[1]));
    if (workshop.clutter(varied) < workshop.clutter(grid)) grid = varied;
  }
  EXPECT_EQ(workshop.clutter(grid), 1);
}

TEST_F(Pieces, ScatteringReachesJustWhatEnumerationLists) {
  std::set<Cells> listed;
  PieceWorkshop(3).enumerate({2, 2},
                             [&](const Grid& grid) { return listed.insert(grid.pieces).second; });
  std::set<Cells> scattered;
  for (int round = 0; round < 500; ++round) {
    scattered.insert(scatter_pieces({2, 2}, 3, random).pieces);
  }
  EXPECT_EQ(listed.size(), 4 * 3 * 2);
  EXPECT_EQ(scattered, listed);
}

}  // namespace
}  // namespace gridprobe
