#include <cmath>
#include <limits>

#include "core/board/legend.hpp"
#include "core/drawing/key.hpp"
#include "core/drawing/labels.hpp"
#include "core/drawing/mesh.hpp"
#include "core/drawing/overlay.hpp"
#include "core/drawing/rulers.hpp"
#include "core/fixtures.hpp"
#include "core/play/referee.hpp"

namespace gridprobe {
namespace {

constexpr int billion = 1'000'000'000;
constexpr Rgb query_colour = light_palette.of(Tone::query);

/// Keeps the bounds of each figure, and what is written.
struct Tracer final : Painter {
  struct Trace {
    Box box;
    Rgb colour;
  };

  void fill(Box box, Paint paint, float /*radius*/) override {
    traces.push_back({box, paint.colour});
  }
  void outline(Box box, Paint paint, float radius, float /*width*/) override {
    fill(box, paint, radius);
  }
  void stamp(std::span<const Point> corners, std::span<const Point> places, Paint paint) override {
    for (const Point place : places) {
      std::vector<Point> moved;
      for (const Point corner : corners) moved.push_back(place + corner);
      line(moved, paint, 0);
    }
  }
  void dots(std::span<const Point> centres, float radius, Paint paint) override {
    for (const Point& centre : centres) line({&centre, 1}, paint, 2 * radius);
  }
  void line(std::span<const Point> points, Paint paint, float width) override {
    Box box{points[0].x, points[0].y};
    for (const Point point : points) box = joined(box, {point.x, point.y});
    fill(box.inset(-width / 2), paint, 0);
  }
  void strokes(std::span<const Point> ends, Paint paint, float width) override {
    for (std::size_t i = 0; i < ends.size(); i += 2) line(ends.subspan(i, 2), paint, width);
  }
  void write(Point /*at*/, std::string_view characters, const Lettering& /*type*/) override {
    written.emplace_back(characters);
  }

  static Box joined(Box a, Box b) {
    return Box::spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                         {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
  }

  std::vector<Box> in(Rgb colour) const {
    std::vector<Box> boxes;
    for (const Trace& trace : traces) {
      if (trace.colour == colour) boxes.push_back(trace.box);
    }
    return boxes;
  }

  std::vector<Trace> traces;
  std::vector<std::string> written;
};

/// Marks on a sparse board, in a viewport of 500 pixels each way.
class Drawing : public testing::Test {
 protected:
  void fit(Size size) {
    known = Board<CellState>::bare(size);
    view = {size, false, {0, 0, 500, 500}, {}, cell_extent(size, 500.0 / size.longer_side())};
  }

  /// Ten cells each way, from `first`.
  void zoom_to(Cell first) {
    view.cell = {50, 50};
    view.origin = {-50.0 * (first.col - 1), -50.0 * (first.row - 1)};
  }

  Tracer draw(Marks marks) const {
    const Picture picture{&look, &known, nullptr, std::move(marks)};
    Tracer tracer;
    draw_overlay(tracer, picture, view, light_palette);
    draw_labels(tracer, picture, view, light_palette);
    return tracer;
  }

  static Mark mark_of(int shape, Cell first, Cell last) {
    return {static_cast<Mark::Shape>(shape),
            Tone::query,
            {first, last},
            "7",
            {"50 50 30", {query_colour}}};
  }

