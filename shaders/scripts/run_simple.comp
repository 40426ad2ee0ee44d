// Running simple scripts, with the lean machine.
#define FULL_MACHINE false

#include "scripts/running_simple.glsl"
