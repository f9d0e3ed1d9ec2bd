// Links and saved runs that have been shared must open for ever as they did. Never rewrite the
// files in tests/data/links; add to them.

#include <filesystem>

#include "core/formats/link/link.hpp"
#include "core/formats/log/transcript_text.hpp"
#include "core/formats/saved_run/saved_run.hpp"
#include "core/formats/scenes.hpp"
#include "core/formats/test_file.hpp"

namespace gridprobe {
namespace {

std::string grids_and_transcript(const Scene& scene) {
  const Problem& problem = *scene.problem;
  const gridprobe::Run run = scene.recording ? replay(problem, scene.grids, scene.recording->run)
                                             : play(problem, scene.grids, *scene.solver);
  return write_test(problem, scene.grids) + write_interaction(problem, run, scene.grids.size());
}

/// The path of each entry's files, less their endings.
std::vector<std::string> corpus() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(GRIDPROBE_TEST_DATA "/links")) {
    if (entry.path().extension() != ".link") continue;
    names.push_back("links/" + entry.path().stem().string());
  }
  EXPECT_GE(names.size(), 16U);
  return names;
}

TEST(Corpus, Version1OpensAsItAlwaysDid) {
  for (const std::string& name : corpus()) {
    SCOPED_TRACE(name);
    const Read<Scene> saved = read_saved_run(all_problems(), data_file(name + ".json"));
    ASSERT_TRUE(saved) << say(saved.error().message);
    expect_same_scene(read_link(all_problems(), data_file(name + ".link")), *saved);
    EXPECT_EQ(grids_and_transcript(*saved), data_file(name + ".txt"));
  }
}

TEST(Corpus, Version1IsWrittenAsItAlwaysWas) {
  for (const std::string& name : corpus()) {
    const Scene linked = read_link(all_problems(), data_file(name + ".link")).value();
    const Scene saved = read_saved_run(all_problems(), data_file(name + ".json")).value();
    EXPECT_EQ(write_fragment(linked) + '\n' + write_saved_run(saved), data_file(name + ".written"))
        << name;
  }
}

}  // namespace
}  // namespace gridprobe
