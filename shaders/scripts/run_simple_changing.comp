// Running simple scripts, with the machine that can change a body.
#define FULL_MACHINE true
#define CHANGING_MACHINE true
#define SAVES_CHANGES

#include "scripts/running_simple.glsl"

#include "scripts/changes/saving.glsl"
