#include "ui/board/renderer.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/embedded.hpp"

namespace gridprobe::ui {
namespace {

static_assert(sizeof(CellState) == 4, "A cell's state is one RGBA texel.");

void attach_shader(GLuint program, GLenum type, std::string_view path) {
  const std::string_view source = find_embedded(path)->contents;
  const char* const text = &source.front();
  const auto length = static_cast<GLint>(source.size());
  const GLuint shader = glCreateShader(type);
  glShaderSource(shader, 1, &text, &length);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

void bind(std::size_t unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

}  // namespace

void BoardRenderer::create() {
  program_ = glCreateProgram();
  attach_shader(program_, GL_VERTEX_SHADER, "shaders/board.vert");
  attach_shader(program_, GL_FRAGMENT_SHADER, "shaders/board.frag");
  glLinkProgram(program_);
  glGenVertexArrays(1, &vertex_array_);
  glGenTextures(2, textures_.data());
  for (const GLuint texture : textures_) {
    bind(0, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, 1, 1, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE, nullptr);
  }
}

void BoardRenderer::release() {
  if (program_ == 0) return;
  glDeleteProgram(program_);
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteTextures(2, textures_.data());
  *this = {};
}

void BoardRenderer::upload(const Picture& picture, const Grid* grid,
                           std::optional<Rect> changed) const {
  const Board<CellState>& known = *picture.known;
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  bind(0, textures_[0]);
  if (!changed) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8UI, known.cols(), known.rows(), 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_BYTE, known.values().data());
    if (grid == nullptr) return;
    bind(0, textures_[1]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, grid->cols(), grid->rows(), 0, GL_RED_INTEGER,
                 GL_UNSIGNED_BYTE, grid->values().data());
  } else if (!changed->empty()) {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, known.cols());
    glTexSubImage2D(GL_TEXTURE_2D, 0, changed->first.col - 1, changed->first.row - 1,
                    changed->cols(), changed->rows(), GL_RGBA_INTEGER, GL_UNSIGNED_BYTE,
                    &known[changed->first]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  }
}

void BoardRenderer::set_uniforms(const Screen& screen, const View& view,
                                 const Picture& picture) const {
  const auto uniform = [this](const char* name) { return glGetUniformLocation(program_, name); };
  glUseProgram(program_);

  const Point extent{static_cast<float>(picture.known->cols()),
                     static_cast<float>(picture.known->rows())};
  const Point end = view.origin + extent * view.cell_size;
  const Point from{std::max(view.origin.x, view.viewport.x),
                   std::max(view.origin.y, view.viewport.y)};
  const Point to{std::min(end.x, view.viewport.right()), std::min(end.y, view.viewport.bottom())};
  const auto clip = [&](Point at) {
    return Point{(2 * at.x / screen.size.x) - 1, 1 - (2 * at.y / screen.size.y)};
  };
  // A cell's edge exactly on a pixel's centre could lose its line to rounding.
  constexpr Point nudge{0.013F, 0.013F};
  const auto cells = [&](Point at) { return (at + nudge - view.origin) * (1 / view.cell_size); };
  glUniform4f(uniform("u_screen"), clip(from).x, clip(from).y, clip(to).x, clip(to).y);
  glUniform4f(uniform("u_cells"), cells(from).x, cells(from).y, cells(to).x, cells(to).y);

  const int showing = picture.truth == nullptr ? 0 : 1 + static_cast<int>(view.plain);
  glUniform1i(uniform("u_showing"), showing);
  glUniform1i(uniform("u_hulls"), static_cast<GLint>(picture.skin == Look::Skin::pieces));
  glUniform1f(uniform("u_cell"), view.cell_size * screen.ratio);
  glUniform1f(uniform("u_ratio"), screen.ratio);
  glUniform1i(uniform("u_known"), 0);
  glUniform1i(uniform("u_truth"), 1);

  const Palette& palette = *view.palette;
  std::vector<float> channels;
  for (const Rgb rgb :
       {palette.of(picture.skin, false), palette.of(picture.skin, true), palette.fog, palette.hatch,
        palette.rule, palette.faint, palette.group, palette.opposite, palette.of(Tone::region)}) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      channels.push_back(static_cast<float>((rgb >> shift) & 0xffU) / 255);
    }
  }
  glUniform3fv(uniform("u_colours"), static_cast<GLsizei>(channels.size() / 3), channels.data());
}

void BoardRenderer::draw(ImDrawList& list, const Screen& screen, const View& view,
                         const Picture& picture, const Grid* grid, std::optional<Rect> changed) {
  if (program_ == 0) {
    create();
    changed.reset();
  }
  upload(picture, grid, changed);
  set_uniforms(screen, view, picture);
  list.AddCallback(
      [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        static_cast<const BoardRenderer*>(command->UserCallbackData)->render();
      },
      this);
  list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(*-int-to-ptr)
}

void BoardRenderer::render() const {
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_BLEND);
  glUseProgram(program_);
  glBindVertexArray(vertex_array_);
  bind(1, textures_[1]);
  bind(0, textures_[0]);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace gridprobe::ui
