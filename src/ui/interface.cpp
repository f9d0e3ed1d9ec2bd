#include "ui/interface.hpp"

#include <imgui.h>

#include <cfloat>
#include <utility>

#include "ui/layout.hpp"

namespace gridprobe::ui {

Interface::Interface(const Page& page) : page_(&page) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue =
      false;  // Frames come only on demand, so take all input at once.
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
}

Interface::~Interface() {
  release_graphics();
  ImGui::DestroyContext();
}

void Interface::set_mouse(std::optional<Point> at, bool down) {
  const Point position = at.value_or(Point{-FLT_MAX, -FLT_MAX});
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

void Interface::release_graphics() {
  for (auto& board : memory_.boards) board.reset();
  renderer_.reset();
  fonts_.forget_atlas();
}

Interface::Built Interface::build(Playground& app, const Screen& screen, const Colours& colours) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {screen.size.x, screen.size.y};
  ImGui::GetStyle().CircleTessellationMaxError = 0.2F / screen.ratio;
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("gridprobe", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);

  Frame frame{app, *page_, screen, colours, memory_, Canvas(fonts_, screen.ratio)};
  const float preferred_height = draw_screen(frame, app.camera);
  ImGui::End();
  ImGui::Render();
  return {std::move(frame.mirror), std::move(frame.revealed), preferred_height};
}

Interface::Drawn Interface::draw(Playground& app, const Screen& screen) {
  std::optional<Colours>& known = colours_[screen.dark ? 1 : 0];
  const Colours& colours = known ? *known : known.emplace(Colours::of(*page_, screen.dark));
  const ListRenderer& renderer = renderer_ ? *renderer_ : renderer_.emplace();
  const auto bake_fonts = [&] {
    if (!fonts_.bake(screen.ratio)) return false;
    renderer.upload(*ImGui::GetIO().Fonts);
    ImGui::GetIO().Fonts->ClearTexData();
    return true;
  };
  bake_fonts();
  Built built = build(app, screen, colours);
  // The frame may have met characters that the atlas lacks.
  while (bake_fonts()) built = build(app, screen, colours);
  Drawn drawn{built.mirror.changes_since(memory_.mirror), built.preferred_height};
  memory_.mirror = std::move(built.mirror);
  memory_.revealed = std::move(built.revealed);
  app.stage.mark_drawn();
  renderer.render(*ImGui::GetDrawData(), screen, colours.paper());
  return drawn;
}

}  // namespace gridprobe::ui
