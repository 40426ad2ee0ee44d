// The fire pass, with the lean machine.
#define FULL_MACHINE false

#include "scripts/firing.glsl"
