#pragma once

#include <array>
#include <optional>

namespace gridprobe {

/// The clock of playback: says how many steps are due. Times are in seconds, on a clock that stands
/// still while nobody watches.
class Transport {
 public:
  /// In steps a second.
  static constexpr std::array speeds{1, 2, 4, 10, 30, 100, 300, 1000};

  bool playing() const { return playing_; }
  void play();
  void pause() { playing_ = false; }

  /// The chosen speed, or else the slowest pleasant one for a run of `steps`.
  int speed(int steps) const;
  void choose_speed(int speed) { chosen_speed_ = speed; }

  /// The steps that have come due by `now`. The first is due at once.
  int advance(double now, int speed);

  /// How long after `now` the next step is due, while playing.
  std::optional<double> wait(double now) const;

 private:
  bool playing_ = false;
  std::optional<int> chosen_speed_;
  std::optional<double> next_due_;
};

}  // namespace gridprobe
