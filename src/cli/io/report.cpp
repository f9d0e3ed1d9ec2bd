#include "cli/io/report.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/links.hpp"
#include "cli/judging/language.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/play/script.hpp"
#include "core/stress/trial.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

/// Without --verbose.
constexpr std::size_t last_remark_lines = 12;

constexpr std::size_t max_line = 200;

/// The file that the user asked for, else a temporary one: a result must not be lost.
std::string file_with(const std::string& asked, std::string_view extension,
                      std::string_view bytes) {
  const Result<std::string> path = asked.empty() ? write_temporary_file(extension, bytes) : asked;
  return path ? shell_word(*path) : english(nullptr, path.error());
}

int limit_of(const Problem& problem, const Game& game) {
  return problem.rules->query_limit(game.size);
}

std::string exchange_text(const Protocol& protocol, const Exchange& exchange, bool verbose) {
  const std::size_t limit = verbose ? std::string::npos : max_line / 2;
  const std::string query = excerpt(protocol.write(exchange.query), limit);
  const std::string reply = excerpt(protocol.write(exchange.reply), limit);
  if (reply.empty()) return exchange.reply ? query : styled(Style::bad, query);
  return query + "  →  " + styled(exchange.reply ? Style::strong : Style::bad, reply);
}

void print_game(const Protocol& protocol, const Game& game, bool verbose) {
  const int first = verbose ? 0 : std::max(game.queries() - last_queries, 0);
  if (first > 0) print_move("", "… " + counted(first, "earlier query", "earlier queries"));
  for (int index = first; index < game.queries(); ++index) {
    const Exchange& exchange = game.exchanges[static_cast<std::size_t>(index)];
    print_remarks(exchange.remarks, verbose);
    print_move(std::to_string(index + 1), exchange_text(protocol, exchange, verbose));
  }
  print_remarks(game.last_remarks, verbose);
  if (game.answer) {
    print_move("answer", protocol.quote(*game.answer, verbose ? std::string::npos : max_line));
  }
}

bool has_moves(const Game& game) {
  return game.queries() > 0 || game.answer || !trim(game.last_remarks).empty();
}

void print_games(const Scene& scene, const Run& run, bool verbose) {
  if (!verbose && (is_accepted(run) || !has_moves(run.games.back()))) return;
  for (std::size_t index = verbose ? 0 : run.games.size() - 1; index < run.games.size(); ++index) {
    const Game& game = run.games[index];
    print_line("");
    if (scene.grids.size() > 1) {
      print_line("  Game " + std::to_string(index + 1) + ", " +
                 size_text(*scene.problem, game.size));
    }
    print_game(scene.problem->protocol, game, verbose);
  }
}

std::string all_won(const Problem& problem, std::size_t games) {
  const std::string count = std::to_string(games);
  return problem.protocol.has_answer() ? "The answers of all " + count + " games are right."
                                       : "All " + count + " games are won.";
}

void write_game(JsonWriter& json, const Problem& problem, const Game& game) {
  json.field("n", game.size.rows)
      .field("m", game.size.cols)
      .field("queries", game.queries())
      .field("limit", limit_of(problem, game));
}

/// Each piece of stderr, with the number of the query that it came before.
void write_remarks(JsonWriter& json, const Run& run) {
  json.key("stderr").begin_array();
  for (std::size_t index = 0; index < run.games.size(); ++index) {
    int number = 0;
    const auto write = [&](const std::string& remarks) {
      ++number;
      if (remarks.empty()) return;
      json.begin_object().field("game", index + 1).field("before", number);
      json.field("text", remarks).end();
    };
    for (const Exchange& exchange : run.games[index].exchanges) write(exchange.remarks);
    write(run.games[index].last_remarks);
  }
  json.end();
}

}  // namespace

void print_remarks(std::string_view remarks, bool verbose, std::string_view label) {
  const std::string margin = "  " + padded(label, 8);
  if (trim(remarks).empty()) return;
  const auto lines = split(remarks.substr(0, remarks.find_last_not_of("\r\n") + 1), '\n');
  const std::size_t shown = verbose ? lines.size() : std::min(lines.size(), last_remark_lines);
  if (shown < lines.size()) print_line(styled(Style::faint, margin + "…"));
  for (const std::string_view line : std::span(lines).last(shown)) {
    std::string plain(line.substr(0, line.find_last_not_of('\r') + 1));
    std::ranges::replace(plain, '\t', ' ');
    print_line(styled(Style::faint, margin + excerpt(plain, max_line)));
  }
}

void print_move(const std::string& label, const std::string& text) {
  print_line(std::string(8 - std::min<std::size_t>(label.size(), 8), ' ') +
             styled(Style::faint, label) + "  " + text);
}

void print_test(std::string_view label, const std::string& text, const std::string& file) {
  // A test of more lines would push the verdict off the screen.
  constexpr int max_lines = 52;
  constexpr std::size_t max_bytes = 4096;
  const bool fits = std::ranges::count(text, '\n') <= max_lines && text.size() <= max_bytes;
  if (!fits || !file.empty()) print_fact(label, file_with(file, ".txt", text));
  if (!fits) return;
  print_line("");
  for (std::string_view rest = text; !rest.empty();) print_line(printable(take_until(rest, '\n')));
}

