#include "core/formats/svg/svg.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

#include "core/drawing/key.hpp"
#include "core/drawing/labels.hpp"
#include "core/drawing/overlay.hpp"
#include "core/drawing/rulers.hpp"
#include "core/formats/svg/layers.hpp"
#include "core/formats/svg/painter.hpp"
#include "core/formats/svg/xml.hpp"

namespace gridprobe {
namespace {

constexpr Range widths{160, 4096};
constexpr std::size_t most_caption_lines = 60;
constexpr std::string_view fonts =
    "Inter,'Segoe UI',Roboto,'Helvetica Neue',Arial,'PingFang SC','Apple SD Gothic Neo',"
    "'Microsoft YaHei','Malgun Gothic',sans-serif";

/// The sizes that follow from the width alone, in pixels.
struct Measures {
  int width;
  double zoom;  ///< How much larger than at the usual width the type is.
  double margin;
  double number_size;
  double type_size;
  double line_height;

  explicit Measures(int wanted_width)
      : width(widths.clamp(wanted_width)),
        zoom(std::max(width / 640.0, 0.92)),
        margin(std::round(width / 32.0)),
        number_size(11 * zoom),
        type_size(14.5 * zoom),
        line_height(std::round(1.45 * type_size)) {}
};

/// Where the first board goes. A second is the same, one `pane` to the right.
struct Layout : Measures {
  double pane;
  Projection view;

  /// `below` is the height of all that comes under the board.
  Layout(const Measures& measures, const Picture& picture, const SvgOptions& options, double below)
      : Measures(measures),
        pane(options.rival != nullptr ? std::floor((width - margin) / 2) : width) {
    constexpr double thumbnail = 96;
    const Rect whole = picture.size().cells();
    Rect region = options.region.value_or(whole).intersection(whole);
    if (region.empty()) region = whole;

    const double names = options.rival != nullptr ? line_height : 0;
    const double top = options.bare ? margin : std::round(margin + (1.4 * number_size) + names);
    const double gutter =
        options.bare ? 0 : std::round(gutter_for(region.last.row, static_cast<float>(number_size)));
    const double sides = (options.rival != nullptr ? margin : 2 * margin) + gutter + options.margin;
    const double across = std::max(pane - sides, thumbnail / 4);
    double down = across;
    if (options.most_height) {
      down = std::min(down, std::max(std::floor(*options.most_height - top - below), thumbnail));
    }
    double cell = std::min({across / region.cols(), down / region.rows(), 112 * zoom});
    // Whole pixels keep the rules evenly spaced.
    if (cell >= 8 && !options.bare) cell = std::floor(cell);

    const Spot extent = cell_extent({region.rows(), region.cols()}, cell);
    const Spot size{extent.x * region.cols(), extent.y * region.rows()};
    const Spot corner{std::round(std::max((pane - size.x - options.margin) / 2, margin + gutter)),
                      top};
    const bool rises = picture.look->rows_rise;
    const int rows_above = rises ? whole.last.row - region.last.row : region.first.row - 1;
    view = {picture.size(),
            rises,
            Box::spanning(corner.point(), (corner + size).point()),
            corner - Spot{extent.x * (region.first.col - 1), extent.y * rows_above},
            extent,
            options.first_number};
  }
};

/// `markup`, cut off outside `box`. A nested picture clips without an id, which could clash with
/// another's in the same page.
std::string clipped(Box box, std::string_view markup) {
  return Element("svg")
      .set("x", box.x)
      .set("y", box.y)
      .set("width", box.width)
      .set("height", box.height)
      .set("viewBox", decimal(box.x) + ' ' + decimal(box.y) + ' ' + decimal(box.width) + ' ' +
                          decimal(box.height))
      .around(markup);
}

std::string line_of_type(const Measures& measures, const Palette& palette, double x, double bottom,
                         std::string_view words, bool strong) {
  Element line("text");
  line.set("x", x)
      .set("y", bottom - (0.2 * measures.type_size))
      .set("font-size", measures.type_size);
  if (strong) line.set("font-weight", 600);
  return line.paint("fill", strong ? palette.ink : palette.faint).around(xml_escaped(words));
}

/// Wrapped to the picture's width.
class Caption {
 public:
  Caption(const Measures& measures, std::span<const std::string> paragraphs) : measures_(measures) {
    const double ems = (measures.width - (2 * measures.margin)) / measures.type_size;
    for (const std::string& paragraph : paragraphs) {
      const bool strong = lines_.empty();
      // Room for heavier type, and for an ellipsis.
      for (std::string& line : wrap_text(paragraph, (ems * (strong ? 0.96 : 1)) - 1)) {
        lines_.push_back(std::move(line));
      }
      if (strong) strong_lines_ = lines_.size();
    }
    if (lines_.size() <= most_caption_lines) return;
    lines_.resize(most_caption_lines);
    lines_.back() += "…";
  }

