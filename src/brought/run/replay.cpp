#include "brought/run/replay.hpp"

#include <climits>

#include "brought/package/files.hpp"
#include "brought/run/transcript.hpp"
#include "core/formats/link/keys.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/link/packing.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/unicode.hpp"
#include "core/words/strings.hpp"
#include "core/words/utf8.hpp"

namespace gridprobe::brought {
namespace {

/// A link keeps so much stderr that draws nothing.
constexpr std::size_t max_linked_remark_bytes = 4096;
/// Left for the site's address and the keys of the view.
constexpr std::size_t link_margin_bytes = std::size_t{256} << 10U;

bool is_sound(const Replay& replay) {
  const auto is_inside = [](const SourceFile& file) { return inside_path(file.path) == file.path; };
  return replay.queries >= 0 && replay.files.size() <= max_files &&
         std::ranges::all_of(replay.files, is_inside) && read_transcript(replay.transcript);
}

bool is_json(std::string_view text) { return trim(text).starts_with('{'); }

Result<Showing> read_saved_replay(std::string_view text) {
  const Read<Json> json = parse_json(text);
  if (!json) return std::unexpected(json.error().message);
  const auto field = [&](std::string_view name) {
    return json->find(name) != nullptr ? json->find(name)->text : "";
  };
  if (field("format") != saved_run_format) {
    return failure("saved.other_format", {Text::verbatim(saved_run_format)});
  }
  const int version = parse_integer(field("version")).value_or(0);
  if (version > saved_run_version) return failure("saved.newer", {version, saved_run_version});
  Showing showing;
  const auto damaged_at = [](const char* name) {
    return failure("replay.damaged", {Text::verbatim(name)});
  };
  if (!wire::read(json->find("run"), {}, showing.replay) || !is_sound(showing.replay)) {
    return damaged_at("run");
  }
  if (json->find("query") != nullptr &&
      !choose(shape_names, field("query"), showing.reading.shape)) {
    return damaged_at("query");
  }
  showing.reading.from = field("from") == "0" ? 0 : 1;
  showing.step = std::max(parse_integer(field("step")).value_or(0), 0);
  showing.shows_test = field("view") != "player";
  return showing;
}

Result<Showing> read_replay_link(std::string_view link) {
  if (link.size() > max_link_bytes) return failure("link.too_long", {max_link_bytes >> 20U});
  const Result<LinkKeys> parsed = LinkKeys::parse(link);
  if (!parsed) return std::unexpected(parsed.error());
  const LinkKeys& keys = *parsed;
  if (const auto whole = keys.check_whole(); !whole) return std::unexpected(whole.error());

  Showing showing;
  const auto bytes = unseal(keys["run"].value_or(""), max_replay_megabytes << 20U);
  const Read<Json> json = parse_json(valid_utf8(bytes.value_or("")));
  if (!json || !wire::read(&*json, {}, showing.replay) || !is_sound(showing.replay)) {
    return damaged("run");
  }
  const std::string_view step = keys["step"].value_or("0");
  const std::string_view view = keys["view"].value_or("truth");
  const std::string_view shape = keys["query"].value_or("none");
  const std::string_view from = keys["from"].value_or("1");
  if (step != "last" && !step.empty() && !is_digits(step))
    return bad_value("step", step, "link.want_step");
  if (view != "truth" && view != "player") return bad_value("view", view, "link.want_view");
  if (!choose(shape_names, shape, showing.reading.shape))
    return bad_value("query", shape, "replay.want_shape");
  if (from != "0" && from != "1") return bad_value("from", from, "link.want_flag");
  showing.step = step.empty() ? 0 : parse_integer(step).value_or(INT_MAX);
  showing.shows_test = view == "truth";
  showing.reading.from = from == "0" ? 0 : 1;
  return showing;
}

}  // namespace

std::string write_saved_replay(const Showing& showing) {
  JsonWriter json;
  json.begin_object(JsonWriter::Layout::lines)
      .field("format", saved_run_format)
      .field("version", saved_run_version)
      .field("problem", own_id)
      .field("query", name_in(shape_names, showing.reading.shape))
      .field("from", showing.reading.from)
      .field("view", showing.shows_test ? "truth" : "player")
      .field("step", showing.step);
  wire::write(json.key("run"), showing.replay);
  return std::move(json.end()).text() + '\n';
}

std::optional<std::string> pack_replay(Replay replay) {
  if (const std::optional<Transcript> transcript = read_transcript(replay.transcript)) {
    std::string drawn = write_transcript(*transcript, Remarks::directives);
    if (replay.transcript.size() > drawn.size() + max_linked_remark_bytes) {
      replay.transcript = std::move(drawn);
    }
  }
  JsonWriter json;
  wire::write(json, replay);
  if (json.text().size() > max_replay_megabytes << 20U) return std::nullopt;
  const std::string content = "p=" + std::string(own_id) + "&run=" + seal(json.text());
  if (content.size() + link_margin_bytes > max_link_bytes) return std::nullopt;
  return "v=1&check=" + checksum(content) + '&' + content;
}

std::string replay_fragment(std::string_view packed, Reading reading, bool shows_test, int step) {
  std::string fragment(packed);
  if (reading.shape != Shape::none)
    fragment.append("&query=").append(name_in(shape_names, reading.shape));
  if (reading.from == 0) fragment += "&from=0";
  if (!shows_test) fragment += "&view=player";
  return fragment + "&step=" + std::to_string(step);
}

bool looks_like_replay(std::string_view text) {
  const std::string start = decode_text(text.substr(0, 1024));
  if (is_json(start))
    return start.contains(saved_run_format) && start.contains(json_string(own_id));
  const Result<LinkKeys> keys = LinkKeys::parse(start);
  return looks_like_link(start) && keys && (*keys)["p"] == own_id;
}

Result<Showing> read_replay(std::string_view bytes) {
  if (bytes.size() > max_replay_megabytes << 20U)
    return failure("replay.too_long", {max_replay_megabytes});
  const std::string text = decode_text(bytes);
  return is_json(text) ? read_saved_replay(text) : read_replay_link(trim(text));
}

}  // namespace gridprobe::brought
