#pragma once

#include <cstddef>
#include <string>

#include "core/catalog.hpp"
#include "core/problem.hpp"
#include "core/run.hpp"

// A judged run as text. `games` is the number that the judge announced, which is that of the grids;
// it may be left out unless the run stopped before its last game.

namespace gridprobe {

/// Kattis's form: `<` starts a line from the judge and `>` one from the player.
std::string write_interaction(const Problem& problem, const Run& run, std::size_t games = 0);

/// One line for each query and its reply, with reasons and verdicts as `#` comments.
/// `read_log` reads it back.
std::string write_plain_transcript(const Problem& problem, const Run& run,
                                   const Translator& translate, std::size_t games = 0);

/// A table for each game, with the answer and the verdict below it.
std::string write_markdown_transcript(const Problem& problem, const Run& run,
                                      const Translator& translate);

}  // namespace gridprobe
