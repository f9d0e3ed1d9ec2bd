#include "core/formats/svg.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "core/formats/svg_layers.hpp"
#include "core/formats/xml.hpp"

namespace gridprobe {
namespace {

constexpr Range widths{160, 4096};
constexpr std::size_t most_caption_lines = 60;
constexpr std::string_view fonts =
    "Inter,'Segoe UI',Roboto,'Helvetica Neue',Arial,'PingFang SC','Apple SD Gothic Neo',"
    "'Microsoft YaHei','Malgun Gothic',sans-serif";

/// Where things go, in pixels.
struct Layout {
  int width;
  double zoom;  ///< How much larger than at the usual width the type and the margins are.
  double margin;
  double number_size;
  double cell;
  double left;  ///< Of the board.
  double top;
  double bottom;

  Layout(int wanted_width, Rect region)
      : width(widths.clamp(wanted_width)),
        zoom(std::max(width / 640.0, 0.85)),
        margin(std::round(width / 32.0)),
        number_size(11 * zoom) {
    const auto digits = static_cast<double>(std::to_string(region.last.row).size());
    const double gutter = std::round(((0.62 * digits) + 0.7) * number_size);
    const double room = width - (2 * margin) - gutter;
    cell = std::min(room / std::max(region.rows(), region.cols()), 112 * zoom);
    // Whole pixels keep the rules evenly spaced.
    if (cell >= 8) cell = std::floor(cell);
    left = std::round(std::max((width - (cell * region.cols())) / 2, margin + gutter));
    top = std::round(margin + (1.4 * number_size));
    bottom = top + (cell * region.rows());
  }
};

std::string text_at(double x, double y, std::string_view text) {
  return Element("text").set("x", x).set("y", y).around(xml_escaped(text));
}

std::string rulers(const Layout& layout, Rect region, const Palette& palette) {
  const double size = layout.number_size;
  const int largest = std::max(region.last.row, region.last.col);
  const auto digits = static_cast<double>(std::to_string(largest).size());
  const int step =
      ruler_interval(layout.cell, ((0.62 * digits) + 0.6) * size * (digits > 2 ? 1.5 : 1));
  const auto is_numbered = [step](int index, int first) {
    return index % step == 0 || (index == 1 && first == 1 && step > 2);
  };
  std::string columns;
  for (int col = region.first.col; col <= region.last.col; ++col) {
    if (!is_numbered(col, region.first.col)) continue;
    columns += text_at(layout.left + ((col - region.first.col + 0.5) * layout.cell),
                       layout.top - (0.6 * size), std::to_string(col));
  }
  std::string rows;
  for (int row = region.first.row; row <= region.last.row; ++row) {
    if (!is_numbered(row, region.first.row)) continue;
    rows += text_at(layout.left - (0.6 * size),
                    layout.top + ((row - region.first.row + 0.5) * layout.cell) + (0.36 * size),
                    std::to_string(row));
  }
  return Element("g")
      .paint("fill", palette.faint)
      .set("font-size", size)
      .around(columns + Element("g").set("text-anchor", "end").around(rows));
}

/// `markup` in the canvas's units, cut off `overhang` pixels outside the board. A nested picture
/// clips without an id, which could clash with another's in the same page.
std::string on_board(const Layout& layout, const Canvas& canvas, double overhang,
                     std::string_view markup) {
  const double extra = canvas.units(overhang);
  return Element("svg")
      .set("x", layout.left - overhang)
      .set("y", layout.top - overhang)
      .set("width", (layout.cell * canvas.region.cols()) + (2 * overhang))
      .set("height", (layout.cell * canvas.region.rows()) + (2 * overhang))
      .set("viewBox", decimal(-extra) + ' ' + decimal(-extra) + ' ' +
                          decimal(canvas.width() + (2 * extra)) + ' ' +
                          decimal(canvas.height() + (2 * extra)))
      .around(markup);
}

std::string board(const Layout& layout, const Canvas& canvas) {
  const std::string border = Element("rect")
                                 .set("x", layout.left - 0.5)
                                 .set("y", layout.top - 0.5)
                                 .set("width", (layout.cell * canvas.region.cols()) + 1)
                                 .set("height", (layout.cell * canvas.region.rows()) + 1)
                                 .paint("stroke", canvas.palette->faint)
                                 .set("opacity", 0.45)
                                 .around();
  return Element("g")
      .set("fill", "none")
      .set("stroke-linecap", "round")
      .set("stroke-linejoin", "round")
      .around(on_board(layout, canvas, 0, draw_cells(canvas)) + border +
              on_board(layout, canvas, 4, draw_marks(canvas)));
}

struct Caption {
  std::string markup;
  double bottom;
};

Caption caption(const Layout& layout, const SvgOptions& options) {
  const double size = 14.5 * layout.zoom;
  const double line_height = std::round(1.45 * size);
  const double ems = (layout.width - (2 * layout.margin)) / size;

  std::vector<std::string> lines;
  std::size_t strong_lines = 0;
  for (const std::string& paragraph : options.caption) {
    const bool strong = lines.empty();
    // Room for heavier type, and for an ellipsis.
    for (std::string& line : wrap_text(paragraph, (ems * (strong ? 0.96 : 1)) - 1)) {
      lines.push_back(std::move(line));
    }
    if (strong) strong_lines = lines.size();
  }
  const std::size_t count = std::min(
      options.caption_lines > 0 ? static_cast<std::size_t>(options.caption_lines) : lines.size(),
      most_caption_lines);
  if (lines.size() > count) lines[count - 1] += "…";
  lines.resize(count);

  Caption result{.bottom = layout.bottom + (count > 0 ? 0.6 * size : 0)};
  for (std::size_t i = 0; i < count; ++i) {
    result.bottom += line_height;
    if (lines[i].empty()) continue;
    Element line("text");
    line.set("x", layout.width / 2.0).set("y", result.bottom - (0.2 * size)).set("font-size", size);
    if (i < strong_lines) line.set("font-weight", 600);
    line.paint("fill", i < strong_lines ? options.palette->ink : options.palette->faint);
    result.markup += line.around(xml_escaped(lines[i]));
  }
  return result;
}

}  // namespace

std::string write_svg(const Picture& picture, const SvgOptions& options) {
  const Rect whole = picture.known->cells();
  Rect region = options.region.value_or(whole).intersection(whole);
  if (region.empty()) region = whole;

  const Layout layout(options.width, region);
  const Palette& palette = *options.palette;
  const Caption words = caption(layout, options);
  const double height = std::ceil(words.bottom + layout.margin);

  std::string markup;
  if (!options.caption.empty()) markup = Element("title").around(xml_escaped(options.caption[0]));
  markup += Element("rect")
                .set("width", "100%")
                .set("height", "100%")
                .paint("fill", palette.paper)
                .around();
  markup += rulers(layout, region, palette);
  markup += board(layout, {&picture, &palette, region, layout.cell});
  markup += words.markup;
  return Element("svg")
             .set("xmlns", "http://www.w3.org/2000/svg")
             .set("width", layout.width)
             .set("height", height)
             .set("viewBox", "0 0 " + std::to_string(layout.width) + ' ' + decimal(height))
             .set("role", "img")
             .set("font-family", fonts)
             .set("text-anchor", "middle")
             .around(markup) +
         '\n';
}

}  // namespace gridprobe
