#include "brought/calls.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "brought/package/publishing.hpp"
#include "brought/package/zip.hpp"
#include "brought/run/ruling.hpp"
#include "brought/search/table.hpp"
#include "core/words/strings.hpp"

namespace gridprobe::brought {
namespace {

Result<void> translate(Studio& studio, const std::vector<std::string>& catalogues) {
  studio.catalog = Catalog::english();
  for (const std::string& file : catalogues) studio.catalog.add(file);
  return {};
}

// Packages.

/// A file in the module's memory, until the next call that unzips.
struct Unzipped {
  std::string path;
  std::uintptr_t address = 0;
  std::size_t size = 0;
  GRIDPROBE_FIELDS(path, address, size)
};

Result<std::vector<Unzipped>> unzip(Studio& studio, wire::Bytes zip) {
  Result<Files> files = read_zip(zip.view);
  if (!files) return std::unexpected(files.error());
  studio.unzipped = std::move(*files);
  std::vector<Unzipped> list;
  for (const auto& [path, bytes] : studio.unzipped) {
    list.push_back({path, reinterpret_cast<std::uintptr_t>(bytes.data()), bytes.size()});
  }
  return list;
}

struct Listed {
  std::string path;
  std::uint64_t size = 0;
  GRIDPROBE_FIELDS(path, size)
};

/// The path in a package of each file that is brought, or null for litter.
Result<std::vector<std::optional<std::string>>> admit(const Studio& /*studio*/,
                                                      const std::vector<Listed>& files) {
  std::vector<std::optional<std::string>> paths;
  std::uint64_t bytes = 0;
  Files admitted;
  for (const auto& [given, size] : files) {
    const Result<std::string> path = inside_path(given);
    if (!path) return std::unexpected(path.error());
    if (!paths.emplace_back(is_litter(*path) ? std::nullopt : std::optional(*path))) continue;
    admitted.emplace(*path, "");
    if (const auto fits = check_extent(admitted.size(), bytes += size); !fits)
      return std::unexpected(fits.error());
  }
  const std::size_t wrapper = wrapper_of(admitted).size();
  for (std::optional<std::string>& path : paths) {
    if (path) path->erase(0, wrapper);
  }
  return paths;
}

Files files_of(std::span<const SourceFile> list) {
  Files files;
  for (const auto& [path, text] : list) files.emplace(path, text);
  return files;
}

Result<Package> package_of(const Studio& /*studio*/, const std::vector<SourceFile>& files) {
  return read_package(files_of(files));
}

struct Edition {
  std::vector<SourceFile> files;
  std::string title;
  std::string uuid;
  GRIDPROBE_FIELDS(files, title, uuid)
};

Result<std::vector<Placement>> publish(const Studio& /*studio*/, const Edition& edition) {
  const Files files = files_of(edition.files);
  const Result<Package> package = read_package(files);
  if (!package) return std::unexpected(package.error());
  return for_publishing(files, *package, edition.title, edition.uuid);
}

std::string settings_text(const Studio& /*studio*/, const Settings& settings) {
  return write_settings(settings);
}

std::string test_text(const Studio& /*studio*/, wire::Bytes bytes) {
  return clean_test(bytes.view);
}

// Runs.

struct Arrangements {
  Scratch scratch;
  std::vector<std::string> arguments;
  int judges_milliseconds = 0;
  std::vector<int> approvals = {};  ///< The exit codes of an interactor that has no objection.
  int output_megabytes = max_output_megabytes;
  GRIDPROBE_FIELDS(scratch, arguments, judges_milliseconds, approvals, output_megabytes)
};

Arrangements arrangements(const Studio& /*studio*/, const Settings& settings) {
  const Scratch scratch = Scratch::in("/run/");
  Arrangements made{scratch, scratch.arguments(settings.convention),
                    judges_milliseconds(settings.milliseconds)};
  for (int status = 0; status <= UINT8_MAX; ++status) {
    if (approves(settings.convention, {Ending::Cause::exited, status}))
      made.approvals.push_back(status);
  }
  return made;
}

/// One program's end, or a bout's, with all that was written.
struct Witnessed {
  Convention convention = {};
  Bout bout;
  /// For each write: 0 to 3 for the stdout and stderr of the judge and then of the solution, its
  /// length in four bytes, and itself.
  wire::Bytes log;
  GRIDPROBE_FIELDS(convention, bout, log)

