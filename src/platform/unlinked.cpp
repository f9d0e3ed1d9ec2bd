// What the playground links in place of the C library's formatted input and output, which would add
// 15 KB to the first load. ImGui calls these for its .ini file and its own widgets' texts, and the
// JSON parser for its messages and for the values of fractions. The page reads none of those, and
// tests/build/layers.test.mjs keeps its own code from calling them.

#include <cstdarg>
#include <cstddef>
#include <cstring>

// NOLINTBEGIN(*-reserved-identifier, cert-dcl*, *-variadic-functions, *-identifier-naming)
extern "C" {

int __wrap_sscanf(const char* /*text*/, const char* /*format*/, ...) { return 0; }

int __wrap_snprintf(char* /*text*/, std::size_t /*size*/, const char* /*format*/, ...) { return 0; }

int __wrap_vsnprintf(char* /*text*/, std::size_t /*size*/, const char* /*format*/,
                     std::va_list /*values*/) {
  return 0;
}

double __wrap_strtod(char* text, char** end) {
  *end = text + std::strlen(text);
  return 0;
}

}  // extern "C"
// NOLINTEND(*-reserved-identifier, cert-dcl*, *-variadic-functions, *-identifier-naming)
