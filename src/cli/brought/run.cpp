#include <algorithm>

#include "cli/brought/account.hpp"
#include "cli/brought/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/links.hpp"
#include "cli/judging/language.hpp"

namespace gridprobe::cli {
namespace {

/// The tests that have been played, in order.
struct Series {
  struct Line {
    std::string name;
    Verdict verdict;
    int queries;
    std::optional<std::string> score;
  };
  std::vector<Line> lines;
  std::size_t total = 0;

  void print_facts() const {
    if (total == 1) return;
    const Line& costliest = *std::ranges::max_element(lines, {}, &Line::queries);
    const auto passed = std::ranges::count(lines, Verdict::accepted, &Line::verdict);
    print_fact("Passed", std::to_string(passed) + " of " + counted(total, "test", "tests") +
                             (lines.size() < total ? "; the rest were not run" : ""));
    if (std::cmp_equal(passed, total))
      print_fact("Costliest",
                 costliest.name + ", with " + counted(costliest.queries, "query", "queries"));
  }

  void write(JsonWriter& json) const {
    json.key("tests").begin_array();
    for (const auto& [name, verdict, queries, score] : lines) {
      json.begin_object()
          .field("name", name)
          .field("verdict", name_of(verdict))
          .field("queries", queries);
      if (score) json.key("score").raw(*score);
      json.end();
    }
    json.end();
  }
};

void report(const Account& account, const Series& series, const RunOptions& options) {
  const Verdict verdict = series.lines.back().verdict;
  const bool wants_link =
      options.link || (verdict != Verdict::accepted && verdict != Verdict::compile_error);
  const std::string link = wants_link ? account.link(options.report.base) : "";
  if (options.report.json) {
    JsonWriter json;
    account.write(json.begin_object(), options.report);
    series.write(json.field("message", account.message()));
    if (!link.empty()) json.field("link", link);
    return print_line(json.end().text());
  }
  account.print(options.report);
  if (verdict == Verdict::compile_error) return;
  series.print_facts();
  if (!options.report.replies.empty() && !options.player.command.empty()) {
    print_fact("Debug", debug_command("", options.player.command, options.report.replies));
  }
  if (options.link && !link.empty()) {
    print_fact("Replay", link);
    warn_if_long(link);
  } else if (wants_link) {
    print_replay(link, options.report, account.files().saved_run);
  }
}

}  // namespace

Result<int> execute(Court& court, const RunOptions& options) {
  Result<std::vector<TestData>> tests = court.tests(options.grid);
  if (!tests) return std::unexpected(tests.error());
  if (tests->empty())
    return complaint("There is no test to run on. Name a file, or search with gridprobe stress.");
  const Result<Entrant> entrant = entrant_for(court, options.player);
  if (!entrant) return std::unexpected(entrant.error());

  if (options.player.command.empty())
    warn("With no program after --, " + entrant->name + " plays.");

  Series series{.total = tests->size()};
  Result<Judgement> judgement = Judgement{};
  StatusLine status;
  while (judgement->is_accepted() && series.lines.size() < series.total) {
    TestData& test = (*tests)[series.lines.size()];
    status.show("Test " + printable(test.name));
    if (auto vetted = court.vet(test); !vetted) return std::unexpected(vetted.error());
    judgement = court.judge(*entrant, test);
    if (!judgement) return std::unexpected(judgement.error());
    const brought::Ruling& ruling = judgement->ruling;
    series.lines.push_back(
        {test.name, ruling.verdict, judgement->transcript.queries(), ruling.score});
  }
  status.clear();

  const Account account(court, *entrant, (*tests)[series.lines.size() - 1], *judgement);
  if (!takes_stdout(options.report)) report(account, series, options);
  if (auto written = write_files(options.report, account.files()); !written)
    return std::unexpected(written.error());
  return account.exit_status();
}

}  // namespace gridprobe::cli
