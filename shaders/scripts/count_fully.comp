// The count pass, with the full machine.
#define FULL_MACHINE true

#include "scripts/counting.glsl"