  double height() const { return lines_.empty() ? 0 : bottom_of(lines_.size() - 1); }

  std::string draw(const Palette& palette, double top) const {
    std::string markup;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      markup += line_of_type(measures_, palette, measures_.width / 2.0, top + bottom_of(i),
                             lines_[i], i < strong_lines_);
    }
    return markup;
  }

 private:
  double bottom_of(std::size_t line) const {
    return (0.6 * measures_.type_size) + (static_cast<double>(line + 1) * measures_.line_height);
  }

  Measures measures_;
  std::vector<std::string> lines_;
  std::size_t strong_lines_ = 0;
};

/// The legend, in as many rows as it takes.
class Key {
 public:
  Key(const Measures& measures, const Legend& legend)
      : legend_(&legend),
        type_size_(static_cast<float>(12 * measures.zoom)),
        left_(static_cast<float>(measures.margin)) {
    std::vector<float> widths;
    for (const LegendEntry& entry : legend) {
      widths.push_back(type_size_ * (1.6F + static_cast<float>(ems_of(entry.words.word()))));
    }
    places_ = lay_out_key(legend, widths, static_cast<float>(measures.width) - (2 * left_),
                          type_size_, static_cast<int>(legend.size()));
  }

  double height() const {
    return places_.empty() ? 0 : middle_of(places_.back().row) + (0.6 * type_size_);
  }

  std::string draw(const Shades& shades, float top) const {
    SvgPainter painter;
    const float side = std::round(1.17F * type_size_);
    for (const auto [index, row, x] : places_) {
      const LegendEntry& entry = (*legend_)[index];
      const Point at{std::round(left_ + x), top + middle_of(row)};
      draw_swatch(painter, {at.x, std::round(at.y - (side / 2)), side, side}, entry, shades);
      painter.write({at.x + (1.6F * type_size_), at.y}, entry.words.word(),
                    {type_size_, shades.palette->faint, false, Align::left});
    }
    return painter.take();
  }

 private:
  float middle_of(int row) const { return type_size_ * (1.7F + (1.6F * static_cast<float>(row))); }

