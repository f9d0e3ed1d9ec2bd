#include <algorithm>
#include <climits>
#include <string>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/links.hpp"
#include "cli/io/report.hpp"
#include "cli/judging/player.hpp"
#include "cli/judging/search.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/test_file.hpp"
#include "core/stress/plan.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

std::string n_text(int n) { return "n = " + std::to_string(n); }

std::string row_text(const Tally::Row& row) {
  return std::to_string(row.queries) + " of " + std::to_string(row.limit) + " at " + n_text(row.n);
}

std::string gen_command(const Problem& problem, const Recipe& recipe) {
  return "gridprobe gen " + std::string(problem.id) + " --n " + std::to_string(recipe.n) +
         (recipe.m ? " --m " + std::to_string(*recipe.m) : "") + " --family " +
         std::string(recipe.family->name) + " --seed " + std::to_string(recipe.seed) +
         (recipe.k ? " --k " + std::to_string(*recipe.k) : "");
}

/// What to say of failures that did not repeat, where something explains them.
std::string dismissal_advice(const Dismissals& dismissals, const StressOptions& options) {
  if (dismissals.count == 0 || dismissals.unsteady) return "";
  const std::string fact = counted(dismissals.count, "failure", "failures") +
                           " did not repeat when the program ran again alone, and did not count. ";
  if (dismissals.time_limits < dismissals.count) {
    return fact +
           "Runs side by side share one folder: if the program writes a file, use -j 1. If it "
           "does not, look for random numbers, clocks or uninitialised memory.";
  }
  return fact + "The program is near the time limit, or the machine is busy" +
         (options.jobs == 1 ? "." : "; -j 1 runs one case at a time.");
}

/// Tells what a search found.
class Summary {
 public:
  Summary(const Scene& scene, const Searched& searched, const StressOptions& options)
      : problem_(*scene.problem),
        scene_(scene),
        searched_(searched),
        findings_(searched.findings),
        options_(options) {}

  void print_json() const {
    JsonWriter json;
    write_run(json.begin_object(), scene_, searched_.played, options_.report);
    json.field("message", stopped_short() ? message() + " " + untried_text() : message())
        .field("tested", findings_.tested)
        .field("largest_n", findings_.largest_n)
        .field("interrupted", searched_.interrupted)
        .field("tiny_tested", findings_.tiny_tested)
        .field("tiny_total", findings_.tiny_total)
        .field("seed", options_.seed)
        .field("repeatable", is_repeatable())
        .field("dismissed", findings_.dismissals.count);
    if (passed()) {
      json.key("worst").begin_array();
      for (const Tally::Row& row : findings_.tally.rows()) {
        json.begin_object().field("n", row.n).field("queries", row.queries);
        json.field("limit", row.limit).field("games", row.games).end();
      }
      json.end();
    } else {
      json.field("found_n", is_unsteady() ? largest_n(searched_.input) : findings_.found_n)
          .field("shrunk_fully", findings_.shrunk_fully)
          .field("smallest", findings_.smallest)
          .field("unsteady", is_unsteady());
    }
    if (!passed() || options_.climb) {
      json.field("grid", grid_text());
      if (const std::string url = link(); !url.empty()) json.field("link", url);
    }
    print_line(json.end().text());
  }

  void print_success() const {
    print_line((searched_.interrupted ? styled(Style::caution, "Interrupted.")
                                      : styled(Style::good, "Accepted.")) +
               " " + message());
    if (stopped_short()) print_line(styled(Style::caution, "Warning:") + " " + untried_text());
    if (const std::string& advice = searched_.played.advice; !advice.empty()) {
      print_line(styled(Style::caution, "Hint:") + " " + advice);
    }
    print_line("");
    const Tally& tally = findings_.tally;
    print_fact("Queries", "at most " + row_text(tally.most_queries()));
    if (&tally.nearest_to_limit() != &tally.most_queries()) {
      print_fact("Tightest", row_text(tally.nearest_to_limit()));
    }
    print_fact("Tested", effort_text());
    if (findings_.tiny_total > 0) print_fact("Tiny", tiny_text());
    if (scene_.recipe) {
      print_fact("Costliest", gen_command(problem_, *scene_.recipe));
    } else if (options_.output.empty()) {
      const std::string url = link();
      print_fact("Costliest",
                 is_short(url) ? url : "too large for a link; --output FILE writes that grid");
    }
    if (!options_.output.empty()) print_fact("Grid", shell_word(options_.output));
  }

  void print_failure() const {
    print_run(scene_, searched_.played, options_.report);
    if (verdict_of(searched_.played.run) == Verdict::compile_error) return;
    if (searched_.difference) print_fact("Rerun", rerun_text());
    print_fact("Tested", effort_text());
    print_fact("Size", shrink_text());
    print_replay(link(), options_.report, [&] { return write_saved_run(scene_); });
    print_debugging(problem_, searched_.played.run, options_.player, options_.report);

    print_test("Grid", grid_text(), options_.output);
  }

  std::string grid_text() const { return write_test(problem_, scene_.grids); }

