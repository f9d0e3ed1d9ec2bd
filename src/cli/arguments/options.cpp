// The only file that includes CLI11, which is slow to compile. It fills the option structs.

#include "cli/arguments/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <limits>

#include "cli/arguments/help.hpp"
#include "cli/arguments/quantities.hpp"
#include "cli/arguments/spelling.hpp"
#include "cli/io/console.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::cli {
namespace {

using Microseconds = std::chrono::microseconds;

/// Declares the arguments of one command.
class Arguments {
 public:
  Arguments(CLI::App& app, const CommandHelp& help)
      : command_(app.add_subcommand(help.name, help.summary)) {
    command_->footer(help.examples);
  }

  CLI::App& command() const { return *command_; }

  CLI::Option* flag(const char* name, bool& target, const char* about) const {
    return command_->add_flag_callback(name, [&target] { target = true; }, about);
  }

  /// `store` returns whether the text is as `expected` says.
  CLI::Option* value(const char* name, const char* kind, const char* about,
                     const std::string& expected,
                     const std::function<bool(const std::string&)>& store) const {
    const auto read = [=](const CLI::results_t& texts) {
      if (store(texts.back())) return true;
      throw CLI::ValidationError(std::string(name) + " takes " + expected + ", not “" +
                                 excerpt(texts.back()) + "”.");
    };
    return command_->add_option(name, read, about)->type_name(kind);
  }

  CLI::Option* text(const char* name, const char* kind, std::string& target,
                    const char* about) const {
    return value(name, kind, about, "a value",
                 [&target](const std::string& text) { return !(target = text).empty(); });
  }

  /// Decimal only: CLI11 itself would read 010 as 8, and let -1 wrap around.
  template <class Integer>
  void number(const char* name, const char* kind, auto& target, const char* about, Integer min = 0,
              Integer max = std::numeric_limits<Integer>::max()) const {
    value(name, kind, about,
          "a whole number from " + std::to_string(min) + " to " + std::to_string(max),
          [&target, min, max](const std::string& text) {
            const std::optional<Integer> number = parse_round_number<Integer>(text);
            // NOLINTNEXTLINE(bugprone-optional-value-conversion): only some targets are optional.
            if (number) target = *number;
            return number && min <= *number && *number <= max;
          });
  }

  void time(const char* name, std::optional<Microseconds>& target, const char* about) const {
    value(name, "SECONDS", about, "a time such as 2, 0.5 or 500ms",
          [&target](const std::string& text) { return (target = parse_time(text)).has_value(); });
  }

  CLI::Option* grid(std::string& target) const {
    return text("GRID", "", target,
                "A grid or test file, - for stdin, a saved run or a playground link");
  }

  void solver(std::string& target) const {
    text("--solver", "NAME", target, "A built-in solver (default: textbook)");
  }

  void base(std::string& target) const {
    text("--base", "URL", target, "Where links point (default: $GRIDPROBE_URL, else localhost)");
  }

