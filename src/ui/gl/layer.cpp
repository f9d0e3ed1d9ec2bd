#include "ui/gl/layer.hpp"

#include "ui/gl/pixels.hpp"

namespace gridprobe::ui {

Layer::Layer(const Screen& screen) : screen_(screen) {
  const Pixels all = Pixels::of(screen);
  glGenRenderbuffers(1, &pixels_);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, all.right, all.top);
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_);
  close();
}

Layer::~Layer() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &pixels_);
}

void Layer::open(Box box) const {
  const Pixels all = Pixels::of(screen_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glViewport(0, 0, all.right, all.top);
  glEnable(GL_SCISSOR_TEST);
  Pixels::of(box, screen_).clip();
}

void Layer::close() { glBindFramebuffer(GL_FRAMEBUFFER, 0); }

void Layer::copy_to_screen(Box box) const {
  const auto [left, bottom, right, top] = Pixels::of(box, screen_);
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  glBlitFramebuffer(left, bottom, right, top, left, bottom, right, top, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glEnable(GL_SCISSOR_TEST);
  close();
}

}  // namespace gridprobe::ui
