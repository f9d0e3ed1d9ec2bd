#include "cli/brought/account.hpp"
#include "cli/brought/commands.hpp"
#include "cli/brought/hunting.hpp"
#include "cli/io/console.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

/// Tells what a hunt found.
class Tidings {
 public:
  Tidings(const Hunted& hunted, const Account& account, const StressOptions& options)
      : hunted_(hunted),
        bag_(hunted.bag),
        found_(hunted.specimen),
        account_(account),
        options_(options) {}

  void print_json() const {
    JsonWriter json;
    account_.write(json.begin_object(), options_.report);
    json.field("message", passed() ? success_text() : account_.message())
        .field("n", found_.draw.n)
        .field("tested", bag_.tested)
        .field("largest_n", bag_.largest_n)
        .field("interrupted", hunted_.interrupted)
        .field("seed", options_.seed);
    wire::write(json.key("skipped_sizes"), bag_.skipped_sizes);
    if (bag_.failure) {
      json.field("found_n", bag_.found_n)
          .field("shrunk_fully", bag_.shrunk_fully)
          .field("earlier", hunted_.is_old);
    }
    if (!passed()) {
      json.field("grid", found_.test.input);
      if (const std::string link = account_.link(options_.report.base); !link.empty())
        json.field("link", link);
    }
    print_line(json.end().text());
  }

  void print() const {
    if (passed()) {
      print_line((hunted_.interrupted ? styled(Style::caution, "Interrupted.")
                                      : styled(Style::good, "Accepted.")) +
                 " " + success_text() + "\n");
      print_fact("Queries", "at most " + std::to_string(found_.judgement.transcript.queries()));
      print_fact("Costliest", found_.test.name);
    } else {
      account_.print(options_.report);
      if (found_.judgement.ruling.verdict == Verdict::compile_error) return;
    }
    print_fact("Tested", counted(bag_.tested, "run", "runs") + " in " +
                             seconds_text(hunted_.elapsed) + ", with seed " +
                             std::to_string(options_.seed));
    if (!bag_.skipped_sizes.empty()) print_fact("Skipped", skipped_text());
    if (passed()) return;
    if (account_.exit_status() == exit_solution_failed) print_fact("Size", shrink_text());
    if (found_.judgement.cpu)
      print_replay(account_.link(options_.report.base), options_.report,
                   account_.files().saved_run);
    if (!found_.test.input.empty()) print_test("Input", found_.test.input, options_.output);
  }

 private:
  bool passed() const { return found_.judgement.is_accepted(); }

  std::string success_text() const {
    return "No failure in " + counted(bag_.tested, "run", "runs") +
           (bag_.largest_n > 0 ? ", up to n = " + std::to_string(bag_.largest_n) : "") + ".";
  }

  std::string skipped_text() const {
    std::vector<std::string> sizes;
    sizes.reserve(bag_.skipped_sizes.size());
    for (const int n : bag_.skipped_sizes) sizes.push_back(std::to_string(n));
    return "n = " + join(sizes, ", ") + ", where the generator or the validator refused every test";
  }

  std::string shrink_text() const {
    const int n = found_.draw.n;
    std::string text =
        n > 0 ? "n = " + std::to_string(n) : counted(found_.test.input.size(), "byte", "bytes");
    if (n < bag_.found_n) text += ", shrunk from " + std::to_string(bag_.found_n);
    if (hunted_.is_old) text += "; an earlier search's failure failed again";
    return text + (bag_.shrunk_fully ? "; no sample that is smaller failed"
                                     : "; a longer --time may shrink it more");
  }

  const Hunted& hunted_;
  const brought::Bag& bag_;
  const Specimen& found_;
  const Account& account_;
  const StressOptions& options_;
};

}  // namespace

Result<int> execute(Court& court, const StressOptions& options) {
  const Result<Entrant> entrant = entrant_for(court, options.player);
  if (!entrant) return std::unexpected(entrant.error());
  const Result<Hunted> hunted = hunt(court, *entrant, options);
  if (!hunted) return std::unexpected(hunted.error());

  const Specimen& found = hunted->specimen;
  const Account account(court, *entrant, found.test, found.judgement);
  const Tidings tidings(*hunted, account, options);
  if (options.report.json) {
    tidings.print_json();
  } else if (!takes_stdout(options.report) && options.output != "-") {
    tidings.print();
  }
  Result<void> written = write_files(options.report, account.files());
  if (written && !options.output.empty() && !(options.report.json && options.output == "-")) {
    written = write_file(options.output, found.test.input);
  }
  if (!written) return std::unexpected(written.error());
  return account.exit_status();
}

}  // namespace gridprobe::cli