  Transcript transcript() const {
    Transcript heard;
    for (std::string_view rest = log.view; rest.size() > sizeof(std::uint32_t);) {
      const Side side = rest.front() < 2 ? Side::judge : Side::solution;
      std::uint32_t length = 0;
      std::memcpy(&length, rest.data() + 1, sizeof length);
      const std::string_view bytes = rest.substr(1 + sizeof length, length);
      rest.front() % 2 == 0 ? heard.hear(side, bytes) : heard.overhear(side, bytes);
      rest.remove_prefix(1 + sizeof length + bytes.size());
    }
    heard.end(Side::judge);
    heard.end(Side::solution);
    return heard;
  }
};

/// A `Ruling` in words.
struct Pronounced {
  Verdict verdict = {};
  std::string message;
  std::optional<std::string> score;
  GRIDPROBE_FIELDS(verdict, message, score)

  static Pronounced of(const Studio& studio, const Ruling& ruling) {
    return {ruling.verdict, studio.say(ruling.message), ruling.score};
  }
};

struct Judged {
  Pronounced ruling;
  std::string transcript;
  int queries = 0;
  GRIDPROBE_FIELDS(ruling, transcript, queries)
};

Judged judge_bout(const Studio& studio, Witnessed seen) {
  const Transcript transcript = seen.transcript();
  seen.bout.judge.last_words = transcript.last_words(Side::judge);
  return {Pronounced::of(studio, rule_on(seen.convention, seen.bout, transcript)),
          write_transcript(transcript, Remarks::all), transcript.queries()};
}

enum class Role : std::uint8_t { generator, validator, strict_validator, checker };
constexpr auto role_names =
    std::to_array<std::string_view>({"generator", "validator", "strict-validator", "checker"});
constexpr Names names_of(Role /*any*/) { return role_names; }

struct Performance {
  Role role = {};
  Finish finish;
  std::optional<Pronounced> interactors;  ///< For a checker.
  GRIDPROBE_FIELDS(role, finish, interactors)
};

/// Absent where a generator or a validator has done its part.
std::optional<Pronounced> judge_solo(const Studio& studio, const Performance& performance) {
  const auto& [role, finish, interactors] = performance;
  const auto [verdict, message, score] = interactors.value_or(Pronounced());
  const std::optional<Ruling> ruling =
      role == Role::generator ? rule_on_generator(finish)
      : role == Role::checker ? rule_on_checker(finish, {verdict, Text::verbatim(message), score})
                              : rule_on_validator(finish, role == Role::strict_validator);
  return ruling ? std::optional(Pronounced::of(studio, *ruling)) : std::nullopt;
}

// Replays.

struct Overview {
  int last_step = 0;
  int rows = 0;  ///< 0 if there is no board.
  int cols = 0;
  bool draws_test = false;
  GRIDPROBE_FIELDS(last_step, rows, cols, draws_test)
};

Overview view(Studio& studio, const Showing& showing) {
  const Viewer& viewer = studio.viewer.emplace(showing.replay, showing.reading);
  const Size size = viewer.board().value_or(Size());
  return {viewer.last_step(), size.rows, size.cols, viewer.draws_test()};
}

// These four require a replay in view.

StepView step_view(const Studio& studio, int step) { return studio.viewer->at(step); }

std::string picture(const Studio& studio, const Framing& framing) {
  return studio.viewer->svg(framing);
}

struct Stretch {
  std::size_t first = 0;
  std::size_t count = 0;
  GRIDPROBE_FIELDS(first, count)
};

struct LogLine {
  std::string query;
  std::string reply;
  bool has_remarks = false;
  GRIDPROBE_FIELDS(query, reply, has_remarks)
};

std::vector<LogLine> log_lines(const Studio& studio, Stretch stretch) {
  const auto brief = [](std::string_view text) {
    std::string start(trim(text).substr(0, 400));
    std::ranges::replace_if(start, is_space, ' ');
    return excerpt(start, 80);
  };
  std::span<const Turn> turns = studio.viewer->transcript().turns();
  turns = turns.subspan(std::min(stretch.first, turns.size()));
  std::vector<LogLine> lines;
  for (const auto& [said, remarks] : turns.first(std::min(stretch.count, turns.size()))) {
    lines.push_back({brief(said.solution), brief(said.judge),
                     !remarks.judge.empty() || !remarks.solution.empty()});
  }
  return lines;
}

std::string interaction(const Studio& studio) {
  return write_transcript(studio.viewer->transcript(), Remarks::none);
}

Result<Showing> open_replay(const Studio& /*studio*/, wire::Bytes text) {
  return read_replay(text.view);
}

std::optional<std::string> packed(const Studio& /*studio*/, Replay replay) {
  return pack_replay(std::move(replay));
}

struct Viewpoint {
  Reading reading;
  bool shows_test = true;
  int step = 0;
  GRIDPROBE_FIELDS(reading, shows_test, step)
};

/// What follows a packed replay in a link.
std::string view_keys(const Studio& /*studio*/, const Viewpoint& point) {
  return replay_fragment("", point.reading, point.shows_test, point.step);
}

std::string saved(const Studio& /*studio*/, const Showing& showing) {
  return write_saved_replay(showing);
}

// Searches.

struct Commission {
  std::string line;
  Draw draw;
  GRIDPROBE_FIELDS(line, draw)
};

std::vector<std::string> command_words(const Studio& /*studio*/, const Commission& commission) {
  return generator_words(commission.line, commission.draw);
}

std::string failure_name(const Studio& /*studio*/, Draw draw) { return name_of_failure(draw); }

std::optional<Draw> failure_draw(const Studio& /*studio*/, const std::string& name) {
  return failure_named(name);
}

struct HuntNews {
  Round round;
  Bag bag;
  bool has_swept = false;
  GRIDPROBE_FIELDS(round, bag, has_swept)

