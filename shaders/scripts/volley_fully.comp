// The volley pass, with the full machine.
#define FULL_MACHINE true

#include "scripts/volleying.glsl"
