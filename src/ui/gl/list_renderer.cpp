#include "ui/gl/list_renderer.hpp"

#include <GLES3/gl3.h>

#include <bit>
#include <cstddef>

#include "ui/gl/pixels.hpp"
#include "ui/gl/program.hpp"

namespace gridprobe::ui {
namespace {

/// GL takes an offset into a buffer as a pointer.
const void* offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(*-int-to-ptr, *-reinterpret-cast)
}

void describe_attribute(GLuint index, GLint count, GLenum type, std::size_t at) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, count, type, GL_TRUE, sizeof(ImDrawVert), offset(at));
}

void clear(ImU32 colour) {
  const auto [red, green, blue, alpha] = ImGui::ColorConvertU32ToFloat4(colour);
  glClearColor(red, green, blue, alpha);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace

void flood(ImDrawList& list, ImU32 colour) {
  const auto run = [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
    clear(std::bit_cast<ImU32>(command->UserCallbackData));
  };
  list.AddCallback(run, std::bit_cast<void*>(colour));
}

ListRenderer::ListRenderer() : program_(link_program("list")) {
  glGenTextures(1, &atlas_);
  glGenBuffers(2, buffers_.data());
  glGenVertexArrays(1, &vertex_array_);
  bind();
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  describe_attribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  describe_attribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

ListRenderer::~ListRenderer() {
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteBuffers(2, buffers_.data());
  glDeleteTextures(1, &atlas_);
  glDeleteProgram(program_);
}

void ListRenderer::bind() const {
  glEnable(GL_BLEND);
  glEnable(GL_SCISSOR_TEST);
  glUseProgram(program_);
  glBindVertexArray(vertex_array_);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, atlas_);
}

void ListRenderer::upload(const ImFontAtlas& atlas) const {
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas.TexWidth, atlas.TexHeight, 0, GL_RED,
               GL_UNSIGNED_BYTE, atlas.TexPixelsAlpha8);
}

void ListRenderer::render(const ImDrawData& data, const Screen& screen, ImU32 background) const {
  const Pixels all = Pixels::of(screen);
  glViewport(0, 0, all.right, all.top);
  glDisable(GL_SCISSOR_TEST);
  clear(background);
  bind();
  glUniform2f(glGetUniformLocation(program_, "u_size"), screen.size.x, screen.size.y);

  for (const ImDrawList* list : data.CmdLists) {
    const auto& vertices = list->VtxBuffer;
    const auto& indices = list->IdxBuffer;
    glBufferData(GL_ARRAY_BUFFER, vertices.size_in_bytes(), vertices.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size_in_bytes(), indices.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const auto [left, top, right, bottom] = command.ClipRect;
      Pixels::of(Box::spanning({left, top}, {right, bottom}), screen).clip();
      if (command.UserCallback != nullptr) {
        command.UserCallback(list, &command);
      } else {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                       offset(command.IdxOffset * sizeof(ImDrawIdx)));
      }
    }
  }
}

}  // namespace gridprobe::ui
