// The volley pass, with the lean machine.
#define FULL_MACHINE false

#include "scripts/volleying.glsl"
