#include "core/play/script.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "core/words/strings.hpp"

namespace gridprobe {
namespace {

/// Ends the text of a script that was cut.
constexpr std::string_view cut_line = "...";

/// A note becomes the reason of its query, and a phase one of the game's.
void add_directive(Game& game, Directive directive) {
  const int query = directive.query;
  if (query > game.queries() + 1) return;
  if (directive.kind == Directive::Kind::phase) {
    game.begin_phase({query, Text::verbatim(directive.text)});
  } else if (directive.kind == Directive::Kind::note) {
    Text& reason = query > game.queries() ? game.last_note : game.exchanges[query - 1].why.text;
    if (std::string notes = reason.word(); notes.size() < Directive::max_text) {
      if (!notes.empty()) notes += '\n';
      reason = Text::verbatim(notes += directive.text);
    }
  }
  game.directives.push_back(std::move(directive));
}

}  // namespace

void Script::overhear(std::string_view bytes, const Run& run) {
  while (!bytes.empty() && !cut_) {
    const bool is_whole = bytes.contains('\n');
    const std::string_view piece = take_until(bytes, '\n');
    line_ += piece.substr(0, Directive::max_line_bytes + 1 - line_.size());
    if (!is_whole) return;
    add(line_, run.games.size() - 1, run.games.back().queries() + 1);
    line_.clear();
  }
}

bool Script::add(std::string_view line, std::size_t game, int query) {
  std::optional<Directive> directive = read_directive(line);
  if (!directive) return false;
  bytes_ += directive->line.size();
  cut_ = cut_ || directives_.size() == max_directives || bytes_ > max_bytes;
  directive->query = query;
  if (!cut_) directives_.emplace_back(game, std::move(*directive));
  return true;
}

void Script::give_to(Run& run) && {
  overhear("\n", run);
  for (auto& [game, directive] : directives_) add_directive(run.games[game], std::move(directive));
  run.directives_cut = cut_;
}

Text cut_notice() { return {"directives.cut", {Script::max_directives, Script::max_bytes >> 20U}}; }

void copy_directives(const Run& recorded, Run& run) {
  for (std::size_t index = 0; index < std::min(recorded.games.size(), run.games.size()); ++index) {
    const Game& original = recorded.games[index];
    if (original.directives.empty()) continue;
    Game& game = run.games[index];
    for (Exchange& exchange : game.exchanges) exchange.why = {};
    for (const Directive& directive : original.directives) add_directive(game, directive);
  }
  run.directives_cut = recorded.directives_cut;
}

std::string write_script(const Run& run) {
  std::string text;
  std::size_t game = 0;
  for (std::size_t index = 0; index < run.games.size(); ++index) {
    int query = 1;
    for (const Directive& directive : run.games[index].directives) {
      for (; game < index; ++game) text += "!\n";
      for (; query < directive.query; ++query) text += "?\n";
      text.append(directive.line) += '\n';
    }
  }
  if (run.directives_cut) text += cut_line;
  return text;
}

bool read_script(std::string_view text, Run& run) {
  if (run.games.empty()) return false;
  Script script;
  std::size_t game = 0;
  int query = 1;
  while (!text.empty() && text != cut_line) {
    const std::string_view line = take_until(text, '\n');
    if (line == "!" && game + 1 < run.games.size()) {
      ++game;
      query = 1;
    } else if (line == "?" && query <= run.games[game].queries()) {
      ++query;
    } else if (!script.add(line, game, query) || script.is_cut()) {
      return false;
    }
  }
  std::move(script).give_to(run);
  run.directives_cut = !text.empty();
  return true;
}

std::vector<const Directive*> drawn_at(const Game& game, int step) {
  // The last step also shows what was drawn for the answer.
  const int last_query = step == game.queries() ? step + 1 : step;
  std::vector<const Directive*> drawn;
  for (const Directive& directive : game.directives) {
    if (directive.query > last_query) break;
    if (directive.kind == Directive::Kind::clear) drawn.clear();
    if (!directive.cells.empty()) drawn.push_back(&directive);
  }
  return drawn;
}

Marks marks_of(std::vector<const Directive*> drawn) {
  using enum Directive::Kind;
  Marks marks;
  std::set<Cell> taken;
  for (; !drawn.empty(); drawn.pop_back()) {
    const auto& [line, query, kind, tone, cells, label] = *drawn.back();
    if (kind == cell && !taken.insert(cells.front()).second) continue;
    if (!label.empty()) marks.push_back(Mark::label(tone, cells.front(), label));
    marks.push_back({kind == cell    ? Mark::Shape::area
                     : kind == box   ? Mark::Shape::box
                     : kind == arrow ? Mark::Shape::arrow
                                     : Mark::Shape::path,
                     tone, cells});
  }
  std::ranges::reverse(marks);
  return marks;
}

}  // namespace gridprobe
