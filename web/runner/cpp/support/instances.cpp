// Compiles once what the precompiled header only declares.

#define GRIDPROBE_INSTANCE template
#include <gridprobe/instances.h>
