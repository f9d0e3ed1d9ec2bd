#include <algorithm>
#include <cstddef>
#include <functional>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/calls/lines.hpp"
#include "app/scenes.hpp"
#include "app/view/solver_source.hpp"
#include "core/embedded.hpp"
#include "ui/listing.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float line_height = 19;
constexpr float gutter = 40;

void draw_row(Frame& frame, Box box, int index, const Row& row, bool lit) {
  const Colours& colours = frame.colours;
  if (lit) {
    frame.canvas.fill(box, faded(colours.accent, 0.16F));
    frame.canvas.fill(Box(box).cut_left(3), colours.accent);
  }
  frame.mirror.add({.kind = "label",
                    .id = "row" + std::to_string(index),
                    .box = box,
                    .name = std::string(row.text),
                    .on = lit});
  frame.canvas.text(box.cut_left(gutter - 10, 10),
                    row.indent == 0 && row.number > 0 ? std::to_string(row.number) : "",
                    {Face::mono, faded(colours.muted, lit ? 1 : 0.7F), Align::right});
  box.cut_left(static_cast<float>(row.indent) * frame.canvas.text_width(" ", Face::mono));
  // Only the browser has a font for whatever a program's comments are in.
  if (std::ranges::any_of(row.text, [](char c) { return (c & 0x80) != 0; })) {
    return prose_in(frame, box, "words" + std::to_string(index), std::string(row.text),
                    "listing one-line");
  }
  for (std::string_view rest = row.text; !rest.empty();) {
    const Lexeme lexeme =
        row.in_comment ? Lexeme{rest, colours.muted} : first_lexeme(colours, rest);
    const float width = frame.canvas.text_width(lexeme.text, Face::mono);
    frame.canvas.text(box.cut_left(width), lexeme.text, {Face::mono, lexeme.colour});
    rest.remove_prefix(lexeme.text.size());
  }
}

/// `current` is the row to keep in view.
void draw_rows(Frame& frame, Box box, std::span<const Row> rows, int current, std::string_view path,
               const std::function<bool(int)>& is_lit) {
  const Scroller scroller(frame, box, "ui.source",
                          {.count = static_cast<int>(rows.size()),
                           .height = line_height,
                           .current = current,
                           .occasion = std::string(path) + std::to_string(current),
                           .context = std::min(6.F, (box.height / line_height / 2) - 1)});
  const Range visible = scroller.visible_rows();
  for (int index = visible.min; index <= visible.max; ++index) {
    draw_row(frame, scroller.row(index), index, rows[static_cast<std::size_t>(index)],
             is_lit(index));
  }
}

std::size_t columns_in(Frame& frame, Box box) {
  const float room = (box.width - gutter - 12) / frame.canvas.text_width(" ", Face::mono);
  return static_cast<std::size_t>(std::max(room, 24.F));
}

/// Every line of the stack is lit. The innermost is often a helper that all queries share, so the
/// view goes to the innermost that some query does not pass through.
void program_source(Frame& frame, Box box, const Source& source) {
  const std::string text = with_plain_spaces(source.code);
  const std::vector<Row> rows = wrap(text, columns_in(frame, box));
  std::vector<int> lines;
  for (const auto& place : report_step(frame.app).stack) lines.push_back(place.line);
  const std::vector<int> counts = queries_by_line(frame.app);
  const auto telling = std::ranges::find_if(lines, [&](int line) {
    return line >= std::ssize(counts) || counts[line] < frame.app.stage.lane().game().queries();
  });
  const int line = lines.empty() ? 1 : telling == lines.end() ? lines.front() : *telling;
  const auto current = static_cast<int>(std::ranges::find(rows, line, &Row::number) - rows.begin());
  draw_rows(frame, box, rows, current % static_cast<int>(rows.size()), "program",
            [&](int index) { return std::ranges::count(lines, rows[index].number) > 0; });
}

/// The solver's own file comes first. A query that is asked in a shared file adds that below it.
void solver_file(Frame& frame, Box box, const EmbeddedFile* own) {
  const Scene& scene = frame.app.scene();
  const Lane& lane = frame.app.stage.lane();
  const std::size_t columns = columns_in(frame, box);
  std::vector<Row> rows = wrap(own->contents, columns);
  const auto own_rows = static_cast<int>(rows.size());
  const std::source_location asked =
      lane.step() > 0 ? lane.current()->why.source : std::source_location();
  const EmbeddedFile* const file = find_embedded(asked.file_name());
  const bool shared = file != nullptr && file != own;
  if (shared) {
    rows.push_back({0, ""});
    rows.push_back({0, file->path.substr(file->path.rfind('/') + 1), 0, true});
    for (const Row& row : wrap(file->contents, columns)) rows.push_back(row);
  }
  const int first = shared ? own_rows : 0;
  const auto asking = file == nullptr ? -1 : static_cast<int>(asked.line());
  auto current = static_cast<int>(
      std::ranges::find(rows.begin() + first, rows.end(), asking, &Row::number) - rows.begin());
  // A run starts and ends in the solver's own file, and a wrong solver's mistake is there.
  const bool leaves_own = scene.solver->correct() && lane.step() < lane.game().queries();
  if (file == nullptr || (shared && !leaves_own)) current = 0;

  draw_rows(frame, box, rows, current, own->path,
            [&](int index) { return index >= first && rows[index].number == asking; });
}

}  // namespace

bool has_source(const Scene& scene) {
  if (scene.recording) return program_with_source(scene) != nullptr;
  return solver_source(*scene.problem, *scene.solver) != nullptr;
}

void source_panel(Frame& frame, Box box) {
  const Scene& scene = frame.app.scene();
  if (frame.app.stage.fault()) return;
  if (!has_source(scene)) {
    prose_in(frame, box.inset(padding, 12), "source.none", frame.say("ui.source.none"),
             "small muted");
  } else if (scene.recording) {
    program_source(frame, box, *scene.recording->source);
  } else {
    solver_file(frame, box, solver_source(*scene.problem, *scene.solver));
  }
}

}  // namespace gridprobe::ui
