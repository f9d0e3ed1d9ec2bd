#include "platform/window.hpp"

#include <GLFW/glfw3.h>
#include <emscripten.h>

// Emscripten's GLFW takes every key on the page before anything else sees it, and cancels Tab and
// Backspace. Input reaches the playground through the page's own elements, so it needs none. It
// also listens for gamepads, which makes the browser poll for them even while the page is at rest.
// clang-format off
EM_JS_DEPS(window, "$GLFW");
EM_JS(void, give_input_back_to_page, (), {
  window.removeEventListener("keydown", GLFW.onKeydown, true);
  window.removeEventListener("keypress", GLFW.onKeyPress, true);
  window.removeEventListener("keyup", GLFW.onKeyup, true);
  window.removeEventListener("gamepadconnected", GLFW.onGamepadConnected, true);
  window.removeEventListener("gamepaddisconnected", GLFW.onGamepadDisconnected, true);
});
// clang-format on

namespace gridprobe {

Window::Window() {
  if (glfwInit() == GLFW_FALSE) return;
  give_input_back_to_page();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  window_ = glfwCreateWindow(1, 1, "gridprobe", nullptr, nullptr);
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
}

Window::~Window() { glfwTerminate(); }

void Window::resize(int width, int height) {
  int old_width = 0;
  int old_height = 0;
  glfwGetFramebufferSize(window_, &old_width, &old_height);
  if (width != old_width || height != old_height) glfwSetWindowSize(window_, width, height);
}

}  // namespace gridprobe
