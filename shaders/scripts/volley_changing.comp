// The volley pass, with the machine that can change a body.
#define FULL_MACHINE true
#define CHANGING_MACHINE true

#include "scripts/volleying.glsl"