 private:
  CLI::App* command_;
};

void declare_limits(const Arguments& add, PlayerOptions& options) {
  add.time("--time-limit", options.time_limit, "CPU time for the program (default: the contest's)");
  add.time("--wall-limit", options.wall_limit,
           "Time it may sleep or block (default: twice the time limit, plus 3)");
  add.value("--memory-limit", "MB", "Resident memory for the program (default: the contest's)",
            "a size such as 256, 256MB or 1GB", [&options](const std::string& text) {
              return (options.memory_limit = parse_megabytes(text)).has_value();
            });
}

void declare(const Arguments& add, PlayerOptions& options) {
  add.solver(options.solver);
  declare_limits(add, options);
}

void declare(const Arguments& add, BroughtOptions& options) {
  const char* const group = "Your own problem";
  for (CLI::Option* const option :
       {add.text("--interactor", "PROGRAM", options.interactor, "The judge, in place of PROBLEM"),
        add.flag("--testlib", options.testlib, "It follows testlib (default: told from its file)"),
        add.flag("--kattis", options.kattis, "It follows Kattis"),
        add.text("--checker", "PROGRAM", options.checker, "Reads what a testlib interactor wrote"),
        add.text("--validator", "PROGRAM", options.validator, "Checks each test first"),
        add.text("--generator", "'PROGRAM ARGS'", options.generator,
                 "Writes a test; {n} and {seed} are filled in"),
        add.text("--testlib-header", "FILE", options.testlib_header,
                 "Keep this testlib.h, for programs that lack it")}) {
    option->group(group);
  }
}

void declare(const Arguments& add, ReportOptions& options) {
  add.flag("--json", options.json, "Print one JSON object");
  add.flag("-v,--verbose", options.verbose, "Show every query, with the stderr before it");
  add.text("--transcript", "FILE", options.transcript,
           "Write the run as a Kattis .interaction file");
  add.text("--save", "FILE", options.save, "Write a saved run, which the playground opens");
  add.text("--replies", "FILE", options.replies,
           "Write the judge's lines, as input for a debugger");
  add.base(options.base);
}

void declare(const Arguments& add, GenOptions& options) {
  add.number<int>("-n,--n", "N", options.n, "The size (default: as in the playground)");
  add.number<int>("-m,--m", "M", options.m,
                  "The columns, where boards need not be square (default: N)");
  add.number<int>("--games", "COUNT", options.games, "The number of games (default: 1)");
  add.text("--family", "NAME", options.family, "The kind of grid (default: random)");
  add.number<std::uint64_t>("--seed", "S", options.seed, "The seed (default: 1)");
  add.number<int>("-k,--k", "K", options.k, "The problem's extra parameter, where it has one");
}

void declare(const Arguments& add, CheckOptions& options) { add.grid(options.grid)->required(); }

void declare(const Arguments& add, SolveOptions& options) { add.solver(options.solver); }

void declare(const Arguments& add, RunOptions& options) {
  add.grid(options.grid);
  declare(add, options.player);
  declare(add, options.report);
  add.flag("--link", options.link, "Print a link that replays the run, even if it is accepted");
}

void declare_search(const Arguments& add, StressOptions& options) {
  add.number<std::uint64_t>("--seed", "S", options.seed, "Chooses the grids (default: 1)");
  add.time("--time", options.time, "How long to search (default: 10, or until the largest n)");
  add.number<std::size_t>("--cases", "COUNT", options.cases, "Stop after this many runs", 1,
                          1'000'000'000);
  add.number<int>("--min-n", "N", options.min_n,
                  "Try, and shrink to, no grid with all sides shorter");
  add.number<int>("--max-n", "N", options.max_n, "The longest side to try");
  add.number<int>("-j,--jobs", "COUNT", options.jobs, "Runs at a time (default: one a core)", 1,
                  256);
}

void declare(const Arguments& add, TableOptions& options) {
  add.command().add_option("PROGRAM", options.programs,
                           "Files, quoted commands or solvers (default: the problem's own)");
  add.text("--tests", "FOLDER", options.tests, "The tests (default: the package's, else a search)");
  add.flag("--json", options.search.report.json, "Print one JSON object");
  add.text("--csv", "FILE", options.csv, "Write the table for a spreadsheet");
  add.text("--keep", "FOLDER", options.keep, "Write a few tests that fail every wrong program");
  declare_search(add, options.search);
  declare_limits(add, options.search.player);
  add.base(options.search.report.base);
}

void declare(const Arguments& add, StressOptions& options) {
  declare_search(add, options);
  add.flag("--afresh", options.afresh, "For your own problem: skip the failures found earlier");
  add.flag("--climb", options.climb, "Seek the grid of the largest size with the most queries");
  add.text("-o,--output", "FILE", options.output, "Write the failing grid, else the costliest");
  declare(add, options.player);
  declare(add, options.report);
}

void declare(const Arguments& add, LinkOptions& options) {
  add.grid(options.grid)->required();
  add.solver(options.solver);
  add.number<int>("--step", "STEP", options.step, "The query to open at");
  add.base(options.base);
}

void declare(const Arguments& add, InteractorOptions& options) {
  add.flag("--testlib", options.testlib, "ARGS are INPUT OUTPUT [ANSWER [REPORT]]");
  add.flag("--appes", options.appes, "Write REPORT as XML; testlib spells it -appes");
  add.flag("--kattis", options.kattis, "ARGS are INPUT ANSWER FEEDBACK_DIR");
  add.time("--wall-limit", options.wall_limit,
           "Reject a solution that is silent for this long (default: wait)");
  add.command().add_option("ARGS", options.arguments, "The files that the judging system passes");
}

/// Whether a command takes --interactor in place of PROBLEM.
template <class Options>
constexpr bool judges = std::same_as<Options, RunOptions> || std::same_as<Options, StressOptions> ||
                        std::same_as<Options, TableOptions>;

/// With an interactor, the word that was read as PROBLEM is the first of those that follow it.
template <class Options>
void shift_words(const std::string& word, Options& options) {
  if (word.empty()) return;
  if constexpr (std::same_as<Options, TableOptions>) {
    options.programs.insert(options.programs.begin(), word);
    return;
  } else if constexpr (std::same_as<Options, RunOptions>) {
    if (options.grid.empty()) {
      options.grid = word;
      return;
    }
  }
  throw CLI::ValidationError("Give PROBLEM or --interactor, not both.");
}

template <class Options>
void add_command(CLI::App& app, const CommandHelp& help, Invocation& invocation) {
  const Arguments add(app, help);
  const auto options = std::make_shared<Options>();
  add.text("PROBLEM", "", invocation.problem, "A name or number from gridprobe list, or a package")
      ->required(!judges<Options>);
  declare(add, *options);
  if constexpr (judges<Options>) declare(add, invocation.brought);
  add.command().callback([options, &invocation] {
    if (!invocation.brought.interactor.empty()) {
      shift_words(std::exchange(invocation.problem, {}), *options);
    } else if (invocation.problem.empty()) {
      throw CLI::RequiredError("PROBLEM");
    }
    invocation.options = *options;
  });
}

void add_picture_command(CLI::App& app, Invocation& invocation) {
  const Arguments add(app, picture_help);
  const auto options = std::make_shared<PictureOptions>();
  add.text("LINK", "", options->link, "A playground link, or a file with one or a saved run")
      ->required();
  add.text("-o,--output", "FILE", options->output, "The SVG file to write (default: stdout)");
  add.number<int>("--step", "STEP", options->step, "The query to show (default: the link's)");
  add.text("--strip", "STEPS", options->strip, "Several side by side, such as 1,4,last");
  add.number<int>("--width", "PIXELS", options->width, "(default: 640)", 160, 4096);
  add.command().callback([options, &invocation] { invocation.options = *options; });
}

void add_commands(CLI::App& app, Invocation& invocation) {
  Arguments(app, list_help)
      .flag("--json", std::get<ListOptions>(invocation.options).json, "Print one JSON object");
  add_command<GenOptions>(app, gen_help, invocation);
  add_command<CheckOptions>(app, check_help, invocation);
  add_command<SolveOptions>(app, solve_help, invocation);
  add_command<RunOptions>(app, run_help, invocation);
  add_command<StressOptions>(app, stress_help, invocation);
  add_command<TableOptions>(app, table_help, invocation);
  add_command<LinkOptions>(app, link_help, invocation);
  add_picture_command(app, invocation);
  add_command<InteractorOptions>(app, interactor_help, invocation);
}

bool takes_program(const CLI::App& command) {
  return command.get_option_no_throw("--transcript") != nullptr;
}

/// Why `word` has no place among the arguments of `scope`, which is a command or the whole app.
std::string explain_extra(const CLI::App& scope, const std::string& word) {
  const std::string shown = "“" + excerpt(word) + "”.";
  std::vector<std::string> names;
  if (word.size() > 1 && word.starts_with('-')) {
    for (const CLI::Option* const option : scope.get_options()) {
      for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    }
    return "There is no option " + shown + suggestion(word.substr(0, word.find('=')), names);
  }
  if (scope.get_parent() == nullptr) {
    for (const CLI::App* const command : scope.get_subcommands({})) {
      names.push_back(command->get_name());
    }
    return "There is no command " + shown + suggestion(word, names);
  }
  return "There is one argument too many: " + shown +
         (takes_program(scope) ? " Put -- before the program to judge." : "");
}

/// The command that was named, else the app itself.
const CLI::App& scope_of(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : *app.get_subcommands().front();
}

std::unexpected<int> bad_usage(const CLI::App& app, std::string message) {
  const CLI::App& scope = scope_of(app);
  // A stray word is the likelier cause of whatever else went wrong.
  for (const CLI::App* const level : {&scope, &app}) {
    if (const auto extra = level->remaining(); !extra.empty()) {
      message = explain_extra(*level, extra.front());
    }
  }
  warn(message + (message.ends_with('.') || message.ends_with('?') ? "" : "."));
  print_line("See gridprobe " + (&scope == &app ? "" : scope.get_name() + " ") + "--help.", stderr);
  return std::unexpected(exit_bad_input);
}

PlayerOptions* player_of(Invocation& invocation) {
  auto* const options = std::get_if<ProblemOptions>(&invocation.options);
  if (auto* const run = std::get_if<RunOptions>(options)) return &run->player;
  if (auto* const stress = std::get_if<StressOptions>(options)) return &stress->player;
  return nullptr;
}

}  // namespace

std::span<const std::string> without_validator_flags(std::span<const std::string> arguments) {
  if (arguments.empty() || arguments.front() != "interactor") return arguments;
  bool kattis = false;
  int missing = 4;  // PROBLEM INPUT ANSWER FEEDBACK_DIR
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    if (kattis && missing <= 0) return arguments.first(index);
    if (word == "--kattis") kattis = true;
    if (word == "--wall-limit") ++index;
    if (word == "-" || !word.starts_with('-')) --missing;
  }
  return arguments;
}