  static constexpr int shapes = std::to_underlying(Mark::Shape::tag) + 1;
  Look look;
  Board<CellState> known;
  Projection view;
};

TEST_F(Drawing, EveryShapeShowsOnTheLargestBoardThoughItSpansTwoCells) {
  fit(Size::square(billion));
  for (int shape = 0; shape < shapes; ++shape) {
    const Mark mark = mark_of(shape, {400'000'000, 7}, {400'000'001, 8});
    if (mark.shape == Mark::Shape::line || mark.shape == Mark::Shape::arrow) continue;
    const Tracer tracer = draw({mark});
    const auto is_seen = [](Box box) { return std::min(box.width, box.height) >= 4; };
    EXPECT_TRUE(std::ranges::any_of(tracer.in(query_colour), is_seen) || !tracer.written.empty())
        << shape;
  }
}

TEST_F(Drawing, AnyMarkAtAnyZoomIsAFewFiguresNearTheViewport) {
  constexpr int most = std::numeric_limits<int>::max();
  const std::array numbers{-most - 1, 0, 1, billion / 2, billion - 3, billion, most};
  Random random(1);
  const auto any = [&] { return numbers[random.below(numbers.size())]; };
  for (int trial = 0; trial < 3000; ++trial) {
    fit({trial % 3 == 0 ? 2 : billion, billion});
    if (trial % 3 == 1) zoom_to({billion - 9, billion - 9});
    view.rows_rise = trial % 5 == 0;
    const Mark mark = mark_of(random.below(shapes), {any(), any()}, {any(), any()});
    const Tracer tracer = draw({mark});
    // That shape is a dot and its rim for each cell in view.
    ASSERT_LT(tracer.traces.size(), mark.shape == Mark::Shape::corners ? 1000U : 150U);
    for (const auto& [box, colour] : tracer.traces) {
      const Box near = view.viewport.inset(-70);
      ASSERT_TRUE(near.contains(box.top_left()) && near.contains(box.bottom_right())) << trial;
    }
  }
}

TEST_F(Drawing, ARhombusFillsExactlyItsCellsFarFromItsCentre) {
  fit(Size::square(billion));
  zoom_to({600'000'001, 300'000'001});
  const int radius = 900'000'008;
  const std::vector<Box> rows = draw({Mark::rhombus(Tone::query, {1, 1}, radius)}).in(query_colour);
  for (const Cell cell : view.visible()) {
    const auto covers = [&](Box box) { return box.contains(view.centre_of(cell).point()); };
    EXPECT_EQ(std::ranges::any_of(rows, covers), cell.row - 1 + cell.col - 1 <= radius);
  }
}

TEST_F(Drawing, ABoxHasNoSideBeyondTheBoard) {
  fit(Size::square(billion));
  const Mark ring = Mark::box(Tone::query, {{0, 0}, {billion / 2, billion + 1}});
  const std::vector<Box> boxes = draw({ring}).in(query_colour);
  ASSERT_EQ(boxes.size(), 2U);  // Its fill, and its lower side.
  EXPECT_EQ(boxes[1].centre(), (Point{250, 250}));
}

TEST_F(Drawing, OfTwoLabelsInOnePlaceTheLaterStays) {
  fit(Size::square(billion));
  const Marks marks{Mark::label(Tone::guide, {5, 5}, "1"), Mark::label(Tone::query, {6, 6}, "2")};
  EXPECT_THAT(draw(marks).written, ElementsAre("2"));
  zoom_to({1, 1});
  EXPECT_THAT(draw(marks).written, ElementsAre("2", "1"));
}

TEST_F(Drawing, RowsMayRise) {
  fit({10, 10});
  view.rows_rise = true;
  EXPECT_EQ(view.centre_of({1, 1}), (Spot{25, 475}));
  EXPECT_EQ(view.cell_at({499, 1}), (Cell{10, 10}));
  EXPECT_EQ(view.visible(), view.board.cells());
}

TEST_F(Drawing, RulersCountToABillion) {
  fit(Size::square(billion));
  Tracer far;
  draw_rulers(far, view, light_palette, 12);
  EXPECT_THAT(far.written,
              AllOf(testing::Contains("1000000000"), testing::SizeIs(testing::Lt(20))));
  zoom_to({billion - 9, 1});
  Tracer near;
  draw_rulers(near, view, light_palette, 12);
  EXPECT_THAT(near.written, AllOf(testing::Contains("999999991"), testing::SizeIs(20)));
}

TEST(Mesh, CoversAConcavePolygonExactlyEitherWayRound) {
  std::vector<Point> comb{{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 2},
                          {4, 2}, {4, 0}, {5, 0}, {5, 3}, {2, 3}, {0, 3}};
  for (int turn = 0; turn < 2; ++turn) {
    const auto [vertices, indices] = mesh_of(comb, 0);
    float area = 0;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const Point a = vertices[indices[i + 1]] - vertices[indices[i]];
      const Point b = vertices[indices[i + 2]] - vertices[indices[i]];
      area += std::abs((a.x * b.y) - (a.y * b.x)) / 2;
    }
    EXPECT_FLOAT_EQ(area, 11);
    std::ranges::reverse(comb);
  }
}

TEST(Key, WrapsAndThenDropsWhatIsLeastNeeded) {
  using enum LegendEntry::Need;
  const Legend legend{{"a", vital}, {"b", obvious}, {"c", helpful}, {"d", vital}};
  const std::array<float, 4> widths{40, 40, 40, 40};
  const auto rows = [&](float room, int most_rows) {
    std::string text;
    for (const KeyPlace& place : lay_out_key(legend, widths, room, 10, most_rows)) {
      text += legend[place.entry].words.word() + std::to_string(place.row);
    }
    return text;
  };
  EXPECT_EQ(rows(190, 2), "a0b0c0d0");
  EXPECT_EQ(rows(150, 2), "a0b0c1d1");
  EXPECT_EQ(rows(150, 1), "a0c0d0");
  EXPECT_EQ(rows(90, 1), "a0d0");
}

TEST(Legend, ExplainsInWordsAllThatAnyStepOfAnyProblemDraws) {
  for (const Problem* problem : all_problems()) {
    for (const Solver& solver : problem->solvers) {
      SCOPED_TRACE(std::string(problem->id) + ' ' + std::string(solver.name));
      const std::vector grids{random_grid(*problem, problem->sizes.usual)};
      const Game game = play(*problem, grids, solver).games.front();
      const Truth truth(*problem, grids.front());
      Sheet sheet = deduce(*problem, game);
      const Legend whole = legend_of(
          {&problem->look, &sheet.cells(), &truth, kinds_of_mark(*problem, game, &truth)}, sheet);
      for (int step = 0; step <= game.queries(); ++step) {
        sheet.seek(step);
        for (const auto& entry : legend_of(picture_of(*problem, game, sheet, &truth, {}), sheet)) {
          ASSERT_EQ(std::ranges::count(whole, entry.words, &LegendEntry::words), 1)
              << say(entry.words, *problem) << " at step " << step;
        }
      }
      for (const LegendEntry& entry : whole) EXPECT_NE(say(entry.words, *problem), "");
    }
  }
}

}  // namespace
}  // namespace gridprobe
