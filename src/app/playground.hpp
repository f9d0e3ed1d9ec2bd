#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/history.hpp"
#include "app/play/coach.hpp"
#include "app/stage.hpp"
#include "app/view/camera.hpp"
#include "app/view/follower.hpp"
#include "app/view/transport.hpp"
#include "core/formats/link/link.hpp"
#include "core/problem.hpp"
#include "core/scene.hpp"
#include "core/words/catalog.hpp"

namespace gridprobe {

using Status = Result<void>;

/// What a tap on the board does. A game by hand has the last three, and the first.
enum class Mode : std::uint8_t { inspect, paint, tool, highlight, ask, answer, note };
constexpr bool is_for_hand(Mode mode) { return mode >= Mode::ask; }
constexpr bool edits_grid(Mode mode) { return mode == Mode::paint || mode == Mode::tool; }

/// The panel on show where there is room for only one.
enum class Tab : std::uint8_t { step, log, source, setup };

/// The move that a person playing by hand is in the middle of.
struct Hand {
  std::vector<Cell> picked = {};   ///< The first cells of the next query.
  std::vector<Rect> illegal = {};  ///< Where its last cell cannot be.
  std::optional<Hint> hint = {};
};

/// A cell that the visitor asked about, and the queries that prove what is known of it.
struct Selection {
  Cell cell;
  std::vector<int> proof;
};

/// A drag across the board that paints, marks or outlines.
struct Stroke {
  Cell first;
  Cell last;
  std::uint8_t value = 0;
  std::vector<Cell> trail = {};  ///< For a tool that wants every cell on the way.
};

/// The fingers or the mouse button that are down on the board.
struct Touches {
  enum class Intent : std::uint8_t { tap, pan, stroke };
  struct Contact {
    int id;
    Point at;
  };

  std::vector<Contact> contacts;
  Intent intent = Intent::tap;
};

/// How a new scene follows from the one before.
enum class Change : std::uint8_t {
  grid,    ///< Another grid: a new place in the browser's history.
  edit,    ///< The same board, with other cells, players or moves.
  amend,   ///< More of the last edit, undone with it.
  recall,  ///< Undo or redo.
};

/// What a writer draws with, in `Mode::highlight`.
struct Pen {
  enum class Nib : std::uint8_t { highlight, box, arrow, path, label };

  Nib nib = Nib::highlight;
  std::string colour = "red";
  std::string label = {};
  std::optional<Cell> anchor = {};  ///< The first of two taps.
};

/// A tool for numbers writes once it has both of these, which may come in either order.
struct NumberEntry {
  std::optional<Cell> cell;
  std::optional<int> number;
};

/// The whole state of the page. Commands change it (calls/commands.hpp); the interface only reads
/// it.
class Playground {
 public:
  explicit Playground(Problems all, Catalog words = Catalog::english());

  /// The one way to change what is played. It keeps the rest of the state in step.
  void show(Scene scene, Change change);

  /// Fails with `unfetched_key` and the problem's id until the page has brought its texts. A
  /// command asks this before it turns to a problem; the page then fetches them, and gives it
  /// again.
  Status can_speak_of(const Problem& problem) const;
  static constexpr const char* unfetched_key = "error.unfetched";

  /// Shows a scene that came whole from a link or a file, with its figure and autoplay.
  void open(Scene scene);

  /// Shows the scene that undo or redo gave, if it gave one.
  void recall(std::optional<Scene> scene);
  History::Present present() const { return {&scene(), follows_recipe()}; }

  /// Makes the next change to the worksheet a step of its own for undo.
  void begin_jotting() { history.record(present()); }

  void show_game(int game);
  void seek(int step);
  /// Goes to where the run was decided, with the verdict in view.
  void show_verdict();
  /// Starts playback, from the first step if it is at the last.
  void play();
  /// Puts the brush or the tool down, and leaves a view of the grid alone: these draw no run.
  void stop_editing();

  /// Plays on to time `now`, in seconds.
  void tick(double now);
  int speed() const { return transport.speed(stage.steps().max - stage.steps().min); }

  /// Keeps the hint or else the current query in view, if the camera follows.
  void follow_query();
  /// Zooms as the visitor asks, which is then how near the camera follows.
  void zoom(double factor, Point anchor);

  /// The link to this state, without the `#`.
  std::string fragment() const { return write_fragment(scene(), link_content()); }
  const LinkContent& link_content() const;

  /// Each correct solver's count on the grid. Empty while it is hidden, invalid or absent.
  const std::vector<Standing>& solver_counts() const;

  /// The grids of a recipe for this problem. The last is kept, for links to compare the grid with.
  const Result<std::vector<Grid>>& generated(const Recipe& recipe) const;

  /// Whether the grid is just what its recipe makes.
  bool follows_recipe() const;

  /// For the page to tell a new grid from an edit, and either from a new step.
  int grids_shown() const { return grids_shown_; }
  int scenes_shown() const { return scenes_shown_; }

  const Scene& scene() const { return stage.scene(); }
  const Problem& problem() const { return stage.problem(); }
  std::string say(const Text& text) const { return Translator(catalog, problem().id)(text); }

  Problems problems;
  Catalog catalog;
  Stage stage;
  History history;
  Transport transport;
  Camera camera;
  bool following = false;
  Follower follower;
  Tab tab = Tab::step;

  Mode mode = Mode::inspect;
  const Tool* tool = nullptr;  ///< In `Mode::tool`.
  NumberEntry entry;
  Pen pen;
  int choice = 0;  ///< For the next query by hand: an index into `Gestures::choices`.
  Hand hand;
  Touches touches;
  std::optional<Stroke> stroke;
  std::optional<Selection> selection;
  std::optional<Cell> pointed;  ///< Under the mouse or the keyboard's cursor.
  bool steering = false;        ///< The arrow keys move that cursor.
  bool editor_open = false;
  bool program_running = false;
  bool reduced_motion = false;  ///< The visitor wants nothing to start playing by itself.
  Random random{0};             ///< For edits and new seeds. The page seeds it.

 private:
  /// What is costly to work out from the scene, kept until the scene changes.
  struct Cache {
    std::optional<LinkContent> content;
    std::optional<std::vector<Standing>> standings;
    std::optional<bool> follows_recipe;
  };

  struct Generated {
    Recipe recipe;
    Result<std::vector<Grid>> grids;
  };

  void settle(bool new_board);
  void take_up_game();
  /// What the scene's recipe makes, if it has one.
  std::span<const Grid> base_grids() const;

  mutable Cache cache_;
  mutable Generated generated_;
  int grids_shown_ = 0;
  int scenes_shown_ = 0;
};

}  // namespace gridprobe
