#include "app/view/lesson.hpp"

#include <algorithm>

namespace gridprobe {

Lesson::Lesson(const Problem& problem, const Grid& grid, Rect frame)
    : problem_(&problem), illustration_(problem.insight->illustrate(grid, frame)) {
  for (const Illustration::Plate& plate : illustration_.plates) truths_.emplace_back(plate.grid);
}

Picture Lesson::picture(std::size_t plate, const Sheet& blank) const {
  Picture picture = plain_picture(*problem_, {.size = blank.size()}, blank, truths_[plate]);
  for (const auto& [name, marks] : illustration_.plates[plate].layers) {
    picture.marks.insert(picture.marks.end(), marks.begin(), marks.end());
  }
  return picture;
}

Legend Lesson::legend() const {
  Legend legend;
  for (const Illustration::Plate& plate : illustration_.plates) {
    for (const auto& [name, marks] : plate.layers) {
      const bool is_listed = std::ranges::count(legend, name, &LegendEntry::words) > 0;
      if (name.empty() || marks.empty() || is_listed) continue;
      legend.push_back({.words = name, .need = LegendEntry::Need::vital, .mark = marks.front()});
    }
  }
  return legend;
}

}  // namespace gridprobe
