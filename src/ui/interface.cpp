#include "ui/interface.hpp"

#include <GLES3/gl3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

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
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

Interface::~Interface() {
  release_graphics();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Interface::set_mouse(std::optional<Point> at, bool down) {
  const Point position = at.value_or(Point{-FLT_MAX, -FLT_MAX});
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

void Interface::release_graphics() {
  for (BoardRenderer& board : memory_.boards) board.release();
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  fonts_.forget_atlas();
  has_graphics_ = false;
}

bool Interface::bake_fonts(float ratio) {
  if (!fonts_.bake(ratio)) return false;
  if (std::exchange(has_graphics_, true)) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  } else {
    ImGui_ImplOpenGL3_CreateDeviceObjects();
  }
  ImGui::GetIO().Fonts->ClearTexData();
  return true;
}

Interface::Drawn Interface::build(Playground& app, const Screen& screen, const Colours& colours) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {screen.size.x, screen.size.y};
  io.DisplayFramebufferScale = {screen.ratio, screen.ratio};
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
  bake_fonts(screen.ratio);
  Drawn drawn = build(app, screen, colours);
  // The frame may have met characters that the atlas lacks.
  while (bake_fonts(screen.ratio)) drawn = build(app, screen, colours);
  memory_.revealed = drawn.revealed;
  app.stage.mark_drawn();

  const ImVec4 paper = ImGui::ColorConvertU32ToFloat4(colours.paper());
  glClearColor(paper.x, paper.y, paper.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return drawn;
}

}  // namespace gridprobe::ui
