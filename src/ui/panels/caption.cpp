#include <algorithm>
#include <string>
#include <vector>

#include "app/calls/names.hpp"
#include "app/view/display.hpp"
#include "core/drawing/key.hpp"
#include "ui/board/painter.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float swatch_size = 14;
constexpr float swatch_gap = 5;
constexpr float key_row = 17;

Text instruction(const Playground& app) {
  if (app.mode == Mode::paint) return "ui.how.paint";
  if (app.mode == Mode::highlight) return Text::keyed("ui.how.", name_in(nib_names, app.pen.nib));
  if (app.mode == Mode::tool) return Text::keyed("tool.", std::string(app.tool->name) + ".about");
  return {};
}

}  // namespace

void legend(Frame& frame, Box box) {
  const Playground& app = frame.app;
  const Legend entries = figure_legend(app, shows_plain_grid(app));
  std::vector<std::string> words;
  std::vector<float> widths;
  for (const LegendEntry& entry : entries) {
    words.push_back(frame.say(entry.words));
    const float width =
        swatch_size + swatch_gap + frame.canvas.text_width(words.back(), Face::small);
    widths.push_back(std::min(width, box.width));
  }
  const std::vector<KeyPlace> places =
      lay_out_key(entries, widths, box.width, box.width < 500 ? gap : padding,
                  static_cast<int>(box.height / key_row));
  if (places.empty()) return;

  const auto rows = static_cast<float>(places.back().row + 1);
  const float row_height = std::min(box.height / rows, key_row + 2);
  box = box.centred(box.width, rows * row_height);
  const Shades shades{&app.problem().look, frame.colours.board,
                      static_cast<float>(app.camera.cell_size())};
  ScreenPainter painter(frame.canvas);
  for (const auto [index, row, x] : places) {
    Box place{box.x + x, box.y + (static_cast<float>(row) * row_height), widths[index], row_height};
    const Box swatch = place.cut_left(swatch_size, swatch_gap).centred(swatch_size, swatch_size);
    draw_swatch(painter, swatch, entries[index], shades);
    frame.canvas.text(place, words[index], {Face::small, frame.colours.muted});
  }
}

void board_caption(Frame& frame, Box box) {
  const Playground& app = frame.app;
  if (app.pointed && app.stage.view() != View::idea) {
    prose_in(frame, box, "pointed", cell_story(app, *app.pointed), "small centred middle");
  } else if (const Text how = instruction(app); !how.empty()) {
    prose_in(frame, box, "pointed", frame.say(how), "small centred middle");
  } else {
    legend(frame, box);
  }
}

}  // namespace gridprobe::ui
