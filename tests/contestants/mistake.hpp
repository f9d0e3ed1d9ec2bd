#pragma once

#include <cstring>

// The solutions in this folder are correct unless their first argument names a mistake.

class Mistake {
 public:
  Mistake(int argc, char** argv) : chosen_(argc > 1 ? argv[1] : "") {}

  bool operator()(const char* name) const { return std::strcmp(name, chosen_) == 0; }

 private:
  const char* chosen_;
};
