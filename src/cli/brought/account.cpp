#include "cli/brought/account.hpp"

#include <algorithm>

#include "cli/io/console.hpp"
#include "cli/io/links.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

/// With " / " for its line breaks.
std::string on_one_line(std::string_view message, bool verbose) {
  constexpr std::size_t limit = 100;
  std::vector<std::string> lines;
  for (const std::string_view line :
       split(trim(message).substr(0, verbose ? std::string::npos : 8 * limit), '\n')) {
    lines.emplace_back(trim(line));
  }
  return excerpt(join(lines, " / "), verbose ? std::string::npos : limit);
}

}  // namespace

int Account::exit_status() const {
  if (brought::is_judges_fault(judgement_.ruling.verdict)) return exit_bad_input;
  return judgement_.ruling.verdict == Verdict::accepted ? exit_done : exit_solution_failed;
}

std::string Account::message() const { return english(nullptr, judgement_.ruling.message); }

std::string Account::link(std::string_view base) const {
  auto [replay, reading, step, shows_test] = court_.showing(entrant_, test_, judgement_);
  const std::optional<std::string> packed = pack_replay(std::move(replay));
  return packed ? link_with(replay_fragment(*packed, reading, shows_test, step), base) : "";
}

RunFiles Account::files() const {
  return {.transcript =
              [this] { return write_transcript(judgement_.transcript, brought::Remarks::none); },
          .replies = [this] { return judges_lines(judgement_.transcript); },
          .saved_run =
              [this] { return write_saved_replay(court_.showing(entrant_, test_, judgement_)); }};
}

void Account::print_turns(bool verbose) const {
  const brought::Transcript& transcript = judgement_.transcript;
  const std::span<const brought::Turn> turns = transcript.turns();
  const std::size_t shown = last_queries;
  const std::size_t first = verbose || turns.size() <= shown + 1 ? 0 : turns.size() - shown;
  const auto& [said, remarks] = turns.front();
  if (turns.size() == 1 && (said.judge + remarks.judge + transcript.last_remarks()).empty()) return;
  print_line("");
  if (first > 0) print_move("", "… " + counted(first - 1, "earlier query", "earlier queries"));
  for (std::size_t index = first; index < turns.size(); ++index) {
    const brought::Turn& turn = turns[index];
    const std::string reply = styled(Style::strong, on_one_line(turn.said.judge, verbose));
    const bool has_reply = !turn.said.judge.empty();
    print_remarks(turn.remarks.solution, verbose);
    if (index > 0) {
      print_move(std::to_string(index),
                 on_one_line(turn.said.solution, verbose) + (has_reply ? "  →  " + reply : ""));
    } else if (has_reply) {
      print_move("start", reply);
    }
    print_remarks(turn.remarks.judge, verbose, "judge");
  }
  const std::size_t lost = static_cast<std::size_t>(transcript.queries()) + 1 - turns.size();
  if (lost > 0) print_move("", "… " + counted(lost, "later query", "later queries") + ", not kept");
  print_remarks(transcript.last_remarks(), verbose);
}

void Account::print(const ReportOptions& options) const {
  const auto& [ruling, transcript, cpu, advice] = judgement_;
  const bool accepted = judgement_.is_accepted();
  print_line(styled(accepted ? Style::good : Style::bad,
                    english(nullptr, title_of(ruling.verdict)) + ".") +
             " " + message());
  if (!advice.empty()) print_line(styled(Style::caution, "Hint:") + " " + advice);
  if (ruling.verdict == Verdict::compile_error) return;
  if (options.verbose || !accepted) print_turns(options.verbose);
  print_line("");
  print_fact("Test", test_.name);
  if (!cpu) return;
  print_fact("Queries", std::to_string(transcript.queries()));
  if (ruling.score) print_fact("Score", *ruling.score);
  print_fact("CPU time", seconds_text(*cpu));
}

void Account::write(JsonWriter& json, const ReportOptions& options) const {
  const auto& [ruling, transcript, cpu, advice] = judgement_;
  json.field("problem", brought::own_id)
      .field("verdict", name_of(ruling.verdict))
      .field("test", test_.name)
      .field("queries", transcript.queries());
  if (ruling.score) json.key("score").raw(*ruling.score);
  if (cpu) json.field("cpu_ms", std::chrono::round<std::chrono::milliseconds>(*cpu).count());
  if (!advice.empty()) json.field("hint", advice);

  const std::span<const brought::Turn> turns = transcript.turns();
  const auto write_piece = [&](std::size_t before, const std::string& text) {
    if (!text.empty())
      json.begin_object().field("game", 1).field("before", before).field("text", text).end();
  };
  json.key("stderr").begin_array();
  for (std::size_t index = 0; index < turns.size(); ++index)
    write_piece(index, turns[index].remarks.solution);
  write_piece(turns.size(), transcript.last_remarks());
  json.end().key("interactor_stderr").begin_array();
  for (std::size_t index = 0; index < turns.size(); ++index)
    write_piece(index + 1, turns[index].remarks.judge);
  embed_files(json.end(), options, files());
}

}  // namespace gridprobe::cli