  static HuntNews of(const Hunt& hunt) { return {hunt.round(), hunt.bag(), hunt.has_swept()}; }
};

HuntNews begin_hunt(Studio& studio, const HuntOptions& options) {
  return HuntNews::of(studio.hunt.emplace(options));
}

/// Requires a hunt.
HuntNews continue_hunt(Studio& studio, const std::vector<Attempt>& attempts) {
  studio.hunt->give(attempts);
  return HuntNews::of(*studio.hunt);
}

struct Digest {
  std::vector<bool> as_expected;  ///< For each program.
  std::vector<std::size_t> covering;
  std::string csv;
  GRIDPROBE_FIELDS(as_expected, covering, csv)
};

Digest digest(const Studio& /*studio*/, const Table& table) {
  Digest made{{}, covering_tests(table), write_csv(table)};
  for (const Table::Row& row : table.programs) made.as_expected.push_back(row.is_as_expected());
  return made;
}

std::string verdict_title(const Studio& studio, Verdict verdict) {
  return studio.say(title_of(verdict));
}

}  // namespace

std::span<const wire::Call<Studio>> studio_calls() {
  using wire::call;
  static constexpr std::array calls{
      call<translate>("translate"),
      call<unzip>("unzip"),
      call<admit>("admit"),
      call<package_of>("package"),
      call<publish>("publish"),
      call<settings_text>("settings-text"),
      call<test_text>("test-text"),
      call<arrangements>("arrangements"),
      call<judge_bout>("judge"),
      call<judge_solo>("judge-solo"),
      call<view>("view"),
      call<step_view>("step"),
      call<picture>("picture"),
      call<log_lines>("log"),
      call<interaction>("interaction"),
      call<open_replay>("open-replay"),
      call<packed>("pack"),
      call<view_keys>("view-keys"),
      call<saved>("saved-run"),
      call<command_words>("command-words"),
      call<failure_name>("failure-name"),
      call<failure_draw>("failure-draw"),
      call<begin_hunt>("begin-hunt"),
      call<continue_hunt>("continue-hunt"),
      call<digest>("digest"),
      call<verdict_title>("verdict-title"),
  };
  return calls;
}

}  // namespace gridprobe::brought
