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
  style.CircleTessellationMaxError = 0.1F;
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

Interface::Drawn Interface::build(Playground& app, const Screen& screen, const Colours& colours) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {screen.size.x, screen.size.y};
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
  return {frame.mirror.finish(), preferred_height, std::move(frame.revealed)};
}

Interface::Drawn Interface::draw(Playground& app, const Screen& screen) {
  const Colours colours = Colours::of(*page_, screen.dark);
  const ListRenderer& renderer = renderer_ ? *renderer_ : renderer_.emplace();
  const auto bake_fonts = [&] {
    if (!fonts_.bake(screen.ratio)) return false;
    renderer.upload(*ImGui::GetIO().Fonts);
    ImGui::GetIO().Fonts->ClearTexData();
    return true;
  };
  bake_fonts();
  Drawn drawn = build(app, screen, colours);
  // The frame may have met characters that the atlas lacks.
  while (bake_fonts()) drawn = build(app, screen, colours);
  memory_.revealed = drawn.revealed;
  app.stage.mark_drawn();
  renderer.render(*ImGui::GetDrawData(), screen, colours.paper());
  return drawn;
}

}  // namespace gridprobe::ui
