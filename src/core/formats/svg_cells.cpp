#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "core/formats/png.hpp"
#include "core/formats/svg_layers.hpp"
#include "core/formats/xml.hpp"

namespace gridprobe {
namespace {

constexpr int unit = Canvas::unit;

// A detail is drawn only in cells of at least this many pixels.
constexpr double pixels_for_shapes = 6;
constexpr double pixels_for_signs = 9;
constexpr double pixels_for_glyphs = 10;

/// Past this many cells, a bitmap is far smaller than shapes.
constexpr int most_shaped_cells = 128 * 128;

using Value = CellState::Value;

/// What a cell is filled with. The first three are unknown cells, and get stripes.
enum Fill : std::uint8_t { fog, hidden_zero, hidden_one, zero, one, group, opposite, fill_count };

Rgb mix(Rgb from, Rgb to, unsigned percent) {
  Rgb mixed = 0;
  for (const unsigned shift : {16U, 8U, 0U}) {
    const unsigned sum =
        ((from >> shift) % 256 * (100 - percent)) + ((to >> shift) % 256 * percent);
    mixed |= (sum / 100) << shift;
  }
  return mixed;
}

std::array<Rgb, fill_count> colours_of(const Canvas& canvas) {
  const Palette& palette = *canvas.palette;
  const Rgb for_zero = palette.of(canvas.picture->skin, false);
  const Rgb for_one = palette.of(canvas.picture->skin, true);
  constexpr unsigned wash = 35;
  return {palette.fog,
          mix(for_zero, palette.fog, wash),
          mix(for_one, palette.fog, wash),
          for_zero,
          for_one,
          palette.group,
          palette.opposite};
}

Fill fill_of(const Picture& picture, Cell cell) {
  const CellState state = (*picture.known)[cell];
  if (state.value != Value::unknown) return state.value == Value::one ? one : zero;
  if (picture.truth != nullptr) return (*picture.truth)[cell] != 0 ? hidden_one : hidden_zero;
  if (state.group == 0) return fog;
  return state.group % 2 == 1 ? group : opposite;
}

std::string filled(const PathData& path, Rgb colour) {
  return path.empty() ? "" : path.element().paint("fill", colour).around();
}

Element stroked(const PathData& path, Rgb colour, double width) {
  return path.element().paint("stroke", colour).set("stroke-width", width);
}

/// A pixel a cell. Candidates, too small for their dots, tint their cells.
std::string bitmap(const Canvas& canvas) {
  std::array<Rgb, 2 * fill_count> colours{};
  std::ranges::copy(colours_of(canvas), colours.begin());
  for (std::size_t fill = 0; fill < fill_count; ++fill) {
    colours[fill_count + fill] = mix(colours[fill], canvas.palette->of(Tone::region), 14);
  }
  Board<std::uint8_t> pixels({canvas.region.rows(), canvas.region.cols()});
  auto pixel = pixels.values().begin();
  for (const Cell cell : canvas.region) {
    const bool candidate = (*canvas.picture->known)[cell].badge == CellState::Badge::candidate;
    *pixel++ =
        static_cast<std::uint8_t>(fill_of(*canvas.picture, cell) + (candidate ? fill_count : 0));
  }
  Element image("image");
  image.set("width", canvas.width()).set("height", canvas.height());
  if (canvas.cell_pixels >= 1.5) image.set("style", "image-rendering:pixelated");
  return image.set("href", png_data_url(pixels, colours)).around();
}

std::string stripes(const Canvas& canvas) {
  const int period = canvas.whole_units(std::clamp(canvas.cell_pixels / 3, 7.0, 14.0));
  PathData path;
  for (int x = period; x < canvas.width() + canvas.height(); x += period) {
    path.add('M', {x, 0}).add('l', {-x, x});
  }
  Element element = stroked(path, canvas.palette->hatch, period * 0.2);
  if (canvas.picture->truth != nullptr) element.set("opacity", 0.3);
  return element.around();
}

/// Each row's runs of one fill become one rectangle. Pieces get water here, and hulls later.
std::string fills(const Canvas& canvas) {
  const auto ground = [&](Cell cell) {
    const Fill fill = fill_of(*canvas.picture, cell);
    if (canvas.picture->skin != Look::Skin::pieces) return fill;
    return fill == one ? zero : fill == hidden_one ? hidden_zero : fill;
  };
  std::array<PathData, fill_count> paths;
  Cell start = canvas.region.first;
  for (const Cell cell : canvas.region) {
    if (cell.col == canvas.region.first.col) start = cell;
    if (cell.col < canvas.region.last.col && ground(cell.right()) == ground(cell)) continue;
    paths[ground(cell)].rectangle(canvas.left(start), canvas.top(start),
                                  (cell.col - start.col + 1) * unit, unit);
    start = cell.right();
  }
  const auto colours = colours_of(canvas);
  const auto layer = [&](std::size_t first, std::size_t end) {
    std::string markup;
    for (; first < end; ++first) markup += filled(paths[first], colours[first]);
    return Element("g").set("shape-rendering", "crispEdges").around(markup);
  };
  return layer(fog, zero) + stripes(canvas) + layer(zero, fill_count);
}

std::string rules(const Canvas& canvas) {
  PathData path;
  for (int x = unit; x < canvas.width(); x += unit)
    path.add('M', {x, 0}).add('v', {canvas.height()});
  for (int y = unit; y < canvas.height(); y += unit)
    path.add('M', {0, y}).add('h', {canvas.width()});
  return stroked(path, canvas.palette->rule, canvas.units(1))
      .set("opacity", std::min(1.0, canvas.cell_pixels / 24))
      .set("shape-rendering", "crispEdges")
      .around();
}

/// Joins the cells of fill `one`, and with `hidden_one` those of either. A wide stroke around
/// narrow rectangles gives the rounded corners.
std::string hulls(const Canvas& canvas, Fill kind) {
  const Picture& picture = *canvas.picture;
  const auto belongs = [&](Cell cell) {
    if (!picture.known->contains(cell)) return false;
    const Fill fill = fill_of(picture, cell);
    return fill == one || fill == kind;
  };
  constexpr int inset = 36;
  constexpr int core = unit - (2 * inset);
  PathData path;
  for (const Cell cell : canvas.region.including(canvas.region.first.up().left())) {
    if (!belongs(cell)) continue;
    const int x = canvas.left(cell) + inset;
    const int y = canvas.top(cell) + inset;
    const bool goes_down = belongs(cell.down());
    if (goes_down) path.rectangle(x, y, core, core + unit);
    if (belongs(cell.right())) {
      path.rectangle(x, y, core + unit, core);
    } else if (!goes_down && !belongs(cell.left()) && !belongs(cell.up())) {
      path.rectangle(x, y, core, core);
    }
  }
  if (path.empty()) return {};
  const Rgb colour = colours_of(canvas)[kind];
  return stroked(path, colour, 48).paint("fill", colour).around();
}

/// A path of no length, which a round cap turns into a dot.
void add_dot(PathData& path, int x, int y) { path.add('M', {x, y}).add('h', {0}); }

std::string dots(const PathData& path, Rgb colour, double width) {
  return path.empty() ? "" : stroked(path, colour, width).around();
}

std::string signs(const Canvas& canvas) {
  const int corner = std::min(24, canvas.whole_units(12));
  PathData asked;
  PathData crosses;
  PathData water;
  PathData candidates;
  for (const Cell cell : canvas.region) {
    const CellState state = (*canvas.picture->known)[cell];
    const int x = canvas.left(cell);
    const int y = canvas.top(cell);
    if (state.badge == CellState::Badge::candidate) add_dot(candidates, x + unit, y + unit);
    if (canvas.cell_pixels < pixels_for_signs) continue;
    if (state.basis == CellState::Basis::asked) {
      asked.add('M', {x, y}).add('h', {corner}).add('l', {-corner, corner}).add('z');
    }
    if (state.badge == CellState::Badge::ruled_out) {
      crosses.add('M', {x + 36, y + 36}).add('l', {28, 28}).add('m', {0, -28}).add('l', {-28, 28});
    } else if (canvas.picture->skin == Look::Skin::pieces && state.value == Value::zero) {
      add_dot(water, x + (unit / 2), y + (unit / 2));
    }
  }
  const Palette& palette = *canvas.palette;
  std::string markup = filled(asked, palette.faint) + dots(water, palette.faint, 11) +
                       dots(candidates, palette.of(Tone::region), std::max(13.0, canvas.units(2)));
  if (!crosses.empty()) {
    markup += stroked(crosses, palette.faint, std::max(4.0, canvas.units(1)))
                  .set("opacity", 0.7)
                  .around();
  }
  return markup;
}

std::string glyphs(const Canvas& canvas) {
  const int size = canvas.cell_pixels < 24 ? 66 : 46;
  const int baseline = (unit / 2) + (size * 36 / 100);
  std::string known;
  std::string hidden;
  PathData bars;
  for (const Cell cell : canvas.region) {
    const Glyph glyph = glyph_at(*canvas.picture, cell);
    if (glyph.character == '\0') continue;
    const int x = canvas.left(cell) + (unit / 2);
    const int y = canvas.top(cell) + baseline;
    (glyph.known ? known : hidden) +=
        Element("text").set("x", x).set("y", y).around({&glyph.character, 1});
    if (glyph.barred)
      bars.rectangle(x - (size / 3), y - (size * 92 / 100), 2 * (size / 3), size / 11);
  }
  const auto layer = [&](const std::string& markup, Rgb colour, int weight) {
    if (markup.empty()) return markup;
    return Element("g")
        .paint("fill", colour)
        .set("font-size", size)
        .set("font-weight", weight)
        .around(markup);
  };
  return layer(known, canvas.palette->ink, 600) + layer(hidden, canvas.palette->faint, 400) +
         filled(bars, canvas.palette->ink);
}

}  // namespace

std::string draw_cells(const Canvas& canvas) {
  if (canvas.cell_pixels < pixels_for_shapes ||
      canvas.region.rows() * canvas.region.cols() > most_shaped_cells) {
    return bitmap(canvas);
  }
  std::string markup = fills(canvas) + rules(canvas);
  if (canvas.picture->skin == Look::Skin::pieces) {
    if (canvas.picture->truth != nullptr) markup += hulls(canvas, hidden_one);
    markup += hulls(canvas, one);
  }
  markup += signs(canvas);
  if (canvas.cell_pixels >= pixels_for_glyphs) markup += glyphs(canvas);
  return markup;
}

}  // namespace gridprobe
