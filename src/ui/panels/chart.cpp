#include <algorithm>
#include <string>

#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

void bar(Frame& frame, Box& flow, const Text& player, int queries, bool on_show) {
  const int limit = frame.app.stage.query_limit();
  const std::string name = frame.say(player);
  Box row = flow.cut_top(22);
  frame.mirror.add({.kind = "meter",
                    .id = "count:" + name,
                    .box = row,
                    .name = name,
                    .value = std::to_string(std::min(queries, limit)),
                    .detail = frame.say({"ui.budget.used", {queries, limit}}),
                    .range = Range{0, limit}});

  const Face face = on_show ? Face::label : Face::small;
  const Colour ink = on_show ? frame.colours.text : frame.colours.muted;
  frame.canvas.text(row.cut_left(110, gap), name, {face, ink});
  frame.canvas.text(row.cut_right(36, gap), std::to_string(queries), {face, ink, Align::right});
  Box track = row.centred(row.width, 10);

  frame.canvas.fill(track, faded(frame.colours.text, 0.08F), 3);
  const Colour colour = queries > limit ? frame.colours.bad : frame.colours.accent;
  frame.canvas.fill(track.cut_left(track.width * share(queries, limit)),
                    faded(colour, on_show ? 1 : 0.4F), 3);
}

}  // namespace

bool compares_counts(const Playground& app) {
  return (app.scene().recording || app.stage.lanes().size() > 1) && !app.solver_counts().empty();
}

void count_chart(Frame& frame, Box& flow) {
  const Stage& stage = frame.app.stage;
  label(frame, flow.cut_top(24), "chart", frame.say({"ui.chart", {stage.query_limit()}}),
        {Face::label, frame.colours.muted});
  for (const Lane& lane : stage.lanes()) {
    if (&lane == &stage.lane() || lane.name() != stage.lane().name()) {
      bar(frame, flow, lane.name(), lane.game().queries(), true);
    }
  }
  for (const auto& [solver, queries] : frame.app.solver_counts()) {
    const Text name = Text::keyed("solver.", solver->name);
    if (name != stage.lane().name() && name != stage.lanes().back().name()) {
      bar(frame, flow, name, queries, false);
    }
  }
  flow.cut_top(gap);
}

}  // namespace gridprobe::ui
