#include "cli/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "cli/contestants.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"

namespace gridprobe::cli {
namespace {

std::string build_folder() {
  const std::string binary = GRIDPROBE_BINARY;
  return binary.substr(0, binary.rfind('/'));
}

int status_of(const std::string& script) {
  const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor)
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

std::string Output::operator[](const std::string& pointer) const {
  const auto json = nlohmann::json::parse(out, nullptr, false);
  if (json.is_discarded()) return "<not JSON: " + out + err + ">";
  const nlohmann::json::json_pointer path(pointer);
  if (!json.contains(path)) return "<absent>";
  return json[path].is_string() ? json[path].get<std::string>() : json[path].dump();
}

void Shell::SetUp() {
  folder_ = testing::TempDir() + "gridprobe-test-XXXXXX";
  ASSERT_NE(mkdtemp(folder_.data()), nullptr);
  write("open.txt", "2\n..\n..\n");
}

void Shell::TearDown() { EXPECT_EQ(status_of("rm -r " + shell_word(folder_)), 0); }

Output Shell::sh(const std::string& script) const {
  const int status =
      status_of("cd " + shell_word(folder_) + " || exit; unset GRIDPROBE_URL; " +
                "export XDG_CACHE_HOME=\"$PWD/.home\" XDG_DATA_HOME=\"$PWD/.home\" " +
                "XDG_STATE_HOME=\"$PWD/.home\" TMPDIR=\"$PWD\" PATH=" + shell_word(build_folder()) +
                ":\"$PATH\"; {\n" + script + "\n} </dev/null >.out 2>.err");
  return {status, read(".out"), read(".err")};
}

Output Shell::judge(const std::string& command, const std::string& options) const {
  return sh("gridprobe run down-or-right open.txt --json " + options + " -- " + command);
}

Output Shell::judge_script(std::string_view script, const std::string& options) const {
  return judge("sh -c " + shell_word(script), options);
}

void Shell::write(const std::string& name, std::string_view bytes) const {
  EXPECT_TRUE(write_file_and_folders(folder_ + "/" + name, bytes));
}

std::string Shell::read(const std::string& name) const {
  return read_file(folder_ + "/" + name, std::string::npos).value_or("<absent>");
}

std::string Shell::contestant(const std::string& name) {
  const std::string program = compile_contestant(GRIDPROBE_SOURCE_DIR, build_folder(), name);
  EXPECT_NE(program, "") << name << " does not compile";
  return shell_word(program);
}

}  // namespace gridprobe::cli
