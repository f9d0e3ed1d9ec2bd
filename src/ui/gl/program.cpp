#include "ui/gl/program.hpp"

#include <GLES3/gl3.h>

#include <string>

#include "core/embedded.hpp"

namespace gridprobe::ui {

unsigned link_program(std::string_view name, std::string_view definitions) {
  const GLuint program = glCreateProgram();
  const auto attach = [&](GLenum type, std::string_view extension) {
    const std::string path = std::string("shaders/").append(name).append(extension);
    std::string source = "#version 300 es\n";
    const char* const text =
        source.append(definitions).append(find_embedded(path)->contents).c_str();
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  };
  attach(GL_VERTEX_SHADER, ".vert");
  attach(GL_FRAGMENT_SHADER, ".frag");
  glLinkProgram(program);
  return program;
}

}  // namespace gridprobe::ui