 private:
  bool passed() const { return is_accepted(searched_.played.run); }
  bool is_unsteady() const { return !passed() && !findings_.failure; }
  bool is_repeatable() const {
    const Dismissals& dismissals = findings_.dismissals;
    return !searched_.difference && (!passed() || dismissals.count == dismissals.time_limits);
  }
  bool stopped_short() const { return passed() && findings_.largest_n < findings_.target_n; }
  std::string link() const { return link_to(scene_, options_.report.base); }

  std::string message() const {
    const std::string verdict = passed()
                                    ? "No failure in " + counted(findings_.tested, "run", "runs") +
                                          ", up to " + n_text(findings_.largest_n) + "."
                                    : english(&problem_, searched_.played.run.outcome()->message);
    return searched_.difference ? verdict + " " + rerun_text() : verdict;
  }

  std::string untried_text() const {
    const int first = findings_.largest_n + problem_.sizes.step;
    const std::string sizes = first == findings_.target_n
                                  ? "The size " + n_text(first) + " was"
                                  : "The sizes from " + n_text(first) + " to " +
                                        std::to_string(findings_.target_n) + " were";
    const bool was_limited = !searched_.interrupted && (options_.time || options_.cases);
    return sizes + " never tried." +
           (was_limited ? " Without --time and --cases, the search reaches the largest." : "");
  }

  std::string rerun_text() const {
    const Moment moment = *searched_.difference;
    return "The program behaved differently on a rerun, from step " + std::to_string(moment.step) +
           (moment.game > 1 ? " of game " + std::to_string(moment.game) : "") +
           ": look for random numbers, clocks or uninitialised memory.";
  }

  std::string effort_text() const {
    return counted(findings_.tested, "run", "runs") + " in " + seconds_text(searched_.elapsed) +
           ", with seed " + std::to_string(options_.seed);
  }

  std::string tiny_text() const {
    const std::string all = counted(findings_.tiny_total, "grid", "grids") + " up to " +
                            n_text(std::min(problem_.sizes.tiny, options_.max_n.value_or(INT_MAX)));
    if (findings_.tiny_tested == findings_.tiny_total) return "all " + all;
    return std::to_string(findings_.tiny_tested) + " of the " + all + "; a longer search tries all";
  }

  std::string shrink_text() const {
    const std::size_t games = findings_.found_games;
    const int n = scene_.grids.back().size().longer_side();
    std::string text = size_text(problem_, scene_.grids.back().size());
    if (is_unsteady()) return text + "; not shrunk, since the failure did not repeat";
    if (games > 1) {
      text =
          counted(scene_.grids.size(), "game", "games") + ", found with " + std::to_string(games);
    } else if (n < findings_.found_n) {
      text += ", shrunk from " + std::to_string(findings_.found_n);
    }
    if (!findings_.shrunk_fully) return text + "; a longer --time may shrink it more";
    if (n == problem_.sizes.min || scene_.grids.size() > 1) return text;
    if (n - problem_.sizes.step < options_.min_n.value_or(0)) {
      return text + "; the least that --min-n allows";
    }
    if (findings_.smallest) {
      return text + (problem_.sizes.square() ? "; every smaller grid passes"
                                             : "; every grid with shorter sides passes");
    }
    return text + (problem_.sizes.sparse() || options_.min_n
                       ? "; samples of smaller sizes did not fail this way"
                       : "; samples of every smaller size did not fail this way");
  }

  const Problem& problem_;
  const Scene& scene_;
  const Searched& searched_;
  const Findings& findings_;
  const StressOptions& options_;
};

}  // namespace

Result<int> execute(const Problem& problem, const StressOptions& options) {
  if (const auto checked = check_sizes(problem.sizes, options); !checked) {
    return std::unexpected(checked.error());
  }
  if (const auto checked = check_outputs(options.files(), options.player.command); !checked) {
    return std::unexpected(checked.error());
  }
  const std::unique_ptr<Launcher> launcher = Launcher::create();
  const Result<Player> player = Player::create(problem, options.player, *launcher);
  if (!player) return std::unexpected(player.error());
  Result<Searched> searched = search(problem, *player, options);
  if (!searched) return std::unexpected(searched.error());
  std::string& advice = searched->played.advice;
  advice =
      std::string(trim(advice + " " + dismissal_advice(searched->findings.dismissals, options)));

  const Run& run = searched->played.run;
  Scene scene{
      .problem = &problem, .grids = searched->input.grids, .recipe = searched->input.recipe};
  player->cast_in(scene, run);
  open_at_verdict(scene, run);

  const Summary summary(scene, *searched, options);
  if (options.report.json) {
    summary.print_json();
  } else if (!takes_stdout(options.report) && options.output != "-") {
    is_accepted(run) ? summary.print_success() : summary.print_failure();
  }
  Result<void> written = write_files(options.report, files_of(scene, run));
  if (written && !options.output.empty() && !(options.report.json && options.output == "-")) {
    written = write_file(options.output, summary.grid_text());
  }
  if (!written) return std::unexpected(written.error());
  return is_accepted(run) ? exit_done : exit_solution_failed;
}

}  // namespace gridprobe::cli
