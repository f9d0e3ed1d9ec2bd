// For a program whose own print clashes with that of C++23, which most judges do not have.
#pragma once

#include <ostream>
#include <print>

#define print print__
#define println println__
