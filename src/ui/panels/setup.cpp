#include <array>
#include <span>
#include <string>
#include <vector>

#include "app/calls/names.hpp"
#include "app/scenes.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

constexpr float caption_height = 20;

Text about(const char* kind, std::string_view name) {
  return Text::keyed(kind, std::string(name) + ".about");
}

void rule(Frame& frame, Box& flow) {
  flow.cut_top(6);
  frame.canvas.fill(flow.cut_top(1, 6).inset(-padding, 0), frame.colours.border);
}

/// Cuts a small caption off the top of `box`, and returns the rest.
Box captioned(Frame& frame, Box box, const std::string& caption) {
  frame.canvas.text(box.cut_top(caption_height), caption, {Face::small, frame.colours.muted});
  return box;
}

void problem_section(Frame& frame, Box& flow) {
  heading(frame, flow.cut_top(frame.control()), "ui.problem");
  chooser(frame, flow.cut_top(frame.control(), gap), "ui.problem", frame.say("title"), {"gallery"});
  prose(frame, flow, "summary", frame.say("summary"), "small muted");
  buttons(frame, flow,
          std::array{Button{"ui.statement", {"statement"}}, Button{"ui.sample", {"sample"}}});
  buttons(frame, flow, std::array{Button{"page.gallery.own", {"own-problem"}}});
}

void family_choice(Frame& frame, Box& flow, const Recipe& recipe) {
  const Playground& app = frame.app;
  const bool generated = app.follows_recipe();
  std::vector<Option> options;
  if (!generated)
    options.push_back({"", frame.say(app.stage.grid() != nullptr ? "ui.own_grid" : "ui.no_grid")});
  for (const Family& family : app.problem().families) {
    options.push_back({std::string(family.name), frame.say(Text::keyed("family.", family.name))});
  }
  select(frame, flow.cut_top(frame.control(), gap), "ui.family", "family",
         generated ? std::string(recipe.family->name) : "", std::move(options));
  if (generated) {
    prose(frame, flow, "family.about", frame.say(about("family.", recipe.family->name)),
          "small muted");
  }
}

/// 1000000000 as 1e9, for a caption.
std::string rounded(int number) {
  const std::string digits = std::to_string(number);
  const bool is_power = digits.size() > 6 && digits.find_last_not_of('0') == 0;
  return is_power ? digits.substr(0, 1) + 'e' + std::to_string(digits.size() - 1) : digits;
}

std::vector<Node> size_fields(const Frame& frame) {
  const Problem& problem = frame.app.problem();
  const Sizes& sizes = problem.sizes;
  const Size size = frame.app.stage.size();
  std::vector<Node> fields;
  const auto add = [&](const char* name, Action action, int value, Range range) {
    fields.push_back({.kind = "number",
                      .name = frame.say(name),
                      .action = std::move(action),
                      .value = std::to_string(value),
                      .range = range});
  };
  const Range sides{sizes.least_side(), sizes.max};
  add(sizes.square() ? "ui.n" : "ui.rows", {"size", std::to_string(sizes.step)}, size.rows, sides);
  if (!sizes.square()) add("ui.columns", {"width"}, size.cols, sides);
  if (problem.protocol.counts_games()) {
    add("ui.games", {"games"}, frame.app.stage.games(),
        {1, problem.protocol.most_games(size.rows)});
  }
  return fields;
}

/// Two to a row. The seed comes last, and its row ends in the dice.
void recipe_fields(Frame& frame, Box& flow, const Recipe& recipe) {
  std::vector<Node> fields = size_fields(frame);
  fields.push_back({.kind = "field",
                    .name = frame.say("ui.seed"),
                    .action = {"seed"},
                    .value = std::to_string(recipe.seed)});
  Box dice;
  for (std::span rest = fields; !rest.empty();) {
    Box row = flow.cut_top(caption_height + frame.control(), gap);
    if (rest.size() <= 2) dice = row.cut_right(frame.control(), gap);
    for (int left = rest.size() == 1 ? 1 : 2; left > 0; --left, rest = rest.subspan(1)) {
      const Node& node = rest.front();
      Text caption = Text::verbatim(node.name);
      if (node.range)
        caption = {"ui.ranged",
                   {caption, node.range->min, Text::verbatim(rounded(node.range->max))}};
      field(frame, captioned(frame, row.cut_column(left, gap), frame.say(caption)), node);
    }
  }
  Button roll = icon_button(icon::dices, "ui.roll", {"roll"});
  roll.look = Button::Look::outlined;
  button(frame, dice.cut_bottom(frame.control()), roll);
}

void k_field(Frame& frame, Box& flow, const Recipe& recipe) {
  const std::optional<Range> k_range =
      frame.app.problem().workshop->k_range(frame.app.stage.size());
  if (!k_range) return;
  Box row = flow.cut_top(frame.control(), gap);
  const Box k_box = row.cut_right(116, gap);
  prose_in(frame, row, "k.range", frame.say({"ui.k_range", {"k", k_range->min, k_range->max}}),
           "small muted middle");
  field(frame, k_box,
        {.kind = "number",
         .name = frame.say("k"),
         .action = {"k"},
         .value = recipe.k ? std::to_string(*recipe.k) : "",
         .detail = frame.say("ui.any"),
         .range = k_range});
}

