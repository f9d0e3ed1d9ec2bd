#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace gridprobe::cli {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Output {
  int status = 0;  ///< As a shell gives it: 128 + the number of a fatal signal.
  std::string out;
  std::string err;

  /// The value at a JSON pointer into `out`, such as "/games/0/n": a string's content, or else its
  /// JSON. "<absent>" if there is none.
  std::string operator[](const std::string& pointer) const;
};

/// Runs scripts as a user would, with the real gridprobe on PATH, in a folder of the test's own.
/// That folder starts with open.txt, the Down or Right grid of size 2 with nothing blocked.
class Shell : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  Output sh(const std::string& script) const;

  /// `run --json` on open.txt.
  Output judge(const std::string& command, const std::string& options = "") const;
  Output judge_script(std::string_view script, const std::string& options = "") const;

  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

  /// A program of tests/contestants, as a word for the shell.
  static std::string contestant(const std::string& name);

 private:
  std::string folder_;
};

}  // namespace gridprobe::cli
