#include <algorithm>
#include <string>

#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace gridprobe::ui {
namespace {

/// Four cells, one of them probed.
void logo(Frame& frame, Box box) {
  constexpr float cell = 10;
  constexpr float pitch = 12;
  const Box mark = box.centred(cell + pitch, cell + pitch);
  const Colour quiet = faded(frame.colours.muted, 0.4F);
  frame.canvas.fill({mark.x, mark.y, cell, cell}, frame.colours.text, 3);
  frame.canvas.fill({mark.x + pitch, mark.y, cell, cell}, quiet, 3);
  frame.canvas.fill({mark.x, mark.y + pitch, cell, cell}, quiet, 3);
  frame.canvas.dot({mark.right() - (cell / 2), mark.bottom() - (cell / 2)}, 5.5F,
                   frame.colours.accent);
}

}  // namespace

void header(Frame& frame, Box box) {
  const bool narrow = box.width < medium_screen;
  frame.canvas.fill(box, frame.colours.surface);
  frame.canvas.fill(box.cut_bottom(1), frame.colours.border);
  frame.mirror.open({.kind = "banner", .id = "header", .box = box});
  box = box.centred(box.width - (narrow ? 16 : 24), frame.control());

  Button share{"ui.share", {"share"}, icon::share_2, Button::Look::outlined};
  Button tutorial{"ui.tutorial", {}, icon::book_open, Button::Look::quiet};
  if (narrow) share = icon_button(share.icon, share.label, share.action);
  tutorial.icon_only = narrow;
  const Box share_box = box.cut_right(width_of(frame, share), narrow ? 0 : gap);
  const Box theme_box = box.cut_right(frame.control());
  const Box language_box = box.cut_right(frame.control());
  const Box help_box = box.cut_right(narrow ? 0 : frame.control());
  const Box present_box = box.cut_right(narrow ? 0 : frame.control());
  const Box tutorial_box = box.cut_right(width_of(frame, tutorial));

  logo(frame, box.cut_left(30, 6));
  const std::string name = narrow ? frame.say("title") : "gridprobe";
  const Face face = narrow ? Face::strong : Face::title;
  const Box name_box =
      box.cut_left(std::min(frame.canvas.text_width(name, face), box.width - 20), 14);
  frame.canvas.text(name_box, name, {face, frame.colours.text});
  frame.mirror.add({.kind = "title", .id = "name", .box = name_box, .name = name});
  if (narrow) {  // People look here for the choice of problem, not in the last tab.
    const Box choice{name_box.x, box.y, name_box.width + 20, box.height};
    frame.canvas.text(Box(choice).cut_right(18), icon::chevron_down,
                      {Face::icon, frame.colours.muted});
    frame.mirror.add({.kind = "button",
                      .id = "choose",
                      .box = choice,
                      .name = frame.say("ui.choose"),
                      .action = {"gallery"}});
  } else {
    const bool titled_elsewhere = shows_all_panels(frame.screen);
    frame.canvas.text(box, frame.say(titled_elsewhere ? "ui.tagline" : "title"),
                      {Face::body, frame.colours.muted});
  }

  link(frame, tutorial_box, tutorial, "tutorial");
  if (!narrow) {
    button(frame, present_box, icon_button(icon::presentation, "ui.present", {"present"}));
    button(frame, help_box, icon_button(icon::circle_help, "ui.help", {"help"}));
  }
  button(frame, language_box, icon_button(icon::languages, "ui.language", {"choose-language"}));
  const bool dark = frame.screen.dark;
  button(
      frame, theme_box,
      icon_button(dark ? icon::sun : icon::moon, dark ? "ui.light" : "ui.dark", {"toggle-theme"}));
  button(frame, share_box, share);
  frame.mirror.close();
}

}  // namespace gridprobe::ui
