// What cmake/imgui.cmake gives ImGui in place of two functions of the C library, which would add
// 8 KB to the first load.

#include <cstdarg>
#include <cstddef>

extern "C" {

// NOLINTNEXTLINE(cert-dcl50-cpp, modernize-avoid-variadic-functions)
int gp_scan_nothing(const char* /*text*/, const char* /*format*/, ...) { return 0; }

int gp_print_nothing(char* /*text*/, std::size_t /*size*/, const char* /*format*/,
                     std::va_list /*values*/) {
  return 0;
}

}  // extern "C"
