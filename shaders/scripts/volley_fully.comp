// The volley pass, with the full machine.
#define FULL_MACHINE true
#define CHANGING_MACHINE false

#include "scripts/volleying.glsl"
