#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/picture.hpp"
#include "core/formats/link/link.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/formats/paste/grid_text.hpp"
#include "core/formats/reading.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/svg/svg.hpp"
#include "core/formats/test_file.hpp"
#include "core/formats/unicode.hpp"
#include "core/play/referee.hpp"
#include "core/words/catalog.hpp"
#include "core/words/utf8.hpp"
#include "problems/registry.hpp"

namespace gridprobe {

inline void require(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  std::fprintf(stderr, "%s:%u: a requirement does not hold\n", where.file_name(), where.line());
  std::abort();
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline Translator english(const Problem& problem = *all_problems().front()) {
  static const Catalog catalog = Catalog::english();
  return Translator(catalog, problem.id);
}

/// A message has words for every key, and is valid UTF-8 whatever it quotes.
inline void check_message(const Text& message, const Problem& problem = *all_problems().front()) {
  require(!message.empty() && english(problem).knows(message));
  const std::string words = english(problem)(message);
  require(words == valid_utf8(words));
}

inline void check_error(const ReadError& error, std::string_view bytes) {
  check_message(error.message);
  require(error.line >= 0 && error.line - 1 <= std::ranges::count(decode_text(bytes), '\n'));
}

/// The plain transcript of `run`, the play of `scene`, reads back on any page as the same.
inline void check_transcript(const Scene& scene, const Run& run) {
  const std::string text = write_plain_transcript(scene, run, english(*scene.problem));
  const Read<Scene> read = read_any(all_problems(), {all_problems().front()}, text).scene;
  require(read && read->problem->id == scene.problem->id && read->grids == scene.grids);
  const Run again = replay(*read->problem, read->grids, read->recording->run);
  require((again.outcome() == nullptr) == (run.outcome() == nullptr));
  require(run.outcome() == nullptr || again.outcome()->verdict == run.outcome()->verdict);
}

/// Does with a scene what the playground would: shares it both ways, judges it and draws it.
inline void check_scene(const Scene& scene) {
  const Problem& problem = *scene.problem;
  const std::string fragment = write_fragment(scene);
  const Result<Scene> linked = read_link(all_problems(), fragment);
  require(linked && linked->grids == scene.grids && linked->figure == scene.figure);
  require(write_fragment(*linked) == fragment);
  const std::string file = write_saved_run(scene);
  const Read<Scene> saved = read_saved_run(all_problems(), file);
  require(saved && saved->grids == scene.grids && write_saved_run(*saved) == file);

  if (!scene.recording || first_fault(problem, scene.grids)) return;
  const Run run = replay(problem, scene.grids, scene.recording->run);
  if (run.outcome() != nullptr) check_message(run.outcome()->message, problem);
  Run relinked = replay(problem, scene.grids, linked->recording->run);
  relinked.broken_query = run.broken_query;
  require(write_interaction(problem, run) == write_interaction(problem, relinked));
  check_transcript(scene, run);
  require(!write_markdown_transcript(problem, run, english(problem)).empty());

  const Game& game = run.games.back();
  const Sheet sheet = deduce(problem, game);
  std::optional<Truth> truth;
  if (!scene.grids.empty()) truth.emplace(problem, scene.grids[run.games.size() - 1]);
  const std::string svg =
      write_svg(picture_of(problem, game, sheet, truth ? &*truth : nullptr, scene.figure),
                {.caption = {scene.figure.caption}, .region = scene.figure.region});
  require(svg == valid_utf8(svg));
}

/// The problems, cut down to sizes at which a fuzzer gets many tries a second.
inline Problems small_problems() {
  static const std::vector<Problem> copies = [] {
    std::vector<Problem> problems;
    for (const Problem* problem : all_problems()) {
      problems.push_back(*problem);
      if (!problem->sizes.sparse()) problems.back().sizes.max = std::min(problem->sizes.max, 25);
    }
    return problems;
  }();
  static const std::vector<const Problem*> addresses = [] {
    std::vector<const Problem*> result;
    result.reserve(copies.size());
    for (const Problem& problem : copies) result.push_back(&problem);
    return result;
  }();
  return addresses;
}

}  // namespace gridprobe