void print_replay(const std::string& link, const ReportOptions& options,
                  const std::function<std::string()>& saved_run) {
  print_fact("Replay", is_short(link) ? link
                                      : "The link is too long; drop this file on the playground: " +
                                            file_with(options.save, ".json", saved_run()));
}

void open_at_verdict(Scene& scene, const Run& run) {
  const Moment moment = is_accepted(run) ? Moment{} : decisive_moment(run);
  scene.game = moment.game;
  scene.step = moment.step;
}

std::string size_text(const Problem& problem, Size size) {
  const std::string n = "n = " + std::to_string(size.rows);
  return problem.sizes.square() ? n : n + ", m = " + std::to_string(size.cols);
}

void print_fact(std::string_view label, std::string_view value) {
  print_line("  " + styled(Style::faint, padded(label, 10)) + printable(value));
}

void print_run(const Scene& scene, const Played& played, const ReportOptions& options) {
  const Problem& problem = *scene.problem;
  const Outcome& outcome = *played.run.outcome();
  const bool accepted = is_accepted(played.run);
  const std::string title = english(&problem, title_of(outcome.verdict));
  // The last game's own message would leave the others out.
  const std::string message = accepted && scene.grids.size() > 1
                                  ? all_won(problem, scene.grids.size())
                                  : english(&problem, outcome.message);
  print_line(styled(accepted ? Style::good : Style::bad, title + ".") + " " + message);
  if (!played.advice.empty()) print_line(styled(Style::caution, "Hint:") + " " + played.advice);
  if (played.run.directives_cut) {
    print_line(styled(Style::caution, "Note:") + " " + english(&problem, cut_notice()));
  }
  if (outcome.verdict == Verdict::compile_error) return;
  print_games(scene, played.run, options.verbose);

  print_line("");
  const Game& game = accepted ? played.run.costliest() : played.run.games.back();
  print_fact("Queries", std::to_string(game.queries()) + " of " +
                            std::to_string(limit_of(problem, game)) + " at " +
                            size_text(problem, game.size));
  if (played.cpu) print_fact("CPU time", seconds_text(*played.cpu));
  const std::string contest = english(&problem, contest_title_of(outcome.verdict));
  if (!accepted && !contest.empty()) {
    print_fact("Contest", contest + " (" + english(&problem, "source") + ")");
  }
}

void print_debugging(const Problem& problem, const Run& run, const PlayerOptions& player,
                     const ReportOptions& options) {
  if (player.command.empty() || verdict_of(run) == Verdict::compile_error) return;
  if (!options.replies.empty()) {
    print_fact("Debug", debug_command(problem.budget.macro, player.command, options.replies));
  } else if (!is_accepted(run)) {
    print_fact("Debug", "--replies FILE writes the judge's lines, to replay this in a debugger.");
  }
}

void write_run(JsonWriter& json, const Scene& scene, const Played& played,
               const ReportOptions& options) {
  const Problem& problem = *scene.problem;
  const Run& run = played.run;
  json.field("problem", problem.id)
      .field("verdict", name_of(verdict_of(run)))
      .field("contest_verdict", english(&problem, contest_title_of(verdict_of(run))));
  write_game(json, problem, run.games.back());
  json.key("games").begin_array();
  for (const Game& game : run.games) {
    write_game(json.begin_object(), problem, game);
    json.end();
  }
  json.end();
  if (played.cpu) {
    json.field("cpu_ms", std::chrono::round<std::chrono::milliseconds>(*played.cpu).count());
    write_remarks(json, run);
  }
  if (!played.advice.empty()) json.field("hint", played.advice);
  if (run.directives_cut) json.field("directives_cut", true);
  embed_files(json, options, files_of(scene, run));
}

RunFiles files_of(const Scene& scene, const Run& run) {
  const std::size_t games = scene.grids.size();
  return {.transcript = [&, games] { return write_interaction(*scene.problem, run, games); },
          .replies = [&, games] { return write_replies(*scene.problem, run, games); },
          .saved_run = [&] { return write_saved_run(scene); }};
}

void embed_files(JsonWriter& json, const ReportOptions& options, const RunFiles& files) {
  if (options.transcript == "-") json.field("transcript", files.transcript());
  if (options.replies == "-") json.field("replies", files.replies());
  if (options.save == "-") json.key("saved_run").raw(trim(files.saved_run()));
}

Result<void> write_files(const ReportOptions& options, const RunFiles& files) {
  for (const auto& [path, make] :
       {std::pair(options.transcript, files.transcript), std::pair(options.replies, files.replies),
        std::pair(options.save, files.saved_run)}) {
    if (path.empty() || (options.json && path == "-")) continue;
    if (auto written = write_file(path, make()); !written) return written;
  }
  return {};
}

bool takes_stdout(const ReportOptions& options) {
  return !options.json && std::ranges::count(options.files(), "-") > 0;
}

}  // namespace gridprobe::cli
