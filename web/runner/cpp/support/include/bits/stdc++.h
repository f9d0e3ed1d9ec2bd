// Stands in for GCC's header. <cassert> is not precompiled, because it must see the user's NDEBUG.
#include <bits/standard_library.h>

#include <cassert>
