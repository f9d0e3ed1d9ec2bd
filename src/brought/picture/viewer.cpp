#include "brought/picture/viewer.hpp"

#include <algorithm>

#include "core/formats/svg/svg.hpp"
#include "core/play/script.hpp"
#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe::brought {
namespace {

constexpr std::array both_sides{Side::judge, Side::solution};
constexpr std::size_t max_shown_bytes = 4096;
/// So many earlier replies stay written on their cells.
constexpr int remembered_replies = 400;

/// The number that a side's script has for the message of a step.
int query_at(Side side, int step) { return side == Side::judge ? step + 1 : step; }

/// "@board ROWS COLS".
std::optional<Size> board_asked_by(std::string_view line) {
  constexpr Range lengths{1, 1'000'000'000};
  if (!trim(line).starts_with('@')) return std::nullopt;
  const std::vector<std::string_view> parts = words(line);
  if (parts.size() != 3 || !spells(parts[0], "@board")) return std::nullopt;
  const Size size{parse_integer(parts[1]).value_or(0), parse_integer(parts[2]).value_or(0)};
  return lengths.contains(size.rows) && lengths.contains(size.cols) ? std::optional(size)
                                                                    : std::nullopt;
}

std::string shown(std::string_view text) {
  text = trim(text);
  return std::string(clip_utf8(text, max_shown_bytes)) + (text.size() > max_shown_bytes ? "…" : "");
}

std::string plain_remarks(std::string_view remarks) {
  std::string kept;
  for (const std::string_view line : split(remarks, '\n')) {
    if (!board_asked_by(line) && !read_directive(line)) kept.append(line) += '\n';
  }
  return shown(kept);
}

/// `span` rows and columns of the board, with `centre` near their middle.
Rect window_on(Size board, Cell centre, int span) {
  const auto start = [&](int middle, int length) {
    return std::clamp(middle - (span / 2), 1, std::max(length - span + 1, 1));
  };
  const Cell first{start(centre.row, board.rows), start(centre.col, board.cols)};
  return Rect{first, {first.row + (span - 1), first.col + (span - 1)}}.intersection(board.cells());
}

}  // namespace

Viewer::Viewer(const Replay& replay, Reading reading)
    : transcript_(read_transcript(replay.transcript).value_or(Transcript())),
      reading_(reading),
      probes_(probes_of(transcript_.turns(), reading)),
      is_answer_wrong_(replay.verdict == Verdict::wrong_answer) {
  const Sides<const std::optional<Lines>*> lines{&replay.judge_lines, &replay.solution_lines};
  for (const Side side : both_sides) {
    const std::optional<Lines>& own = *lines[side];
    if (own && !read_trace(own->trace, traces_[side])) traces_[side] = {};
  }
  read_directives();
  choose_board(replay.test);
}

void Viewer::read_directives() {
  for (const Side side : both_sides) {
    Script script;
    const auto add = [&](std::string_view remarks, int step) {
      while (!remarks.empty()) {
        const std::string_view line = take_until(remarks, '\n');
        if (!asked_size_) asked_size_ = board_asked_by(line);
        script.add(line, 0, query_at(side, step));
      }
    };
    for (int step = 0; step <= last_step(); ++step)
      add(transcript_.turns()[step].remarks[side], step);
    if (side == Side::solution) add(transcript_.last_remarks(), last_step() + 1);
    Run run{{Game{}}};
    run.games.front().exchanges.resize(query_at(side, last_step()));
    std::move(script).give_to(run);
    scripts_[side] = std::move(run.games.front());
  }
}

Size Viewer::extent_of_marks() const {
  constexpr Size largest = Size::square(1'000'000'000);
  Size extent;
  const auto include = [&](std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      if (largest.contains(cell))
        extent = {std::max(extent.rows, cell.row), std::max(extent.cols, cell.col)};
    }
  };
  for (const std::vector<Probe>& turn : probes_) {
    for (const Probe& probe : turn) include(probe.cells);
  }
  for (const Side side : both_sides) {
    for (const Directive& directive : scripts_[side].directives) include(directive.cells);
  }
  return extent;
}

void Viewer::choose_board(std::string_view test) {
  diagram_ = diagram_of(test);
  const Size extent = extent_of_marks();
  // A few numbers can read as an array, and yet be the size of a board and a cell on it.
  if (diagram_ && (asked_size_ ? diagram_->grid.size() != *asked_size_
                               : diagram_->grid.rows() == 1 && extent.rows > 1)) {
    diagram_.reset();
  }
  draws_test_ = diagram_.has_value();
  if (diagram_ || (!asked_size_ && extent.rows == 0)) return;
  const bool is_one_row = extent.rows == 1 && (reading_.is_flat() || reading_.shape == Shape::none);
  diagram_ = {Grid::bare(asked_size_ ? *asked_size_ : stated_size(test, extent, is_one_row))};
}

std::optional<Size> Viewer::board() const {
  return diagram_ ? std::optional(diagram_->grid.size()) : std::nullopt;
}

Part Viewer::part_at(Side side, int step) const {
  const Turn& turn = transcript_.turns()[step];
  const Game& script = scripts_[side];
  const int query = query_at(side, step);
  const bool is_end = side == Side::solution && step == last_step();
  Part part{
      .said = shown(turn.said[side]),
      .remarks = plain_remarks(turn.remarks[side] + (is_end ? transcript_.last_remarks() : ""))};
  if (query > 0) part.note = script.exchanges[query - 1].why.text.word();
  if (is_end && !script.last_note.empty())
    part.note = trim(part.note + '\n' + script.last_note.word());

  // The site after the last query is where the solution crashed or stuck.
  const Trace& trace = traces_[side];
  const int site = is_end && std::ssize(trace.stack_of_site) > query ? query : query - 1;
  if (site < 0 || site >= std::ssize(trace.stack_of_site)) return part;
  part.site = site;
  for (const auto& [function, line] : trace.at(site)) part.stack.push_back({function, line});
  return part;
}

StepView Viewer::at(int step) const {
  step = std::clamp(step, 0, last_step());
  StepView view{part_at(Side::solution, step), part_at(Side::judge, step), {}};
  for (const Side side : both_sides) {
    const int query = query_at(side, step);
    if (const Phase* const phase = phase_at(scripts_[side], query)) view.phase = phase->name.word();
    view.marks += static_cast<int>(drawn_at(scripts_[side], query).size());
  }
  return view;
}

Marks Viewer::marks_at(int step) const {
  Marks marks;
  const auto reply_at = [&](int turn) {
    return probes_[turn].size() == 1 ? trim(transcript_.turns()[turn].said.judge) : "";
  };
  for (int turn = std::max(step - remembered_replies, 0); turn < step; ++turn) {
    const std::string_view reply = reply_at(turn);
    if (reply.empty() || reply.size() > 3 || probes_[turn].front().cells.size() > 1) continue;
    marks.push_back(
        Mark::label(Tone::cleared, probes_[turn].front().cells.front(), excerpt(reply)));
  }
  for (const Side side : both_sides) {
    append(marks, marks_drawn_at(scripts_[side], query_at(side, step)));
  }
  const Tone answer = is_answer_wrong_ && step == last_step() ? Tone::fault : Tone::answer;
  for (const Probe& probe : probes_[step]) {
    append(marks,
           marks_of(probe, reading_.shape, probe.is_answer ? answer : Tone::query, reply_at(step)));
  }
  return marks;
}

std::string Viewer::svg(const Framing& framing) const {
  SvgOptions options{.palette = framing.dark ? &dark_palette : &light_palette,
                     .caption = framing.caption,
                     .width = framing.width,
                     .most_height = framing.most_height,
                     .first_number = reading_.from};
  if (!diagram_) return write_caption_svg(options);
  const int step = std::clamp(framing.step, 0, last_step());
  const Size size = diagram_->grid.size();
  const bool is_sparse = size.cols > max_drawn_cells / size.rows;
  Board<CellState> known = is_sparse ? Board<CellState>::bare(size) : Board<CellState>(size);
  const bool asks_cells = reading_.shape != Shape::rectangle && reading_.shape != Shape::range;
  for (int turn = 0; turn <= step && asks_cells && !is_sparse; ++turn) {
    for (const Probe& probe : probes_[turn]) {
      for (const Cell cell : probe.cells) {
        if (!probe.is_answer && size.contains(cell)) known[cell].basis = CellState::Basis::asked;
      }
    }
  }

  Look look = diagram_->look;
  look.foggy = draws_test_ && !framing.shows_test;
  const Truth truth(diagram_->grid);
  const Picture picture{&look, &known, look.foggy ? nullptr : &truth, marks_at(step)};
  if (framing.span) {
    const Cell centre = picture.marks.empty() ? Cell{1, 1} : picture.marks.back().cells.back();
    options.region = window_on(size, centre, std::clamp(*framing.span, 1, size.longer_side()));
  }
  return write_svg(picture, options);
}

}  // namespace gridprobe::brought