void grid_section(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  Box row = flow.cut_top(frame.control());
  Box undo_box = row.cut_right(2 * frame.control());
  heading(frame, row, "ui.grid");
  history_buttons(frame, undo_box);

  const Recipe recipe = recipe_of(app.scene(), app.stage.size());
  family_choice(frame, flow, recipe);
  recipe_fields(frame, flow, recipe);
  k_field(frame, flow, recipe);

  const bool locked = app.stage.in_hand() || app.stage.grid() == nullptr;
  const std::array sources{Button{"ui.paste", {"paste"}, icon::clipboard_paste},
                           Button{"ui.open", {"open-file"}, icon::folder_open},
                           Button{.label = "ui.paint",
                                  .action = {"mode", "paint"},
                                  .icon = icon::paintbrush,
                                  .disabled = locked,
                                  .on = app.mode == Mode::paint}};
  const bool paints = app.problem().secret.has(Secret::Part::symbols);
  buttons(frame, flow, std::span(sources).first(paints ? 3 : 2));
  for (const Tool& tool : app.problem().workshop->tools()) {
    button(frame, flow.cut_top(frame.control(), gap),
           {.label = Text::keyed("tool.", tool.name),
            .action = {"tool", std::string(tool.name)},
            .disabled = locked || app.stage.fault(),
            .on = tool.target == Tool::Target::grid
                      ? std::nullopt
                      : std::optional(app.mode == Mode::tool && app.tool == &tool)});
  }
}

std::vector<Option> solver_options(Frame& frame, Option first) {
  std::vector<Option> options;
  if (!first.label.empty()) options.push_back(std::move(first));
  for (const Solver& solver : frame.app.problem().solvers) {
    const Text name = Text::keyed("solver.", solver.name);
    options.push_back({std::string(solver.name),
                       frame.say(solver.correct() ? name : Text("ui.wrong_solver", {name}))});
  }
  return options;
}

void player_section(Frame& frame, Box& flow) {
  const Playground& app = frame.app;
  const Scene& scene = app.scene();
  const bool playable = app.stage.grid() != nullptr && !app.stage.fault();
  heading(frame, flow.cut_top(frame.control()), "ui.player");

  const Option recorded{"", scene.recording ? frame.say(app.stage.lane().name()) : ""};
  select(frame, flow.cut_top(frame.control(), gap), "ui.solver", "solver",
         scene.recording ? "" : std::string(scene.solver->name), solver_options(frame, recorded));
  if (!scene.recording) {
    prose(frame, flow, "solver.about", frame.say(about("solver.", scene.solver->name)),
          "small muted");
    if (!scene.solver->correct()) {
      buttons(frame, flow,
              std::array{Button{"ui.counterexample", {"counterexample"}, icon::triangle_alert}});
    }
  }

  if (playable && !app.stage.in_hand()) {
    select(frame, flow.cut_top(frame.control(), gap), "ui.rival", "rival",
           scene.rival != nullptr ? std::string(scene.rival->name) : "",
           solver_options(
               frame, {"", frame.say(scene.rival != nullptr ? "ui.no_rival" : "ui.pick_rival")}));
  }
  buttons(frame, flow,
          std::array{Button{.label = "ui.by_hand",
                            .action = {"by-hand"},
                            .icon = icon::hand,
                            .disabled = !playable},
                     Button{"ui.own_code", {"editor"}, icon::code}});
  // There is one such button at a time: the editor has its own, for the code in it.
  if (app.editor_open || (scene.recording && program_with_source(scene) == nullptr)) return;
  buttons(frame, flow, std::array{Button{"ui.stress", {"stress"}, icon::bug}});
  Text whom("ui.stress.solver", {app.stage.lane().name()});
  if (scene.recording)
    whom = Text::keyed("ui.stress.", name_in(origin_names, scene.recording->origin));
  prose(frame, flow, "stress.about", frame.say(whom), "small muted");
  buttons(frame, flow, std::array{Button{"ui.table", {"table"}}});
}

}  // namespace

void history_buttons(Frame& frame, Box& row) {
  Button undo = icon_button(icon::undo_2, "ui.undo", {"undo"});
  Button redo = icon_button(icon::redo_2, "ui.redo", {"redo"});
  undo.disabled = !frame.app.history.can_undo();
  redo.disabled = !frame.app.history.can_redo();
  button(frame, row.cut_left(frame.control()), undo);
  button(frame, row.cut_left(frame.control()), redo);
}

void setup_panel(Frame& frame, Box box) {
  Scroller scroller(frame, box, "ui.tab.setup", 6);
  Box& flow = scroller.flow();
  problem_section(frame, flow);
  rule(frame, flow);
  grid_section(frame, flow);
  rule(frame, flow);
  player_section(frame, flow);
  flow.cut_top(gap);
}

}  // namespace gridprobe::ui