std::expected<Invocation, int> parse_arguments(std::span<const std::string> arguments) {
  Invocation invocation;
  CLI::App app(gridprobe_help.summary, gridprobe_help.name);
  app.get_formatter()->column_width(28);
  app.set_version_flag("--version", "gridprobe " GRIDPROBE_VERSION);
  app.require_subcommand(0, 1);
  add_commands(app, invocation);
  app.footer(gridprobe_help.examples);

  // What follows "--" is the program's, whatever it looks like. CLI11 takes the rest reversed.
  const auto dashes = std::ranges::find(arguments, "--");
  std::vector<std::string> own(std::make_reverse_iterator(dashes), arguments.rend());
  if (!own.empty() && own.back() == "help") {
    own.pop_back();
    own.insert(own.begin(), "--help");
  }
  if (!own.empty() && own.back() == "interactor") {
    std::ranges::replace_if(
        own, [](const std::string& word) { return word == "-appes" || word == "-APPES"; },
        std::string("--appes"));
  }
  try {
    app.parse(own);
  } catch (const CLI::Success& request) {
    return std::unexpected(app.exit(request));
  } catch (const CLI::ParseError& error) {
    return bad_usage(app, error.what());
  }
  if (app.get_subcommands().empty()) {
    print(app.help(), stderr);
    return std::unexpected(exit_bad_input);
  }

  if (dashes == arguments.end()) return invocation;
  PlayerOptions* const player = player_of(invocation);
  if (player == nullptr) return bad_usage(app, "Only run and stress take a program after --.");
  player->command.assign(dashes + 1, arguments.end());
  if (player->command.empty()) return bad_usage(app, "Name the program to judge after --.");
  if (!player->solver.empty()) return bad_usage(app, "Give --solver or a program, not both.");
  return invocation;
}

}  // namespace gridprobe::cli
