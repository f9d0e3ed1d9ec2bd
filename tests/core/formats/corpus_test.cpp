// Links and saved runs that have been shared must open for ever as they did. Never rewrite the
// files in tests/data/links; add to them.

#include <filesystem>

#include "core/formats/grid_text.hpp"
#include "core/formats/link.hpp"
#include "core/formats/saved_run.hpp"
#include "core/formats/scenes.hpp"
#include "core/formats/transcript_text.hpp"

namespace gridprobe {
namespace {

std::string grids_and_transcript(const Scene& scene) {
  const Problem& problem = *scene.problem;
  const gridprobe::Run run = scene.recording ? replay(problem, scene.grids, scene.recording->run)
                                             : play(problem, scene.grids, *scene.solver);
  return write_grids(problem, scene.grids) + write_interaction(problem, run, scene.grids.size());
}

TEST(Corpus, Version1OpensAsItAlwaysDid) {
  int links = 0;
  for (const auto& entry : std::filesystem::directory_iterator(GRIDPROBE_TEST_DATA "/links")) {
    if (entry.path().extension() != ".link") continue;
    ++links;
    const std::string name = "links/" + entry.path().stem().string();
    SCOPED_TRACE(name);
    const Result<Scene> saved = read_saved_run(all_problems(), data_file(name + ".json"));
    ASSERT_TRUE(saved) << say(saved.error());
    expect_same_scene(read_link(all_problems(), data_file(name + ".link")), *saved);
    EXPECT_EQ(grids_and_transcript(*saved), data_file(name + ".txt"));
  }
  EXPECT_GE(links, 12);
}

}  // namespace
}  // namespace gridprobe
