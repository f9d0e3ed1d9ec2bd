#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/lane.hpp"
#include "app/view/lesson.hpp"
#include "core/board/truth.hpp"
#include "core/play/referee.hpp"
#include "core/scene.hpp"

namespace gridprobe {

/// A scene, played: the runs of its one or two players and what follows from them.
class Stage {
 public:
  /// Replaces the scene, plays it, and clamps its game and step to those there are.
  void set(Scene scene);

  const Scene& scene() const { return scene_; }
  const Problem& problem() const { return *scene_.problem; }

  /// The scene's view, or the nearest to it that there is something to show for.
  View view() const;
  /// Whether that is of the grid alone, with no run on it.
  bool is_still() const { return view() >= View::plain; }

  /// The parts of the scene that have no bearing on the runs.
  void set_view(View view);
  void set_presenting(bool presenting) { scene_.presenting = presenting; }
  void set_theme(Theme theme) { scene_.theme = theme; }
  void set_language(std::string language) { scene_.language = std::move(language); }
  Figure& figure() { return scene_.figure; }
  Worksheet& worksheet() { return scene_.worksheet; }
  Jottings& answer() { return scene_.worksheet.answer; }
  Jottings& notes() { return scene_.worksheet.notes; }

  /// The promise of the statement that a grid breaks. Nobody plays while there is one.
  const std::optional<GameFault>& fault() const { return fault_; }

  std::span<const Lane> lanes() const { return lanes_; }
  const Lane& lane() const { return lanes_.front(); }
  void mark_drawn();

  int games() const;
  /// By hand, only the game in play is ever shown.
  void show_game(int game);
  Size size() const;
  /// The grid of the game on show. Null for a log that came without one.
  const Grid* grid() const;
  /// That grid as it is drawn, made when first asked for.
  const Truth* truth() const;
  int query_limit() const { return limit_within(problem(), size(), lane().run().budget); }

  /// The key idea on that grid, made when first asked for. Requires `View::idea`.
  const Lesson& lesson() const;
  /// The frame that it is about. A writer's frame of one cell stands for none, and gives an empty
  /// one.
  Rect frame() const;
  void set_frame(Rect frame);

  /// Whether the visitor is playing, so that the grid must stay hidden.
  bool in_hand() const;
  bool deductions() const { return scene_.worksheet.deductions; }
  bool shows_deductions() const { return deductions() || !in_hand(); }
  void show_deductions(bool shown);

  /// The steps on offer: all of the longer run, or in an embed those that its writer chose.
  Range steps() const;
  /// The steps that a figure made of this scene shows.
  Range figure_steps() const;
  void seek(int step);

  /// The first query at which the two players part ways.
  std::optional<int> first_difference() const { return first_difference_; }
  /// The first query whose logged reply is not the judge's.
  std::optional<int> first_disagreement() const { return first_disagreement_; }

 private:
  Range all_steps() const;

  Scene scene_;
  std::optional<GameFault> fault_;
  std::vector<Lane> lanes_;
  mutable std::optional<Truth> truth_;
  mutable std::optional<Lesson> lesson_;
  std::optional<int> first_difference_;
  std::optional<int> first_disagreement_;
};

/// Whether `scene` holds a game by hand, finished or not.
bool played_by_hand(const Scene& scene);

}  // namespace gridprobe
