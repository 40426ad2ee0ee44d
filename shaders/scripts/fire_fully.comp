// The fire pass, with the full machine.
#define FULL_MACHINE true

#include "scripts/firing.glsl"
