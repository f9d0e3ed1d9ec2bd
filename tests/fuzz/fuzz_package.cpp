// Any bytes are a zip whose paths stay inside it, or are refused. As a package's description, they
// either are refused or name only files that it has.

#include "brought/package/publishing.hpp"
#include "brought/package/zip.hpp"
#include "fuzzing.hpp"

namespace gridprobe::brought {
namespace {

void check(const Files& files) {
  const Result<Package> package = read_package(files);
  if (!package) return;
  for (const std::string& path : package->interactor.sources) require(files.contains(path));
  for (const Test& test : package->tests) require(test.input.empty() || files.contains(test.input));
  for (const Placement& each : for_publishing(files, *package, "", ""))
    require(!each.from || files.contains(*each.from));
}

void fuzz(std::string_view bytes) {
  if (const Result<Files> files = read_zip(bytes)) {
    for (const auto& [path, contents] : *files) require(inside_path(path) == path);
    check(unwrapped(*files));
  }
  for (const char* const name : {"problem.xml", "problem.yaml", "gridprobe.yaml"}) {
    check({{name, std::string(bytes)},
           {"interactor.py", ""},
           {"output_validator/a.py", ""},
           {"tests/01", ""}});
  }
}

}  // namespace
}  // namespace gridprobe::brought

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridprobe::brought::fuzz(gridprobe::as_text(data, size));
  return 0;
}
