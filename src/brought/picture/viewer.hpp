#pragma once

#include <optional>
#include <string>
#include <vector>

#include "brought/picture/diagram.hpp"
#include "brought/picture/reading.hpp"
#include "brought/run/replay.hpp"
#include "brought/run/transcript.hpp"
#include "core/formats/json/wire.hpp"
#include "core/play/run.hpp"
#include "core/play/trace.hpp"

namespace gridprobe::brought {

struct Place {
  std::string function;
  int line = 0;
  GRIDPROBE_FIELDS(function, line)
};

/// One side's part in a step. Long texts are cut.
struct Part {
  std::string said;
  std::string remarks;  ///< Its stderr, less directives.
  std::string note;
  std::vector<Place> stack;
  std::optional<int> site;  ///< Of that stack in its trace.
  GRIDPROBE_FIELDS(said, remarks, note, stack, site)
};

struct StepView {
  Part solution;
  Part judge;
  std::string phase;
  int marks = 0;  ///< Those that directives have put on the board.
  GRIDPROBE_FIELDS(solution, judge, phase, marks)
};

struct Framing {
  int step = 0;
  bool shows_test = true;
  bool dark = false;
  int width = 640;
  std::optional<int> most_height = {};
  std::optional<int> span = {};  ///< Show only so many rows and columns, around the step's query.
  std::vector<std::string> caption = {};
  GRIDPROBE_FIELDS(step, shows_test, dark, width, most_height, span, caption)
};

/// Every step of a replay, in words and as a picture. A step is an index into the turns.
class Viewer {
 public:
  /// A transcript or a trace that cannot be read counts as empty.
  Viewer(const Replay& replay, Reading reading);

  const Transcript& transcript() const { return transcript_; }
  int last_step() const { return static_cast<int>(transcript_.turns().size()) - 1; }
  /// Absent if there is nothing to draw.
  std::optional<Size> board() const;
  bool draws_test() const { return draws_test_; }

  StepView at(int step) const;
  /// With no board, it is the caption alone.
  std::string svg(const Framing& framing) const;

 private:
  void read_directives();
  void choose_board(std::string_view test);
  Size extent_of_marks() const;
  Part part_at(Side side, int step) const;
  Marks marks_at(int step) const;

  Transcript transcript_;
  Reading reading_;
  std::vector<std::vector<Probe>> probes_;
  /// Each side's directives, as those of a game. The judge's opening is its first query there.
  Sides<Game> scripts_;
  Sides<Trace> traces_;
  std::optional<Size> asked_size_;  ///< By @board.
  std::optional<Diagram> diagram_;
  bool draws_test_ = false;
  bool is_answer_wrong_;
};

}  // namespace gridprobe::brought
