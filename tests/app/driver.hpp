#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "app/commands.hpp"
#include "app/playground.hpp"
#include "app/readouts.hpp"
#include "problems/registry.hpp"

namespace gridprobe {

/// Drives a playground as the page does: by commands and readouts.
class PlaygroundTest : public testing::Test {
 public:
  using Words = std::vector<std::string>;

  /// Returns why the command failed, in English, or nothing.
  std::string attempt(std::string_view command, const Words& words = {}) {
    const std::vector<std::string_view> views(words.begin(), words.end());
    const Status status = execute(app, command, Arguments(views));
    return status ? "" : app.say(status.error());
  }

  void run(std::string_view command, const Words& words = {}) {
    EXPECT_EQ(attempt(command, words), "") << command;
  }

  std::string read(std::string_view readout, const Words& words = {}) {
    const std::vector<std::string_view> views(words.begin(), words.end());
    return read_out(app, readout, Arguments(views)).value();
  }

  /// The arguments for pointer `id` at the centre of `cell`.
  Words at(Cell cell, int id = 1) const {
    const Point point = app.camera.centre_of(cell);
    return {std::to_string(id), std::to_string(static_cast<int>(point.x)),
            std::to_string(static_cast<int>(point.y))};
  }

  std::string click(Cell cell) {
    run("pointer-down", at(cell));
    return attempt("pointer-up", {"1"});
  }

  std::string drag(const std::vector<Cell>& cells) {
    run("pointer-down", at(cells.front()));
    for (const Cell cell : cells) run("pointer-move", at(cell));
    return attempt("pointer-up", {"1"});
  }

  int queries() const { return app.stage.lane().game().queries(); }

  std::string_view verdict() const {
    const Outcome* outcome = app.stage.lane().outcome();
    return outcome == nullptr ? "none" : name_of(outcome->verdict);
  }

  Playground app{all_problems()};
};

}  // namespace gridprobe
