#pragma once

struct GLFWwindow;

namespace gridprobe {

/// The GLFW window, which in a browser is the page's canvas and its WebGL2 context.
class Window {
 public:
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// False where the browser has no WebGL2.
  bool is_open() const { return window_ != nullptr; }

  /// In device pixels.
  void resize(int width, int height);

 private:
  GLFWwindow* window_ = nullptr;
};

}  // namespace gridprobe
