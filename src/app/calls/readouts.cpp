// What the page can ask of the playground.

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/calls/commands.hpp"
#include "app/calls/exports.hpp"
#include "app/calls/gallery.hpp"
#include "app/calls/import.hpp"
#include "app/calls/lines.hpp"
#include "app/calls/pictures.hpp"
#include "app/calls/program.hpp"
#include "app/calls/status.hpp"
#include "app/view/display.hpp"
#include "app/view/story.hpp"
#include "core/formats/reading.hpp"
#include "core/formats/test_file.hpp"
#include "core/formats/unicode.hpp"
#include "core/play/referee.hpp"

namespace gridprobe {
namespace {

/// What a screen reader should hear.
std::string announcement(const Playground& app) {
  if (app.hand.hint) return app.say(hint_story(app.problem(), *app.hand.hint));
  std::string step = step_story(app);
  if (step.empty()) step = app.say("title");
  if (!app.steering || !app.pointed) return step;
  // By hand, the cursor asks queries, and their replies must be heard too.
  return cell_story(app, *app.pointed) + (app.stage.in_hand() ? ". " + step : "");
}

struct Phrase {
  std::string key;
  std::vector<std::string> args;
  GRIDPROBE_FIELDS(key, args)
};

std::string text(const Playground& app, Phrase phrase) {
  phrase.args.resize(3);
  const auto word = [&](std::size_t i) { return Text::verbatim(phrase.args[i]); };
  return app.say(Text::keyed("", phrase.key, {word(0), word(1), word(2)}));
}

std::string fragment(const Playground& app) { return app.fragment(); }

struct Lines {
  std::string query;
  std::string reply;
  GRIDPROBE_FIELDS(query, reply)
};

/// The protocol lines of the current step. Absent at step 0.
std::optional<Lines> exchange(const Playground& app) {
  const Exchange* const current = app.stage.lane().current();
  if (current == nullptr) return std::nullopt;
  const Protocol& protocol = app.problem().protocol;
  return Lines{protocol.write(current->query), protocol.write(current->reply)};
}

/// Pasted or dropped bytes as UTF-8, for a text box.
std::string decoded(const Playground& /*app*/, wire::Bytes text) { return decode_text(text.view); }

/// Why a text of so many bytes would be refused, before it is even read. Empty if it would not.
std::string size_refusal(const Playground& app, std::uint64_t bytes) {
  return bytes <= max_text_bytes ? "" : app.say(too_long_message());
}

/// A file's grids as the judge would have them, if they are valid ones of the problem on show.
Result<std::string> test_file(const Playground& app, wire::Bytes bytes) {
  const Read<Scene> scene = read_any(app.problems, {&app.problem()}, bytes.view).scene;
  if (!scene) return std::unexpected(scene.error().message);
  if (scene->problem != &app.problem() || scene->grids.empty()) return failure("ui.no_grid");
  if (auto broken = first_fault(app.problem(), scene->grids))
    return std::unexpected(std::move(broken->fault.message));
  return write_test(app.problem(), scene->grids);
}

}  // namespace

Calls readouts() {
  static constexpr std::array all{
      call<report_status>("status"),
      call<report_on_program>("program"),
      call<report_step>("step"),
      call<queries_by_line>("queries-by-line"),
      call<report_traced>("traced"),
      call<announcement>("announcement"),
      call<text>("text"),
      call<exchange>("exchange"),
      call<fragment>("fragment"),
      call<published_step>("published-step"),
      call<export_link>("published-link"),
      call<export_saved_run>("saved-run"),
      call<export_grid>("grid"),
      call<export_transcript>("transcript"),
      call<export_svg>("svg"),
      call<export_picture>("picture"),
      call<size_refusal>("size-refusal"),
      call<decoded>("decoded"),
      call<test_file>("test-file"),
      call<passage_of>("passage"),
      call<exhibits>("exhibits"),
      call<cover_svg>("cover"),
      call<cited_ids>("cited"),
  };
  return all;
}

}  // namespace gridprobe
