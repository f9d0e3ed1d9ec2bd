#include "ui/board/renderer.hpp"

#include <GLES3/gl3.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "ui/gl/program.hpp"

namespace gridprobe::ui {
namespace {

static_assert(sizeof(CellState) == 4, "A cell's state is one RGBA texel.");

void bind(std::size_t unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
}

void upload_known(const Board<CellState>& known, std::optional<Rect> changed) {
  if (!changed) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8UI, known.cols(), known.rows(), 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_BYTE, known.values().data());
  } else if (!changed->empty()) {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, known.cols());
    glTexSubImage2D(GL_TEXTURE_2D, 0, changed->first.col - 1, changed->first.row - 1,
                    changed->cols(), changed->rows(), GL_RGBA_INTEGER, GL_UNSIGNED_BYTE,
                    &known[changed->first]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  }
}

int flags_of(const Picture& picture, const Shades& shades) {
  const Look& look = *picture.look;
  const bool has_symbols = picture.truth != nullptr && !picture.truth->symbols().is_bare();
  // In the order of the shader's bits.
  const std::array flags{!picture.plain && !picture.known->is_bare(),
                         picture.truth != nullptr,
                         has_symbols,
                         picture.foggy(),
                         look.rows_rise,
                         look.chequered,
                         look.rows_rise && picture.size().rows % 2 == 0,
                         look.candidates_at_corners,
                         shades.shaped(),
                         shades.crosses(),
                         shades.dots(),
                         shades.glows(),
                         shades.cell_size < detail_from::own_size};
  int bits = 0;
  for (std::size_t i = 0; i < flags.size(); ++i) bits |= static_cast<int>(flags[i]) << i;
  return bits;
}

}  // namespace

BoardRenderer::BoardRenderer() {
  glGenVertexArrays(1, &vertex_array_);
  glGenTextures(2, textures_.data());
  for (const GLuint texture : textures_) {
    bind(0, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, 1, 1, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE, nullptr);
  }
}

BoardRenderer::~BoardRenderer() {
  for (const auto& [flags, program] : programs_) glDeleteProgram(program);
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteTextures(2, textures_.data());
}

void BoardRenderer::upload(const Picture& picture, std::optional<Rect> changed) {
  bind(0, textures_[0]);
  if (!picture.known->is_bare()) upload_known(*picture.known, changed);
  bind(1, textures_[1]);
  if (!changed) has_truth_ = false;
  if (has_truth_ || picture.truth == nullptr || picture.truth->symbols().is_bare()) return;
  const Board<std::uint8_t>& symbols = picture.truth->symbols();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, symbols.cols(), symbols.rows(), 0, GL_RED_INTEGER,
               GL_UNSIGNED_BYTE, symbols.values().data());
  has_truth_ = true;
}

int BoardRenderer::uniform(const char* name) const { return glGetUniformLocation(program_, name); }

void BoardRenderer::set_quad(const Screen& screen, const Projection& view, bool sparse) const {
  const Box quad = view.shown().inset(-1);  // The layer cuts it to whole pixels.
  const auto clip = [&](Point at) {
    return Point{(2 * at.x / screen.size.x) - 1, 1 - (2 * at.y / screen.size.y)};
  };
  const auto cells = [&](Point at) {
    // A cell's edge exactly on a pixel's centre could lose its line to rounding.
    constexpr Spot nudge{0.013, 0.013};
    const Spot pixels = Spot::of(at) + nudge - view.origin;
    return Spot{pixels.x / view.cell.x, pixels.y / view.cell.y};
  };
  // A sparse board repeats every two cells, so floats need count only from the nearest such pair.
  const Spot first = cells(quad.top_left());
  const Spot skipped = sparse ? Spot{std::floor(first.x / 2), std::floor(first.y / 2)} * 2 : Spot{};
  const auto set = [&](const char* name, Point from, Point to) {
    glUniform4f(uniform(name), from.x, from.y, to.x, to.y);
  };
  set("u_screen", clip(quad.top_left()), clip(quad.bottom_right()));
  set("u_cells", (first - skipped).point(), (cells(quad.bottom_right()) - skipped).point());
  glUniform2i(uniform("u_size"), view.board.cols, view.board.rows);
  glUniform1f(uniform("u_cell"), view.cell_size() * screen.ratio);
  glUniform1f(uniform("u_ratio"), screen.ratio);
}

void BoardRenderer::set_colours(const char* name, std::span<const Rgb> colours) const {
  std::vector<float> channels;
  for (const Rgb rgb : colours) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      channels.push_back(static_cast<float>((rgb >> shift) & 0xffU) / 255);
    }
  }
  glUniform3fv(uniform(name), static_cast<GLsizei>(colours.size()), channels.data());
}

void BoardRenderer::use_program(int flags) {
  GLuint& program = programs_[flags];
  if (program == 0)
    program = link_program("board", "#define FLAGS " + std::to_string(flags) + '\n');
  glUseProgram(program_ = program);
}

void BoardRenderer::set_look(const Look& look, const Shades& shades) const {
  glUniform1i(uniform("u_known"), 0);
  glUniform1i(uniform("u_truth"), 1);

  std::vector<Rgb> bodies;
  std::vector<GLint> forms;
  for (const Symbol& symbol : look.symbols) {
    bodies.push_back(shades.body(static_cast<int>(bodies.size())));
    forms.push_back((std::to_underlying(symbol.form) * 16) + symbol.arms);
  }
  glUniform1iv(uniform("u_forms"), static_cast<GLsizei>(forms.size()), forms.data());
  set_colours("u_bodies", bodies);
  const Palette& palette = *shades.palette;
  set_colours("u_groups", palette.groups);
  set_colours("u_colours", std::array{palette.fog, palette.hatch, palette.rule, palette.faint,
                                      palette.of(Tone::region), shades.dim(), shades.asked()});
}

void BoardRenderer::draw(ImDrawList& list, const Screen& screen, const Picture& picture,
                         const Projection& view, const Palette& palette,
                         std::optional<Rect> changed) {
  if (!setting_) changed.reset();
  upload(picture, changed);
  const Shades shades{picture.look, &palette, view.cell_size()};
  const Setting setting{
      flags_of(picture, shades), picture.look, &palette, view.shown(), view.origin, view.cell};
  if (std::exchange(setting_, setting) != setting) changed.reset();
  if (!layer_ || !layer_->fits(screen)) {
    layer_.emplace(screen);
    changed.reset();
  }

  if (!changed || !changed->empty()) {
    use_program(setting.flags);
    if (!changed) {  // Otherwise the program has these from an earlier frame.
      set_quad(screen, view, picture.known->is_bare());
      set_look(*picture.look, shades);
    }
    // A cell has a bearing on its neighbours, and a tiny one on a few pixels around it.
    const auto reach = static_cast<float>(std::max(view.cell.x, view.cell.y)) + 3;
    layer_->open(changed ? view.box_of(*changed).inset(-reach) : setting.shown);
    glDisable(GL_BLEND);
    glBindVertexArray(vertex_array_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    Layer::close();
  }
  list.AddCallback(
      [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        const auto& self = *static_cast<const BoardRenderer*>(command->UserCallbackData);
        if (self.layer_ && self.setting_) self.layer_->copy_to_screen(self.setting_->shown);
      },
      this);
}

}  // namespace gridprobe::ui
