#pragma once

#include <cstddef>
#include <vector>

#include "core/board/legend.hpp"
#include "core/board/picture.hpp"
#include "core/insight.hpp"

namespace gridprobe {

/// A problem's key idea on one grid, ready to draw.
class Lesson {
 public:
  /// Requires a problem with an `Insight`, and what that requires.
  Lesson(const Problem& problem, const Grid& grid, Rect frame);
  Lesson(Lesson&&) = default;
  Lesson& operator=(Lesson&&) = default;

  std::size_t plates() const { return truths_.size(); }
  const Text& name(std::size_t plate) const { return illustration_.plates[plate].name; }
  /// `blank` is any sheet of the grid's size.
  Picture picture(std::size_t plate, const Sheet& blank) const;
  Legend legend() const;
  const Text& story() const { return illustration_.story; }

 private:
  const Problem* problem_;
  Illustration illustration_;
  std::vector<Truth> truths_;  ///< They point into the plates.
};

}  // namespace gridprobe
