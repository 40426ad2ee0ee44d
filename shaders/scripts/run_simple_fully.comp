// Running simple scripts, with the full machine.
#define FULL_MACHINE true
#define CHANGING_MACHINE false

#include "scripts/running_simple.glsl"
