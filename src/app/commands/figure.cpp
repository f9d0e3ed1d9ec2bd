// What a writer adds to a run to make a figure of it. Marks are drawn on the board.

#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "app/calls/commands.hpp"
#include "app/calls/status.hpp"
#include "app/scenes.hpp"
#include "core/formats/figure_text.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// Refuses a caption that no link could carry.
Status set_caption(Playground& app, const std::string& caption) {
  if (caption.size() > max_caption_bytes) return failure("error.caption", {max_caption_bytes});
  app.stage.figure().caption = decode_text(caption);
  return {};
}

/// Absent for all of them.
Status set_steps(Playground& app, std::optional<Steps> steps) {
  const int queries = app.stage.steps().max;
  if (steps && (steps->first < 0 || steps->first > steps->last || steps->last > queries)) {
    return failure("error.steps", {queries});
  }
  app.stage.figure().steps = steps.transform([](Steps s) { return Range{s.first, s.last}; });
  app.seek(app.scene().step);
  return {};
}

Status clear_highlights(Playground& app) {
  app.begin_jotting();
  app.stage.figure().highlights.clear();
  app.stage.figure().drawing.clear();
  return {};
}

Status set_strip(Playground& app, const std::string& typed) {
  Result<std::vector<int>> steps = read_strip(typed);
  if (!steps) return std::unexpected(steps.error());
  const int last = app.stage.steps().max;
  const auto is_past = [last](int step) {
    return step > last && step != std::numeric_limits<int>::max();
  };
  if (std::ranges::any_of(*steps, is_past)) return failure("error.strip", {last});
  app.stage.figure().strip = std::move(*steps);
  return {};
}

Status set_frame(Playground& app, Region frame) {
  app.stage.set_frame(app.stage.size().around(frame.cells(), 0));
  return {};
}

template <bool Figure::* option>
Status set_option(Playground& app, bool on) {
  app.stage.figure().*option = on;
  return {};
}

Status choose_nib(Playground& app, Pen::Nib nib) {
  app.pen.nib = nib;
  app.pen.anchor.reset();
  app.stroke.reset();
  return {};
}

Status choose_ink(Playground& app, const std::string& colour) {
  if (std::ranges::count(colour_names, colour) == 0) {
    return failure("error.choice", {Text::verbatim(excerpt(colour))});
  }
  app.pen.colour = colour;
  return {};
}

Status choose_label(Playground& app, const std::string& typed) {
  const std::string_view label = trim(typed);
  if (label.contains(';') || excerpt(label, Directive::max_label) != label) {
    return failure("error.label", {Directive::max_label});
  }
  app.pen.label = label;
  return {};
}

/// Puts the source of the program that made this run into its links, or takes it out.
Status include_source(Playground& app, bool include) {
  const Recording* const program = program_with_source(app.scene());
  if (program == nullptr) return failure("error.not_now");
  if (include && program->source->code.size() > max_source_bytes) {
    return failure("error.source", {max_source_bytes});
  }
  Scene scene = app.scene();
  scene.recording->source_withheld = !include;
  app.show(std::move(scene), Change::amend);
  return {};
}

}  // namespace

Calls figure_commands() {
  static constexpr std::array commands{
      call<set_caption>("caption"),
      call<set_steps>("steps"),
      call<clear_highlights>("clear-highlights"),
      call<set_frame>("frame"),
      call<set_strip>("strip"),
      call<set_option<&Figure::shows_source>>("shows-source"),
      call<set_option<&Figure::editable>>("editable"),
      call<choose_nib>("nib"),
      call<choose_ink>("ink"),
      call<choose_label>("label"),
      call<include_source>("include-source"),
  };
  return commands;
}

}  // namespace gridprobe