  const Legend* legend_;
  float type_size_;
  float left_;
  std::vector<KeyPlace> places_;
};

/// A board with its rulers, and its player's name if it has one.
std::string pane(const Layout& layout, const Picture& picture, const SvgOptions& options,
                 std::string_view name) {
  const Palette& palette = *options.palette;
  const Projection& view = layout.view;
  SvgPainter painter;
  std::string markup = draw_cells(picture, view, palette);
  draw_overlay(painter, picture, view, palette);
  markup +=
      clipped(view.viewport.inset(view.visible() == view.board.cells() ? -11 : -2), painter.take());
  if (!options.bare) draw_rulers(painter, view, palette, static_cast<float>(layout.number_size));
  draw_labels(painter, picture, view, palette);
  markup += painter.take();
  if (name.empty()) return markup;
  const double bottom = view.viewport.y - (2 * layout.number_size);
  return markup + line_of_type(layout, palette, view.viewport.centre().x, bottom, name, true);
}

std::string document(const SvgOptions& options, int width, double height,
                     std::string_view content) {
  std::string markup;
  if (!options.caption.empty()) markup = Element("title").around(xml_escaped(options.caption[0]));
  markup += Element("rect")
                .set("width", "100%")
                .set("height", "100%")
                .paint("fill", options.palette->paper)
                .around();
  return Element("svg")
             .set("xmlns", "http://www.w3.org/2000/svg")
             .set("width", width)
             .set("height", height)
             .set("viewBox", "0 0 " + std::to_string(width) + ' ' + decimal(height))
             .set("role", "img")
             .set("font-family", fonts)
             .set("text-anchor", "middle")
             .set("fill", "none")
             .set("stroke-linecap", "round")
             .set("stroke-linejoin", "round")
             .around(markup.append(content)) +
         '\n';
}

struct Drawn {
  std::string markup;
  int width;
  double height;
  float cell_size;
};

Drawn drawn(const Picture& picture, const SvgOptions& options) {
  const Palette& palette = *options.palette;
  const Measures measures(options.width);
  const Legend no_legend;
  const Key key(measures, options.bare ? no_legend : options.legend);
  const Caption caption(
      measures, std::span(options.caption).first(options.bare ? 0 : options.caption.size()));
  const double below = key.height() + caption.height() + measures.margin;
  const Layout layout(measures, picture, options, below);
  const float bottom = layout.view.viewport.bottom();
  const double height = std::ceil(bottom + below);

  std::string markup = pane(layout, picture, options, options.names[0]);
  if (options.rival != nullptr) {
    markup += Element("g")
                  .set("transform", "translate(" + decimal(layout.pane) + ')')
                  .around(pane(layout, *options.rival, options, options.names[1]));
  }
  markup += key.draw({picture.look, &palette, layout.view.cell_size()}, bottom);
  markup += caption.draw(palette, bottom + key.height());
  return {std::move(markup), layout.width, height, layout.view.cell_size()};
}

/// As few rows as there is room for, and all about as full.
int strip_columns(int width, int count, bool has_rivals) {
  const int most = std::max(1, widths.clamp(width) / (has_rivals ? 400 : 200));
  const int rows = (count + most - 1) / most;
  return (count + rows - 1) / rows;
}

}  // namespace

std::string write_svg(const Picture& picture, const SvgOptions& options) {
  const Drawn whole = drawn(picture, options);
  return document(options, whole.width, whole.height, whole.markup);
}

SvgStrip::SvgStrip(SvgOptions options, int count, bool has_rivals)
    : options_(std::move(options)), columns_(strip_columns(options_.width, count, has_rivals)) {}

void SvgStrip::add(const Picture& picture, SvgOptions options) {
  options.width = widths.clamp(options_.width) / columns_;
  options.legend.clear();
  const Drawn one = drawn(picture, options);
  const int column = added_++ % columns_;
  if (column == 0) top_ = bottom_;
  bottom_ = std::max(bottom_, top_ + one.height);
  markup_ += Element("g")
                 .set("transform",
                      "translate(" + std::to_string(column * one.width) + ' ' + decimal(top_) + ')')
                 .around(one.markup);
  look_ = picture.look;
  cell_size_ = one.cell_size;
}

std::string SvgStrip::finish() const {
  const Measures measures(options_.width);
  const Key key(measures, options_.legend);
  const Caption caption(measures, options_.caption);
  const double height = std::ceil(bottom_ + key.height() + caption.height() + measures.margin);
  return document(options_, measures.width, height,
                  markup_ +
                      key.draw({look_, options_.palette, cell_size_}, static_cast<float>(bottom_)) +
                      caption.draw(*options_.palette, bottom_ + key.height()));
}

std::string write_caption_svg(const SvgOptions& options) {
  const Measures measures(options.width);
  const Caption caption(measures, options.caption);
  return document(options, measures.width, std::ceil(caption.height() + (2 * measures.margin)),
                  caption.draw(*options.palette, measures.margin));
}

}  // namespace gridprobe
