// The count pass, with the full machine.
#define FULL_MACHINE true
#define CHANGING_MACHINE false

#include "scripts/counting.glsl"
